package dev.coax.processor.model.shape;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import java.util.List;

/** How to make an object of a type. */
public sealed interface Creation {
    /** The properties that the object is given. */
    List<Property> slots();

    /** By a constructor or a factory, whose parameters come first among the slots, then setters and fields. */
    record Constructed(Type.Declared type, Member constructor, List<Property> slots) implements Creation {}

    /**
     * By a builder.
     *
     * @param start the static method or constructor that gives the builder
     */
    record Built(Type.Declared type, Type.Declared builder, Member start, Member finish, List<Property> slots)
            implements Creation {}

    /** It exists already, and these can be set on it. */
    record Existing(List<Property> slots) implements Creation {}

    /** There is no way. */
    record Impossible(String reason, String fix) implements Creation {
        @Override
        public List<Property> slots() {
            return List.of();
        }
    }
}
