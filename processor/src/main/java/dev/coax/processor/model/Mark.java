package dev.coax.processor.model;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One annotation, as data. */
public sealed interface Mark {
    /** What the annotation says, apart from where it stands. */
    default Object content() {
        return this;
    }

    /** An annotation that names the classes in its scope. */
    sealed interface Scoped extends Mark {
        List<Type> uses();

        Site site();

        default boolean preserveIdentity() {
            return false;
        }
    }

    /** {@code @Coerces}. */
    record Coerces(
            List<Type> to,
            List<Type> from,
            @Override List<Type> uses,
            @Override boolean preserveIdentity,
            boolean always,
            @Override Site site)
            implements Scoped {
        /** Every type that the annotated type converts to or from. */
        public List<Type> counterparts() {
            return Stream.concat(to.stream(), from.stream()).distinct().toList();
        }
    }

    /** {@code @Integration}. */
    record Integration(
            @Override List<Type> uses,
            @Override boolean preserveIdentity,
            @Override Site site) implements Scoped {}

    /** {@code @Connector}. */
    record Connector(
            List<Type> messages,
            @Override List<Type> uses,
            @Override Site site) implements Scoped {}

    /** {@code @Row}. */
    record Row(
            String table,
            @Override List<Type> uses,
            @Override Site site) implements Scoped {}

    /** {@code @Row.Column}. */
    record Column(String name) implements Mark {}

    /** {@code @Sensitive}. */
    record Sensitive() implements Mark {}

    /** {@code @SuppressWarnings("coax:dropped")}. */
    record DropsAllowed() implements Mark {}

    /** {@code @Identifier}: a link if it has a type, and an own id or natural key if not. */
    record Identifier(@Nullable Type linked, String key, String inverse, Site site) implements Mark {
        @Override
        public Object content() {
            return Arrays.asList(linked, key, inverse);
        }
    }

    /**
     * {@code @Field}.
     *
     * @param given the text options that are written out, by name
     */
    record Field(
            Map<String, String> given,
            boolean ignore,
            @Nullable Type of,
            Site site) implements Mark {
        /** The path that means the whole object. */
        public static final String WHOLE = ".";

        @Override
        public Object content() {
            return Arrays.asList(given, ignore, of);
        }

        public @Nullable String get(String option) {
            return given.get(option);
        }

        public boolean has(String option) {
            return given.containsKey(option);
        }

        public boolean isWhole() {
            return WHOLE.equals(get("value"));
        }
    }
}
