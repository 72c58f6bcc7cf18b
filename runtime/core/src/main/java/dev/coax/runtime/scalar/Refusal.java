package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.time.DateTimeException;
import java.util.IllformedLocaleException;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries the reason for a problem out of a general path. It never leaves this package. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason, null, false, false);
    }

    /**
     * Converts a value that may be absent, and records any failure.
     *
     * @param otherwise the reason to give when the JDK refuses, because its own messages quote the value
     */
    static <S, T> @Nullable T attempt(
            @Nullable S value, Function<S, T> convert, String otherwise, Problems problems, String at) {
        if (value == null) {
            return null;
        }
        try {
            return convert.apply(value);
        } catch (Refusal refusal) {
            return problems.add(at, value, Objects.requireNonNull(refusal.getMessage()));
        } catch (DateTimeException | ArithmeticException | IllegalArgumentException | IllformedLocaleException e) {
            return problems.add(at, value, otherwise);
        }
    }

    /** As {@link #attempt}, for a primitive result: an absent value is a problem too. */
    static <S, T> T require(
            @Nullable S value, Function<S, T> convert, T placeholder, String otherwise, Problems problems, String at) {
        T result = attempt(problems.require(value, at), convert, otherwise, problems, at);
        return result == null ? placeholder : result;
    }
}
