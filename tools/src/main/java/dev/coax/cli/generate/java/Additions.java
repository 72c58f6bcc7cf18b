package dev.coax.cli.generate.java;

import com.palantir.javapoet.AnnotationSpec;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import java.util.List;

/** What an ontology adds to the messages. */
public interface Additions {
    Additions NONE = new Additions() {};

    /** Annotations for a message, such as {@code @Coerces}. */
    default List<AnnotationSpec> on(Message message) {
        return List.of();
    }

    /**
     * Annotations for a property, such as {@code @Field}. The writer adds the plain {@code @Identifier} of an id, and
     * where there are none here, that of a certain link, which then names the other message.
     */
    default List<AnnotationSpec> on(Message.Struct message, Property property) {
        return List.of();
    }

    /** Whether the counterpart of each JSON object holds its other keys too. */
    default boolean pairsOtherKeys() {
        return false;
    }

    /** More files, in any package. */
    default List<SourceFile> files() {
        return List.of();
    }
}
