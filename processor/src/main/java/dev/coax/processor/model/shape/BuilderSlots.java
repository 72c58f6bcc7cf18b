package dev.coax.processor.model.shape;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the one method of a builder that sets each property, among its adders, overloads and copiers. */
final class BuilderSlots {
    private static final List<String> NOT_SETTERS = List.of("add", "put", "remove", "clear", "merge");

    private final Types types;
    private final Type.Declared type;
    private final Type.Declared builder;
    private final Accessors accessors;
    private final Map<String, Property> readable = new LinkedHashMap<>();
    private final List<Member> methods = new ArrayList<>();
    private final Set<String> fields = new HashSet<>();

    BuilderSlots(Types types, String packageName, Type.Declared type, Type.Declared builder, Accessors accessors) {
        this.types = types;
        this.type = type;
        this.builder = builder;
        this.accessors = accessors;
        accessors.readable().forEach(property -> readable.put(property.name(), property));
        for (Member member : types.members(builder)) {
            if (member.isInstanceField()) {
                fields.add(member.name());
            } else if (member.kind() == Member.Kind.METHOD
                    && !member.isStatic()
                    && member.isAccessibleFrom(packageName)
                    && !member.owner().isJdk()
                    && member.typeParameters().isEmpty()) {
                methods.add(member);
            }
        }
    }

    List<Property> find() {
        Map<String, List<Member>> byName = new LinkedHashMap<>();
        for (Member method : methods) {
            if (method.parameters().size() == 1 && sets(method)) {
                String name = propertyOf(method);
                if (readable.containsKey(name) || !isAuxiliary(method, name)) {
                    byName.computeIfAbsent(name, n -> new ArrayList<>()).add(method);
                }
            }
        }
        List<Property> slots = new ArrayList<>();
        byName.forEach((name, overloads) -> slots.add(fitted(accessors.taking(name, overloads))));
        for (Property property : readable.values()) {
            if (!byName.containsKey(property.name())) {
                inBulk(property).ifPresent(slots::add);
            }
        }
        return List.copyOf(slots);
    }

    private static Type taken(Member method) {
        return method.parameters().getFirst().type();
    }

    private boolean sets(Member method) {
        return method.type() == Type.Primitive.VOID
                || (method.type() instanceof Type.Declared answer
                        && !answer.name().isJdk()
                        && (types.lineage(builder.name()).contains(answer.name())
                                || types.lineage(answer.name()).contains(builder.name())));
    }

    private String propertyOf(Member method) {
        return accessors
                .afterPrefix(method.name(), "set", taken(method))
                .or(() -> accessors.afterPrefix(method.name(), "with", taken(method)))
                .filter(stripped -> !readable.containsKey(method.name()))
                .orElse(accessors.nameOf(method.name(), taken(method)));
    }

    private boolean isAuxiliary(Member method, String name) {
        Type taken = taken(method);
        boolean copies = taken.is(type.name())
                || taken.is(builder.name())
                || (name.equals("from")
                        && taken instanceof Type.Declared other
                        && types.lineage(type.name()).contains(other.name()));
        return copies
                || NOT_SETTERS.stream().anyMatch(prefix -> Spelling.hasPrefix(method.name(), prefix))
                || readable.containsKey(name + "s")
                || addsOneElement(taken, name);
    }

    // Lombok's @Singular gives child(…), children(…) and clearChildren(), and a field for the plural alone.
    private boolean addsOneElement(Type taken, String name) {
        if (accessors.hasField(name) || fields.contains(name)) {
            return false;
        }
        for (Member plural : methods) {
            if (plural.parameters().size() == 1
                    && types.elementOf(taken(plural)).map(Type::plain).equals(Optional.of(taken.plain()))
                    && method("clear" + Spelling.capitalize(propertyOf(plural)), 0)
                            .isPresent()) {
                return true;
            }
        }
        return false;
    }

    private Property fitted(Property slot) {
        Property reader = readable.get(slot.name());
        if (reader == null) {
            return slot;
        }
        Type content = Wrapper.read(reader.type());
        if (Wrapper.wraps(reader.type())
                && !Wrapper.mayBeAbsent(slot.type())
                && content.plain().equals(slot.type().boxed().plain())) {
            return slot.given(content, Property.Giving.IF_PRESENT);
        }
        return slot.given(asKept(slot.type(), reader.type()), Property.Giving.PLAIN);
    }

    // A builder that takes any Iterable for a set would merge equal elements unnoticed, so it is given a set.
    private Type asKept(Type taken, Type kept) {
        Container container = types.container(kept).orElse(null);
        if (container == null || container.form() != Container.Form.SET) {
            return taken;
        }
        Type set = types.isBuiltIn(kept) ? kept : Type.declared(Set.class, container.element());
        return new Subtyping(types).isSubtype(set, taken) ? set.with(taken.nullness()) : taken;
    }

    /** A collection with no setter: by Immutables' {@code addAllTags}, or AutoValue's {@code tagsBuilder()}. */
    private Optional<Property> inBulk(Property property) {
        Container container = types.container(property.type()).orElse(null);
        if (container == null || Immutables.isComputed(property.marks())) {
            return Optional.empty();
        }
        String verb = container.isMap() ? "putAll" : "addAll";
        Optional<Member> adder =
                method(verb + Spelling.capitalize(property.name()), 1).filter(this::sets);
        if (adder.isPresent()) {
            return Optional.of(fitted(accessors.taking(property.name(), List.of(adder.get()))));
        }
        return method(property.name() + "Builder", 0)
                .filter(part -> types.isBuiltIn(property.type())
                        && part.type() instanceof Type.Declared own
                        && own.name().packageName().equals(Types.GUAVA))
                .map(part -> new Property(property.name(), property.type(), part, property.marks(), property.site())
                        .given(property.type().with(Nullness.NON_NULL), Property.Giving.TO_PART_BUILDER));
    }

    private Optional<Member> method(String name, int arity) {
        return methods.stream()
                .filter(m -> m.name().equals(name) && m.parameters().size() == arity)
                .findFirst();
    }
}
