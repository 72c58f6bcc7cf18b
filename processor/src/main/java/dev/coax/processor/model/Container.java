package dev.coax.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A type that holds any number of values.
 *
 * @param key the type of a map's keys
 * @param element the type of the elements, or of a map's values; either may be a wildcard
 */
public record Container(Form form, @Nullable Type key, Type element) {
    /** How a container is walked and filled. */
    public enum Form {
        ARRAY,
        ITERABLE,
        COLLECTION,
        SET,
        STREAM,
        MAP;

        public boolean isSingleUse() {
            return this == STREAM || this == ITERABLE;
        }
    }

    public boolean isMap() {
        return form == Form.MAP;
    }
}
