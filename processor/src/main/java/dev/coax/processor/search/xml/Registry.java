package dev.coax.processor.search.xml;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.XmlPlan.Tag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The classes that have been met, and the elements that the object factories beside them declare. */
final class Registry {
    /**
     * An {@code @XmlElementDecl}.
     *
     * @param head the element that it may stand in for
     */
    record Declared(Tag tag, @Nullable Name scope, @Nullable Tag head, Member factory, Optional<Mark.Foreign> mark) {
        Type content() {
            return factory.parameters().getFirst().type().plain();
        }
    }

    private final Jaxb jaxb;
    private final Predicate<Name> exists;
    private final Set<Name> known = new LinkedHashSet<>();
    private final Set<Name> factories = new HashSet<>();
    private final List<Declared> elements = new ArrayList<>();

    Registry(Jaxb jaxb, Predicate<Name> exists) {
        this.jaxb = jaxb;
        this.exists = exists;
    }

    List<Name> known() {
        return List.copyOf(known);
    }

    /** Makes a class known, with all that it names. */
    void meet(Name type) {
        if (jaxb.marks(type).foreign("XmlRegistry").isPresent()) {
            addFactory(type);
        } else if (known.add(type)) {
            jaxb.seeAlso(type).forEach(this::meet);
        }
    }

    /** Reads the object factory beside the class. That is put off until it is needed, since it may be huge. */
    void lookBeside(Name type) {
        Name factory = new Name(type.packageName(), "ObjectFactory");
        if (!factories.contains(factory) && !type.isJdk() && exists.test(factory)) {
            addFactory(factory);
        }
    }

    private void addFactory(Name factory) {
        if (!factories.add(factory)) {
            return;
        }
        for (Member method : jaxb.types.declaredMembers(factory)) {
            Optional<Mark.Foreign> mark = method.marks().foreign("XmlElementDecl");
            if (mark.isPresent() && method.parameters().size() == 1) {
                String namespace = jaxb.packageNamespace(factory);
                Tag tag = new Tag(
                        Jaxb.text(mark, "namespace").orElse(namespace),
                        Jaxb.text(mark, "name").orElse(""));
                Tag head = Jaxb.text(mark, "substitutionHeadName")
                        .map(name -> new Tag(
                                Jaxb.text(mark, "substitutionHeadNamespace").orElse(namespace), name))
                        .orElse(null);
                Name scope = Jaxb.type(mark, "scope")
                        .map(type -> ((Type.Declared) type).name())
                        .orElse(null);
                elements.add(new Declared(tag, scope, head, method, mark));
            }
        }
    }

    /** The one global element that is declared to hold the class. */
    Optional<Tag> elementOf(Name type) {
        lookBeside(type);
        List<Tag> found = elements.stream()
                .filter(element -> element.scope == null && element.content().is(type))
                .map(Declared::tag)
                .toList();
        return found.size() == 1 ? Optional.of(found.getFirst()) : Optional.empty();
    }

    /** The element of this name in the class or else globally, and all that may stand in for it. */
    List<Declared> substitutes(Tag tag, Name owner) {
        known().forEach(this::lookBeside);
        List<Declared> all = new ArrayList<>();
        elements.stream()
                .filter(element -> element.tag.equals(tag) && owner.equals(element.scope))
                .findFirst()
                .or(() -> elements.stream()
                        .filter(element -> element.tag.equals(tag) && element.scope == null)
                        .findFirst())
                .ifPresent(all::add);
        for (int i = 0; i < all.size(); i++) {
            Declared head = all.get(i);
            elements.stream()
                    .filter(element -> head.scope == null && head.tag.equals(element.head) && !all.contains(element))
                    .forEach(all::add);
        }
        return all;
    }
}
