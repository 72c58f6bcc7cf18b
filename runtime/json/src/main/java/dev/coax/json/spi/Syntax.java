package dev.coax.json.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;

/** What Coax takes for JSON, and its words for what is not. */
public final class Syntax {
    public static final String CUT_OFF = "The JSON is cut off";

    public static final String TWICE = "The key is given twice";
    public static final String UTF_16 = "The text is not UTF-8, as JSON must be: it looks like UTF-16";

    public static final int MAX_DEPTH = 500;
    public static final int MAX_LENGTH = 16 << 20;
    public static final int MAX_KEY = 50_000;

    /** Enough for any number that the rules for scalars allow. */
    private static final int MAX_NUMERAL = 20_020;

    private static final String MALFORMED = "The JSON is malformed: ";
    private static final Pattern LIMIT = Pattern.compile("maximum allowed \\((\\d+)");
    private static final Pattern EXPECTED =
            Pattern.compile(".*\\): (?:was expecting|expected) ([^(]+).*", Pattern.DOTALL);

    private Syntax() {}

    /** The set-up of parsers and generators of UTF-8, with these limits on nesting and on a text. */
    public static JsonFactoryBuilder factory(int maxDepth, int maxLength) {
        return JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxDepth)
                        .maxStringLength(maxLength)
                        .maxNameLength(MAX_KEY)
                        .maxNumberLength(MAX_NUMERAL)
                        .build())
                .streamWriteConstraints(StreamWriteConstraints.builder()
                        .maxNestingDepth(maxDepth)
                        .build())
                .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
                .rootValueSeparator("");
    }

    /** Where the text starts, after any byte order mark; or -1 for UTF-16, whose errors would mislead. */
    public static int start(byte[] bytes, int from, int to) {
        if (to - from >= 2 && ((bytes[from] == 0) != (bytes[from + 1] == 0) || (bytes[from] & 0xFE) == 0xFE)) {
            return -1;
        }
        return to - from >= 3
                        && bytes[from] == (byte) 0xEF
                        && bytes[from + 1] == (byte) 0xBB
                        && bytes[from + 2] == (byte) 0xBF
                ? from + 3
                : from;
    }

    /** The steps of a JSON pointer. */
    public static List<String> steps(String text) {
        if (!text.isEmpty() && !text.startsWith("/")) {
            throw new IllegalArgumentException("A JSON pointer starts with a slash, as in /" + text);
        }
        List<String> steps = new ArrayList<>();
        for (JsonPointer rest = JsonPointer.compile(text); !rest.matches(); rest = rest.tail()) {
            steps.add(rest.getMatchingProperty());
        }
        return List.copyOf(steps);
    }

    /** What starts with this token: {@code an array}. */
    public static String noun(JsonToken token) {
        return switch (token) {
            case START_ARRAY, END_ARRAY -> "an array";
            case VALUE_STRING -> "text";
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "a number";
            case VALUE_TRUE, VALUE_FALSE -> "a boolean";
            case VALUE_NULL -> "null";
            default -> "an object";
        };
    }

    /** A sentence for a failure of the parser or generator itself. It quotes none of the input. */
    public static String sentence(JacksonException failure) {
        String words = String.valueOf(failure.getOriginalMessage());
        if (failure instanceof StreamConstraintsException) {
            Matcher limit = LIMIT.matcher(words);
            String most = limit.find() ? limit.group(1) : "the limit of";
            if (words.contains("nesting depth")) {
                return "Values nest more than " + most + " deep (see maxDepth)";
            }
            return words.startsWith("String")
                    ? tooLong(most)
                    : (words.startsWith("Number") ? "A number" : "A key") + " has more than " + most + " characters";
        }
        if (failure instanceof UnexpectedEndOfInputException || words.startsWith("Unexpected end-of-input")) {
            return CUT_OFF;
        }
        if (words.contains("UTF-8")) {
            return "The text is not UTF-8, as JSON must be";
        }
        return MALFORMED + cause(words);
    }

    /** A sentence for a text that is past the limit. */
    public static String tooLong(Object most) {
        return "A text has more than " + most + " characters (see maxLength)";
    }

    private static String cause(String words) {
        if (words.contains("surrogate")) {
            return "a key holds half a surrogate pair";
        }
        if (words.contains("comment")) {
            return "JSON has no comments";
        }
        if (words.startsWith("Unexpected character ('`'")) {
            return "a backtick, as of a Markdown code fence, is not JSON";
        }
        if (words.startsWith("Non-standard token")) {
            return "JSON has no NaN or Infinity";
        }
        if (words.contains("numeric value")) {
            return "this is not how JSON spells a number";
        }
        if (words.contains("escape")) {
            return words.contains("CTRL-CHAR")
                    ? "text holds a line break or control character that is not escaped, or lacks its closing quote"
                    : "a backslash starts no valid escape";
        }
        if (words.startsWith("Unexpected character ('''") || words.startsWith("Unrecognized token")) {
            return "text needs double quotes, and the only bare words are true, false and null";
        }
        if (words.matches("(?s)Unexpected character \\('[]}].*(double-quote|value).*")) {
            return "a comma or colon has nothing after it";
        }
        if (words.startsWith("Unexpected close marker")) {
            return "the brackets do not match";
        }
        Matcher expected = EXPECTED.matcher(words);
        return expected.matches() ? "expected " + expected.group(1).strip() : "this character cannot stand here";
    }
}
