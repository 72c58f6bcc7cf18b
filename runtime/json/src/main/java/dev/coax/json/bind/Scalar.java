package dev.coax.json.bind;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.scalar.DateStyle;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one scalar type is read from text and from numerals. A value that does not fit is a {@code CoercionException}.
 *
 * @param numeral null if a number is never this type
 * @param styled null unless this is a date or time
 * @param print null if Jackson's own spelling reads back
 */
record Scalar(
        Kind kind,
        String noun,
        Parse text,
        @Nullable Parse numeral,
        @Nullable StyledParse styled,
        @Nullable Function<Object, @Nullable String> print) {
    /** The types that a parser can give without going through text. */
    enum Kind {
        STRING,
        INT,
        LONG,
        DOUBLE,
        BOOLEAN,
        OTHER
    }

    /** The form of the functions in {@code dev.coax.runtime.scalar}. */
    interface Parse {
        @Nullable
        Object apply(String text, Problems problems, String at);

        default @Nullable Object read(String text) {
            return apply(text, Problems.NONE_EXPECTED, "");
        }
    }

    /** The same, for a date in a style. */
    interface StyledParse {
        @Nullable
        Object apply(String text, DateStyle style, Problems problems, String at);
    }

    /** This date type, spelled in a style. A numeral such as 20240131 is then text too. */
    Scalar in(DateStyle style, StyledParse parse, @Nullable Function<Object, @Nullable String> print) {
        Parse inStyle = (text, problems, at) -> parse.apply(text, style, problems, at);
        return new Scalar(kind, noun, inStyle, inStyle, styled, print);
    }

    /** This type inside a holder such as {@code OptionalInt}. */
    Scalar held(Function<@Nullable Object, Object> holder) {
        Parse number = numeral == null ? text : numeral;
        return new Scalar(
                Kind.OTHER,
                noun,
                (it, _, _) -> holder.apply(text.read(it)),
                (it, _, _) -> holder.apply(number.read(it)),
                null,
                null);
    }
}
