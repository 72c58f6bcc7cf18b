package dev.coax.json.bind;

import dev.coax.json.spi.Syntax;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.exc.InvalidDefinitionException;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.PropertyBindingException;

/** Says in our words what Jackson refused. Its own messages quote values, and advise on features that we have set. */
final class Wording {
    static final String NULL = "is null, but is required";
    static final String MISSING = "is missing, but is required";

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

    static Faults mismatch(JsonParser parser, String expected) {
        return Faults.at(parser, value(parser), isNot(parser, expected));
    }

    static String unknown(Class<?> owner) {
        return owner.getSimpleName() + " has no such property";
    }

    private static String isNot(JsonParser parser, String expected) {
        return "is " + Syntax.noun(parser.currentToken()) + ", not " + expected;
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

    private static String noun(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type)
                ? "an array"
                : Map.class.isAssignableFrom(type) ? "an object" : "a valid " + type.getSimpleName();
    }

    private static List<Problem> problem(@Nullable Object value, String reason) {
        return List.of(new Problem("", value, reason));
    }
}
