package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.runtime.row.ColumnType;
import java.util.Arrays;
import java.util.Set;

/** Pairs the types of properties with those that carry a column's values. */
final class Scalars {
    /** What an id, or a part of one, can be. */
    static final Set<Scalar> OF_IDS = Set.of(Scalar.INT, Scalar.LONG, Scalar.STRING, Scalar.UUID);

    private Scalars() {}

    static boolean isWhole(Shape shape) {
        return shape == Scalar.INT || shape == Scalar.LONG;
    }

    static Scalar of(ColumnType type) {
        return switch (type) {
            case TEXT -> Scalar.STRING;
            case LONG -> Scalar.LONG;
            case DOUBLE -> Scalar.DOUBLE;
            case DECIMAL -> Scalar.DECIMAL;
            case BOOLEAN -> Scalar.BOOLEAN;
            case BYTES -> Scalar.BYTES;
            case UUID -> Scalar.UUID;
            case DATE -> Scalar.DATE;
            case TIME -> Scalar.TIME;
            case DATE_TIME -> Scalar.LOCAL_DATE_TIME;
            case INSTANT -> Scalar.INSTANT;
            case OFFSET_DATE_TIME -> Scalar.OFFSET_DATE_TIME;
        };
    }

    static ColumnType carrier(Scalar scalar) {
        return Arrays.stream(ColumnType.values())
                .filter(type -> of(type) == (scalar == Scalar.INT ? Scalar.LONG : scalar))
                .findFirst()
                .orElseThrow();
    }
}
