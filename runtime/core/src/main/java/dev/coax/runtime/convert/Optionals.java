package dev.coax.runtime.convert;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Between {@code Optional} and {@code null}. An {@code Optional} that is itself {@code null} counts as empty. */
@SuppressWarnings("NullableOptional")
public final class Optionals {
    private Optionals() {}

    public static <T> @Nullable T orNull(@Nullable Optional<T> value) {
        return value == null ? null : value.orElse(null);
    }

    public static @Nullable Integer orNull(@Nullable OptionalInt value) {
        return value == null || value.isEmpty() ? null : value.getAsInt();
    }

    public static @Nullable Long orNull(@Nullable OptionalLong value) {
        return value == null || value.isEmpty() ? null : value.getAsLong();
    }

    public static @Nullable Double orNull(@Nullable OptionalDouble value) {
        return value == null || value.isEmpty() ? null : value.getAsDouble();
    }

    /** The same for another library's wrapper, which the runtime cannot name. */
    public static <W, T> Optional<T> content(@Nullable W wrapper, Predicate<W> isPresent, Function<W, T> get) {
        return Optional.ofNullable(wrapper).filter(isPresent).map(get);
    }

    public static OptionalInt ofNullable(@Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    public static OptionalLong ofNullable(@Nullable Long value) {
        return value == null ? OptionalLong.empty() : OptionalLong.of(value);
    }

    public static OptionalDouble ofNullable(@Nullable Double value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
