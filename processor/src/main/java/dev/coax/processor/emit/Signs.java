package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.ProtoField;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the checks on protobuf's integers. A class file does not say which are unsigned, so the generated class asks
 * the descriptor once, as it is loaded.
 */
final class Signs {
    private static final ClassName UNSIGNED = Support.className(RuntimeNames.of("convert", "Unsigned"));

    /** Where a field has integers. A map is a list of entries, whose own fields have these numbers. */
    private enum Part {
        WHOLE,
        KEY,
        VALUE
    }

    private final Unit unit;
    private final Body body;
    private final Conversions conversions;

    Signs(Unit unit, Body body, Conversions conversions) {
        this.unit = unit;
        this.body = body;
        this.conversions = conversions;
    }

    /** A field's value, on its way along a pair to a slot, if it has either. */
    Expr read(Expr value, Property field, @Nullable Pair pair, @Nullable Property slot) {
        ProtoField proto = field.proto();
        if (proto != null && proto.described() && pair != null && widens(pair)) {
            boolean primitive = value.type().isPrimitive();
            return Expr.call(
                    primitive ? Type.Primitive.LONG : Type.Primitive.LONG.boxed(),
                    value.presence(),
                    "$T.widen($L, $L)",
                    UNSIGNED,
                    value.code(),
                    isUnsigned(proto, Part.WHOLE));
        }
        return checked("read", value, field, slot);
    }

    /** The value for a field, which may have been read from another. */
    Expr written(Expr value, Property field, @Nullable Property origin) {
        return checked("written", value, field, origin);
    }

    private boolean widens(Pair pair) {
        return pair.source().unboxed() == Type.Primitive.INT
                && pair.target().unboxed() == Type.Primitive.LONG
                && unit.plan.route(pair) instanceof Route.Same;
    }

    private Expr checked(String check, Expr value, Property field, @Nullable Property counterpart) {
        ProtoField proto = field.proto();
        if (proto == null || !proto.described()) {
            return value;
        }
        // Between two unsigned fields of one size, the bits mean the same.
        ProtoField twin = counterpart != null
                        && counterpart
                                .type()
                                .boxed()
                                .plain()
                                .equals(field.type().boxed().plain())
                ? counterpart.proto()
                : null;
        Type type = field.type();
        Expr known = value;
        for (Part part : type.is(Map.class) ? List.of(Part.KEY, Part.VALUE) : List.of(Part.WHOLE)) {
            Type number = (type.parts().isEmpty() ? type : type.parts().get(part == Part.VALUE ? 1 : 0)).unboxed();
            if (number == Type.Primitive.INT || number == Type.Primitive.LONG) {
                known = body.repeatable(known);
                body.add(
                        "$T.$L($L, $L$L, $L)",
                        UNSIGNED,
                        check,
                        part == Part.KEY ? Snippet.of("$T.keys($L)", UNSIGNED, known.code()) : known.code(),
                        isUnsigned(proto, part),
                        twin != null && twin.described() ? " && !" + isUnsigned(twin, part) : "",
                        conversions.reporting());
            }
        }
        return known;
    }

    private String isUnsigned(ProtoField field, Part part) {
        String entry = switch (part) {
            case WHOLE -> "";
            case KEY -> ".getMessageType().findFieldByNumber(1)";
            case VALUE -> ".getMessageType().findFieldByNumber(2)";
        };
        return unit.constant(
                List.of(field, part),
                field.number().replace("_FIELD_NUMBER", part == Part.WHOLE ? "" : "_" + part) + "_IS_UNSIGNED",
                TypeName.BOOLEAN,
                Snippet.of(
                        "$1T.is($2T.getDescriptor().findFieldByNumber($2T.$3L)$4L.getType())",
                        UNSIGNED,
                        unit.className(field.message()),
                        field.number(),
                        entry));
    }
}
