package dev.coax.processor.search.rule;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Builtin;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Protobuf's well-known types, by way of the JDK type that each stands for. */
final class ProtobufRules {
    private static final String PACKAGE = "com.google.protobuf";

    private record Known(Type value, Builtin read, Builtin write) {}

    private ProtobufRules() {}

    static Optional<Route> apply(Attempt attempt) {
        Known from = known(attempt.source());
        Known to = known(attempt.target());
        if (from != null) {
            Type value = from.value().with(Nullness.NON_NULL);
            Pair rest = attempt.pair().nested(value, attempt.target(), attempt.hints());
            if (to != null || isValue(attempt, attempt.target(), rest)) {
                return Optional.of(
                        new Route.Chain(List.of(new Step.Library(from.read(), value), new Step.Convert(rest))));
            }
        } else if (to != null) {
            Type value = to.value().boxed().with(attempt.target().nullness());
            Pair first = attempt.pair().nested(attempt.source(), value, attempt.hints());
            if (isValue(attempt, attempt.source(), first)) {
                return Optional.of(new Route.Chain(
                        List.of(new Step.Convert(first), new Step.Library(to.write(), attempt.target()))));
            }
        }
        return Optional.empty();
    }

    // A type with properties is left to structure, such as one with seconds and nanos, unless an edge makes it a value.
    private static boolean isValue(Attempt attempt, Type other, Pair pair) {
        return !attempt.types().isStructured(other)
                || !attempt.search().chains().best(pair).isNone();
    }

    private static @Nullable Known known(Type type) {
        if (!(type instanceof Type.Declared declared)
                || !declared.name().packageName().equals(PACKAGE)) {
            return null;
        }
        return switch (declared.name().nested()) {
            case "ByteString" ->
                new Known(
                        new Type.Array(Type.Primitive.BYTE, Nullness.UNSPECIFIED),
                        Builtin.BYTES,
                        Builtin.TO_BYTE_STRING);
            case "Timestamp" ->
                new Known(Type.declared(Instant.class), Builtin.TIMESTAMP_TO_INSTANT, Builtin.TO_TIMESTAMP);
            case "Duration" ->
                new Known(Type.declared(Duration.class), Builtin.MESSAGE_TO_DURATION, Builtin.TO_DURATION_MESSAGE);
            case "BoolValue" -> wrapper(Type.Primitive.BOOLEAN);
            case "Int32Value" -> wrapper(Type.Primitive.INT);
            case "Int64Value" -> wrapper(Type.Primitive.LONG);
            case "FloatValue" -> wrapper(Type.Primitive.FLOAT);
            case "DoubleValue" -> wrapper(Type.Primitive.DOUBLE);
            case "StringValue" -> wrapper(Type.STRING);
            case "BytesValue" -> wrapper(Type.declared(new Name(PACKAGE, "ByteString")));
            case "UInt32Value" -> unsigned(Type.Primitive.LONG);
            case "UInt64Value" -> unsigned(Type.declared(BigInteger.class));
            default -> null;
        };
    }

    private static Known wrapper(Type value) {
        return new Known(value, Builtin.VALUE, Builtin.TO_WRAPPER);
    }

    private static Known unsigned(Type value) {
        return new Known(value, Builtin.UNSIGNED_VALUE, Builtin.TO_UNSIGNED_WRAPPER);
    }
}
