package dev.coax.cli;

import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The forms in which {@code infer} shows a summary. */
enum Format {
    TREE,
    TYPE,
    SCHEMA,
    HTML,
    SUMMARY;

    static final class Names implements ITypeConverter<Format> {
        @Override
        public Format convert(String name) {
            return switch (name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
                case "tree", "text" -> TREE;
                case "type", "countingtype" -> TYPE;
                case "schema", "jsonschema" -> SCHEMA;
                case "html", "page" -> HTML;
                case "summary" -> SUMMARY;
                default ->
                    throw new TypeConversionException(
                            "expected tree, type, schema, html or summary, but was '" + name + "'");
            };
        }
    }
}
