package dev.coax.json.bind;

import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.exc.InvalidDefinitionException;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.PropertyBindingException;

/** Says in our words what Jackson refused. Its own messages quote values, and advise on features that we have set. */
public final class Wording {
    public static final String CUT_OFF = "The JSON is cut off";

    static final String NULL = "is null, but is required";
    static final String MISSING = "is missing, but is required";
    static final String TWICE = "The key is given twice";

    private static final String MALFORMED = "The JSON is malformed: ";
    private static final Pattern LIMIT = Pattern.compile("maximum allowed \\((\\d+)");
    private static final Pattern EXPECTED =
            Pattern.compile(".*\\): (?:was expecting|expected) ([^(]+).*", Pattern.DOTALL);
    private static final Pattern MISMATCH = Pattern.compile("Cannot (deserialize value|construct instance|coerce) ");

    private Wording() {}

    /** The parser's scalar, for a problem to show. */
    static @Nullable Object value(JsonParser parser) {
        JsonToken token = parser.currentToken();
        if (token == null || token.isStructStart() || token.isStructEnd() || token == JsonToken.VALUE_NULL) {
            return null;
        }
        if (token.isBoolean()) {
            return token == JsonToken.VALUE_TRUE;
        }
        String text = parser.getString();
        try {
            return token.isNumeric() ? new BigDecimal(text) : text;
        } catch (NumberFormatException hugeExponent) {
            return text;
        }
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

    static Faults mismatch(JsonParser parser, String expected) {
        return Faults.at(parser, value(parser), isNot(parser, expected));
    }

    static String unknown(Class<?> owner) {
        return owner.getSimpleName() + " has no such property";
    }

    private static String isNot(JsonParser parser, String expected) {
        return "is " + noun(parser.currentToken()) + ", not " + expected;
    }

    /** The problems in a failure to bind. Any whose words are not ours has a cause. */
    static List<Problem> problems(RuntimeException failure, @Nullable JsonParser parser) {
        if (failure instanceof PropertyBindingException unknown) {
            return problem(null, unknown(unknown.getReferringClass()));
        }
        if (failure instanceof InvalidTypeIdException type) {
            String base = type.getBaseType().getRawClass().getSimpleName();
            return type.getTypeId() == null
                    ? problem(null, "Nothing says which kind of " + base + " this is")
                    : problem(type.getTypeId(), "names no kind of " + base);
        }
        if (failure instanceof InvalidDefinitionException definition
                && definition.getType() != null
                && definition.getOriginalMessage().contains("no Creators")) {
            return problem(
                    null,
                    "Jackson has no way to make a "
                            + definition.getType().getRawClass().getSimpleName()
                            + " (see @JsonCreator and @JsonTypeInfo, or compile with -parameters)");
        }
        if (failure instanceof InvalidNullException) {
            return problem(null, NULL);
        }
        if (failure instanceof InvalidFormatException format && format.getTargetType() != null) {
            return problem(
                    format.getValue(),
                    "is not a valid " + format.getTargetType().getSimpleName());
        }
        Throwable thrown = failure;
        while (thrown instanceof JacksonException && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof JacksonException jacksons) {
            String words = String.valueOf(jacksons.getOriginalMessage());
            if (jacksons instanceof MismatchedInputException mismatch
                    && mismatch.getTargetType() != null
                    && parser != null
                    && parser.hasCurrentToken()
                    && MISMATCH.matcher(words).lookingAt()) {
                return problem(value(parser), isNot(parser, noun(mismatch.getTargetType())));
            }
            return List.of(new Problem(null, "", null, "was refused: " + words, jacksons));
        }
        Problems refused = new Problems();
        refused.caught("", null, thrown);
        return refused.all();
    }

    /** A sentence for a failure of the parser or generator itself. It quotes none of the input. */
    static String syntax(JacksonException failure) {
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

    static String tooLong(Object most) {
        return "A text has more than " + most + " characters (see maxLength)";
    }

    private static String cause(String words) {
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

    private static String noun(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type)
                ? "an array"
                : Map.class.isAssignableFrom(type) ? "an object" : "a valid " + type.getSimpleName();
    }

    private static List<Problem> problem(@Nullable Object value, String reason) {
        return List.of(new Problem("", value, reason));
    }
}
