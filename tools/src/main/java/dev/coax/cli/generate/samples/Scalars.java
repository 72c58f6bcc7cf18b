package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.infer.Addend;
import dev.coax.infer.TextFormat;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;

/** Chooses the types of scalars. Each holds every sample, and prints it as it was. */
final class Scalars {
    /** Samples understate a range, so an {@code int} is chosen only where it has room for a thousand times more. */
    private static final BigDecimal SMALL = BigDecimal.valueOf(Integer.MAX_VALUE / 1000);

    private Scalars() {}

    static Scalar of(Addend addend, boolean isId) {
        return switch (addend) {
            case Addend.Num numbers -> of(numbers, isId);
            // A repository takes no date or URI for an id.
            case Addend.Str strings -> isId && of(strings) != Scalar.UUID ? Scalar.STRING : of(strings);
            default -> Scalar.BOOLEAN;
        };
    }

    private static Scalar of(Addend.Num numbers, boolean isId) {
        if (numbers.decimals() > 0) {
            return Scalar.DECIMAL;
        }
        if (numbers.larger() > 0) {
            return Scalar.BIG_INTEGER;
        }
        return isId || numbers.min().abs().max(numbers.max().abs()).compareTo(SMALL) > 0 ? Scalar.LONG : Scalar.INT;
    }

    private static Scalar of(Addend.Str strings) {
        var format = formatOfAll(strings);
        if (format.isEmpty() || strings.irregular() > 0) {
            return Scalar.STRING;
        }
        return switch (format.get()) {
            case DATE -> Scalar.DATE;
            case LOCAL_DATE_TIME -> Scalar.LOCAL_DATE_TIME;
            case UUID -> Scalar.UUID;
            case URL -> Scalar.URI;
            case INSTANT ->
                strings.offsets() == 0
                        ? Scalar.INSTANT
                        : strings.offsets() == strings.count() ? Scalar.OFFSET_DATE_TIME : Scalar.STRING;
        };
    }

    /** Whether these all have a format, and are still text. */
    static boolean isSpelledOtherwise(Addend.Str strings) {
        return formatOfAll(strings).isPresent() && of(strings) == Scalar.STRING;
    }

    private static Optional<TextFormat> formatOfAll(Addend.Str strings) {
        return strings.formats().entrySet().stream()
                .filter(format -> format.getValue() == strings.count())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
