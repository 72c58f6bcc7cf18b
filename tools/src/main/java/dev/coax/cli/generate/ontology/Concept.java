package dev.coax.cli.generate.ontology;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.cli.generate.java.JavaTypes;
import dev.coax.cli.generate.model.KeyName;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.ontology.Relations.Holding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The ontology's type for a message with properties, and how the two pair. */
final class Concept {
    private static final Set<Shape> GIVEN = Set.of(Shape.Scalar.INT, Shape.Scalar.LONG, Shape.Scalar.UUID);

    final Message.Struct message;

    private final Naming naming;
    private final List<Property> members = new ArrayList<>();
    private final Map<Object, String> names = new HashMap<>();
    private final List<Reference> references;
    private final Set<String> taken = new HashSet<>();
    private final Set<String> dropped = new HashSet<>();

    Concept(Message.Struct message, Naming naming, Relations relations) {
        // With a new id, a record would no longer be the one that the others name.
        boolean keepsId = relations.isNamedByValue(message.name());
        this.message = message;
        this.naming = naming;
        references = relations.referencesOf(message.name());
        List<Property> values = new ArrayList<>();
        for (Property property : message.properties()) {
            Property.Link link = property.link();
            if (link != null && link.isCertain()) {
                continue;
            }
            taken.add(folded(property.name()));
            if (property.isId() && !keepsId && isSurrogate(property)) {
                dropped.add(property.name());
            } else if (message instanceof Message.Row || !property.wireName().isEmpty()) {
                values.add(property);
            }
        }
        for (Property property : message.properties()) {
            if (values.contains(property)) {
                members.add(value(property, keepsId));
            }
            references.stream()
                    .filter(reference -> reference.parts().getFirst().equals(property))
                    .forEach(reference -> members.add(reference(reference)));
        }
        relations.collectionsOf(message.name()).forEach(holding -> members.add(collection(holding)));
        if (message instanceof Message.Json json) {
            Shape others = new Shape.MapOf(naming.conceptOf(json.others()), false);
            members.add(Property.of(json.otherKeys(), "", others));
        }
    }

    /** Its properties, whose shapes name types of the ontology. */
    List<Property> members() {
        return members;
    }

    /** Whether this property of the message is an id that the ontology does without. */
    boolean drops(Property property) {
        return dropped.contains(property.name());
    }

    /** The name of the collection that these rows fill. */
    String nameOf(Holding holding) {
        return Objects.requireNonNull(names.get(holding));
    }

    /** What pairs a property of the message with a reference here; nothing if it is no part of one. */
    List<AnnotationSpec> annotationsOf(Property property, JavaTypes types) {
        for (Reference reference : references) {
            if (reference.parts().stream().map(Property::name).anyMatch(property.name()::equals)) {
                String name = Objects.requireNonNull(names.get(reference));
                ClassName target = types.named(naming.conceptOf(reference.to()));
                if (reference.parts().size() > 1) {
                    return List.of(link(target).addMember("key", "$S", name).build());
                }
                AnnotationSpec field = AnnotationSpec.builder(Field.class)
                        .addMember("value", "$S", name)
                        .build();
                return property.name().equals(name) || property.name().equals(name + "Id")
                        ? List.of(link(target).build())
                        : List.of(link(target).build(), field);
            }
        }
        return List.of();
    }

    static AnnotationSpec.Builder link(ClassName target) {
        return AnnotationSpec.builder(Identifier.class).addMember("value", "$T.class", target);
    }

    /** Whether its name and type are those of an id that a system makes up. */
    static boolean looksLikeLink(Property property) {
        KeyName name = KeyName.of(property.wireName());
        return GIVEN.contains(property.shape())
                && ((name.isId() && !name.stem().isEmpty()) || name.stem().endsWith(" by"));
    }

    /** A key that means something, such as a year or a country's code, is data: nobody could make up another. */
    private boolean isSurrogate(Property id) {
        if (message.properties().stream().filter(Property::isId).count() > 1) {
            return false;
        }
        // Only numbers and UUIDs are made up for new rows. One such as the user_id of a profile is another's id.
        return KeyName.of(id.wireName()).isOwnIdOf(naming.wordsOf(message.name()))
                && (GIVEN.contains(id.shape())
                        || (message instanceof Message.Json
                                && !KeyName.of(id.wireName()).suffix().equals("key")));
    }

    private Property value(Property property, boolean keepsId) {
        String doc = "";
        Property.Link link = property.link();
        if (link != null) {
            doc = "perhaps an id of " + naming.conceptOf(link.message()) + "; if so, make it a reference";
        } else if (property.isId() && keepsId) {
            doc = "needed for as long as others hold this id, and not a reference";
        }
        return Property.of(property.name(), "", naming.conceptOf(property.shape()))
                .nullable(property.mayBeNull())
                .optional(property.mayBeAbsent())
                .documented(doc);
    }

    private Property reference(Reference reference) {
        String name = claim(reference, reference.words(naming));
        return Property.of(name, "", new Shape.Ref(naming.conceptOf(reference.to())))
                .nullable(!reference.isRequired());
    }

    private Property collection(Holding holding) {
        // A link such as ownerId pairs with owner by itself, so no link's name may be taken.
        message.properties().forEach(property -> taken.add(folded(property.name())));
        Shape element = new Shape.Ref(naming.conceptOf(holding.elementMessage()));
        return Property.of(claim(holding, holding.words()), "", new Shape.ListOf(element, false));
    }

    private String claim(Object relation, String words) {
        String name = Names.property(words);
        for (int i = 2; !taken.add(folded(name)); i++) {
            name = Names.property(words) + i;
        }
        names.put(relation, name);
        return name;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
