package dev.coax.cli.generate.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A type to write, in a file of its own. */
public sealed interface Message {
    /** Its simple name in Java. */
    String name();

    /** Plain text for its Javadoc, with a blank line between paragraphs. The writer escapes it. */
    String doc();

    /** A message with properties. */
    sealed interface Struct extends Message {
        List<Property> properties();
    }

    /**
     * A JSON object.
     *
     * @param others the values of all other keys, which are kept; {@link Shape.Scalar#ANY} where nothing is known
     */
    record Json(String name, String doc, List<Property> properties, Shape others) implements Struct {
        public Json {
            properties = List.copyOf(properties);
        }

        public Json(String name, String doc, List<Property> properties) {
            this(name, doc, properties, Shape.Scalar.ANY);
        }

        /** The name in Java of what holds the other keys. */
        public String otherKeys() {
            var names = Stream.concat(properties.stream().map(Property::name), Stream.of("other keys"));
            return Names.properties(names.toList()).getLast();
        }
    }

    /**
     * A row, whose properties are scalars.
     *
     * @param table the name of its table, or null for a file
     * @param isView whether that is only read
     */
    record Row(
            String name,
            String doc,
            List<Property> properties,
            @Nullable String table,
            boolean isView) implements Struct {
        public Row {
            properties = List.copyOf(properties);
        }

        public Row(String name, String doc, List<Property> properties, @Nullable String table) {
            this(name, doc, properties, table, false);
        }
    }

    /**
     * A sealed family of JSON objects.
     *
     * @param tag the key whose string tells the variants apart; each variant has it as a property
     */
    record Family(String name, String doc, String tag, List<Variant> variants) implements Message {
        public Family {
            variants = List.copyOf(variants);
        }
    }

    /**
     * A member of a family. It may be in several, and may be used alone.
     *
     * @param message the name of a {@link Json}
     * @param tags the values of the tag that select it
     */
    record Variant(String message, List<String> tags) {
        public Variant {
            tags = List.copyOf(tags);
        }
    }
}
