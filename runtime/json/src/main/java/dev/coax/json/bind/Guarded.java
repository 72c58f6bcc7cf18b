package dev.coax.json.bind;

import dev.coax.json.spi.Syntax;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.scalar.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.util.JsonGeneratorDelegate;
import tools.jackson.databind.ObjectReader;

/** A generator that refuses what would not read back. */
final class Guarded extends JsonGeneratorDelegate {
    /** Far below the limit on numbers, so that only a rare one needs the exact check. */
    private static final int SURELY_SHORT = 1000;

    private final int maxLength;
    private final ObjectReader reader;

    Guarded(JsonGenerator out, int maxLength, ObjectReader reader) {
        super(out, false);
        this.maxLength = maxLength;
        this.reader = reader;
    }

    @Override
    public JsonGenerator writeName(String name) {
        if (name.length() > Syntax.MAX_KEY / 3 && name.getBytes(StandardCharsets.UTF_8).length > Syntax.MAX_KEY) {
            throw refusal("A key has more than " + Syntax.MAX_KEY + " bytes");
        }
        // In a value, half a pair is written as an escape and reads back.
        if (name.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            throw refusal("A key holds half a surrogate pair");
        }
        return super.writeName(name);
    }

    @Override
    public JsonGenerator writeString(@Nullable String text) {
        checkLength(text == null ? 0 : text.length());
        return super.writeString(text);
    }

    @Override
    public JsonGenerator writeString(char[] text, int offset, int length) {
        checkLength(length);
        return super.writeString(text, offset, length);
    }

    @Override
    public JsonGenerator writeRawValue(String json) {
        boolean isOneValue;
        try (JsonParser parser = reader.createParser(json)) {
            isOneValue = parser.nextToken() != null && parser.skipChildren().nextToken() == null;
        } catch (JacksonException malformed) {
            isOneValue = false;
        }
        if (!isOneValue) {
            throw refusal("is to be written raw, but is not one JSON value");
        }
        // A line break can stand only between tokens, and would end a line of JSON Lines.
        return super.writeRawValue(json.replace('\n', ' ').replace('\r', ' '));
    }

    @Override
    public JsonGenerator writeNumber(double value) {
        checkFinite(value);
        return super.writeNumber(value);
    }

    @Override
    public JsonGenerator writeNumber(float value) {
        checkFinite(value);
        return super.writeNumber(value);
    }

    @Override
    public JsonGenerator writeArray(double[] values, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            checkFinite(values[i]);
        }
        return super.writeArray(values, offset, length);
    }

    @Override
    public JsonGenerator writeNumber(@Nullable BigDecimal value) {
        if (value != null && (Math.abs((long) value.scale()) > SURELY_SHORT || value.precision() > SURELY_SHORT)) {
            checkDigits(value);
        }
        return super.writeNumber(value);
    }

    @Override
    public JsonGenerator writeNumber(@Nullable BigInteger value) {
        if (value != null && value.bitLength() > SURELY_SHORT) {
            checkDigits(value);
        }
        return super.writeNumber(value);
    }

    private static void checkDigits(Number value) {
        try {
            Decimals.toBigDecimal(value.toString(), Problems.NONE_EXPECTED, "");
        } catch (CoercionException e) {
            throw refusal(e.problems().getFirst().reason());
        }
    }

    private void checkLength(int length) {
        if (length > maxLength) {
            throw refusal(Syntax.tooLong(maxLength));
        }
    }

    private static void checkFinite(double value) {
        if (!Double.isFinite(value)) {
            throw refusal("is NaN or infinite, which JSON cannot hold");
        }
    }

    private static Faults refusal(String reason) {
        return Faults.at(null, new Problem("", null, reason));
    }
}
