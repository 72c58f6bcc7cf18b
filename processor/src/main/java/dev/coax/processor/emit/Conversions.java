package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.ScalarCall;
import dev.coax.processor.model.plan.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the expression that carries a value along a flow or a route. */
final class Conversions {
    private final Unit unit;
    private final Body body;
    private final Snippet at;

    /** Conversions whose problems are recorded at the path that the given code names. */
    Conversions(Unit unit, Body body, Snippet at) {
        this.unit = unit;
        this.body = body;
        this.at = at;
    }

    static Conversions at(Unit unit, Body body, String path) {
        return new Conversions(unit, body, Snippet.of("$S", path));
    }

    /** The problems and the path, as the last arguments of a call. */
    Snippet reporting() {
        return Snippet.of("$L, $L", body.problems(), at);
    }

    Expr flow(Flow flow, Expr source) {
        // Where both sides declare it, an Optional that is null says something other than an empty one.
        boolean keepsNull = flow.orElse() == null
                && source.type().is(Optional.class)
                && Stream.of(flow.source(), flow.target())
                        .allMatch(type -> type.is(Optional.class) && type.nullness() == Nullness.NULLABLE);
        if (!keepsNull) {
            return rewrapped(flow, source);
        }
        Expr given = body.repeatable(source);
        return Expr.operation(
                flow.target(),
                Expr.Presence.MAYBE_NULL,
                "$L == null$W? null$W: $L",
                given.code(),
                rewrapped(flow, given).code());
    }

    private Expr rewrapped(Flow flow, Expr source) {
        Type target = Wrapper.written(flow.target());
        Value.Literal orElse = flow.orElse();
        Expr value = convert(flow.pair(), Wrappers.unwrap(source), flow.isRequired() && orElse == null);
        if (orElse != null && value.mayBeNull()) {
            value = body.repeatable(value);
            Expr standIn = literal(orElse);
            Type type = standIn.type().isPrimitive() ? standIn.type() : target.boxed();
            value = Expr.operation(
                    type, standIn.presence(), "$1L != null ? $1L : $2L", value.code(), standIn.operand());
        }
        Expr wrapped = Wrappers.wrap(this, adapt(value, target), flow.target());
        // Between two patches, what is left out must stay left out.
        boolean isPatch = Wrapper.wraps(flow.target())
                && orElse == null
                && source.form() == Expr.Form.SIMPLE
                && Stream.of(source.type(), flow.target())
                        .allMatch(type -> Wrapper.of(type).equals(Optional.of(Wrapper.JSON_NULLABLE)));
        return isPatch
                ? Expr.operation(
                        flow.target(),
                        Expr.Presence.NEVER_NULL,
                        "$1L == null || !$1L.isPresent()$W? $2L$W: $3L",
                        source.code(),
                        Wrappers.empty(flow.target()),
                        wrapped.code())
                : wrapped;
    }

    Expr literal(Value.Literal literal) {
        Flow flow = literal.flow();
        Type type = Wrapper.written(flow.target());
        Object known = literal.known();
        if (known == null) {
            return flow(
                    flow,
                    flow.source().is(String.class)
                            ? Literals.text(literal.text())
                            : Literals.empty(unit, flow.source()));
        }
        return Wrappers.wrap(this, Literals.of(unit, known, type), flow.target());
    }

    /** The value along a pair's route. If it is required, its absence is a problem. */
    Expr convert(Pair pair, Expr value, boolean required) {
        Pair direct = Helpers.resolve(unit.plan, pair);
        return !direct.isExported() && Helpers.isInline(unit.plan.route(direct))
                ? inline(direct, value, required)
                : call(direct, value, required);
    }

    /** The value along a route that needs no method of its own. */
    Expr inline(Pair pair, Expr value, boolean required) {
        Route route = unit.plan.route(pair);
        if (route instanceof Route.Scalar scalar) {
            return scalar(scalar.call(), value, required);
        }
        if (route instanceof Route.ToName) {
            return guarded(
                    required ? require(value) : value,
                    v -> Expr.call(Type.STRING, Expr.Presence.NEVER_NULL, "$L.name()", v.operand()));
        }
        if (!required) {
            return value;
        }
        return pair.target().isPrimitive() ? unbox(value) : require(value);
    }

    private Expr scalar(ScalarCall call, Expr value, boolean required) {
        Function<Expr, Expr> invoke = argument -> {
            List<Snippet> arguments =
                    new ArrayList<>(List.of(exactly(argument, call.parameter()).code()));
            call.constants().forEach(constant -> arguments.add(constant(constant)));
            if (call.checked()) {
                arguments.add(reporting());
            }
            return Expr.call(
                    call.result(),
                    after(argument, call.checked()),
                    "$T.$L($L)",
                    Support.scalar(call.owner()),
                    call.method(),
                    Snippet.join(arguments, ",$W"));
        };
        if (call.parameter().isPrimitive()) {
            return required ? invoke.apply(unbox(value)) : guarded(value, invoke);
        }
        if (call.result().isPrimitive()) {
            return required && call.checked()
                    ? invoke.apply(value)
                    : guarded(required ? require(value) : value, invoke);
        }
        return invoke.apply(required ? require(value) : value);
    }

    private Snippet constant(ScalarCall.Constant constant) {
        ClassName type = Support.scalar(constant.type());
        Snippet arguments = constant.arguments().stream()
                .map(text -> Snippet.of("$S", text))
                .collect(Snippet.joining(", "));
        return Snippet.of(
                "$L", unit.constant(constant, constant.name(), type, Snippet.of("$T.of($L)", type, arguments)));
    }

    private Expr call(Pair pair, Expr value, boolean required) {
        boolean vanishes = Helpers.mayVanish(unit.plan, pair);
        // A method whose route may give nothing checks for absence itself, as its own pair demands.
        boolean checksItself = vanishes && pair.isRequired();
        Function<Expr, Expr> invoke = argument -> {
            List<Snippet> arguments = new ArrayList<>(List.of(Snippet.of(
                    "$L$L",
                    widen(argument, pair.source()).code(),
                    Carried.of(unit, pair).arguments())));
            boolean checked = Helpers.takesProblems(unit, pair);
            if (checked) {
                arguments.add(reporting());
            }
            Expr.Presence presence = vanishes
                    ? checksItself ? Expr.Presence.NULL_IF_FAILED : Expr.Presence.MAYBE_NULL
                    : after(argument, checked);
            return Expr.call(
                    Helpers.resultOf(unit.plan, pair),
                    presence,
                    "$L($L)",
                    Helpers.reference(unit, pair),
                    Snippet.join(arguments, ",$W"));
        };
        if (checksItself && required && !pair.source().isPrimitive()) {
            return invoke.apply(value);
        }
        Expr argument = required ? require(value) : value;
        return checksItself || pair.source().isPrimitive() ? guarded(argument, invoke) : invoke.apply(argument);
    }

    private static Expr.Presence after(Expr argument, boolean canFail) {
        return argument.presence() == Expr.Presence.NEVER_NULL && canFail
                ? Expr.Presence.NULL_IF_FAILED
                : argument.presence();
    }

    /** Applies a step that cannot take null, and gives null for null. */
    private Expr guarded(Expr value, Function<Expr, Expr> step) {
        if (!value.mayBeNull()) {
            return step.apply(value);
        }
        Expr known = body.repeatable(value);
        Expr result = step.apply(known.known(Expr.Presence.NEVER_NULL));
        Expr.Presence presence = Collections.max(List.of(value.presence(), result.presence()));
        return Expr.operation(
                result.type().boxed(), presence, "$L == null ? null : $L", known.code(), result.operand());
    }

    /** Linked objects on their way to the target, which must not merge any of them if it is a set. */
    Expr linked(Expr objects, Type target) {
        return unit.search
                        .types()
                        .container(Wrapper.written(target))
                        .filter(to -> to.form() == Container.Form.SET)
                        .isPresent()
                ? Expr.call(
                        objects.type(),
                        objects.presence(),
                        "$T.forSet($L,$W$L)",
                        Support.LINKING,
                        objects.code(),
                        reporting())
                : objects;
    }

    Expr require(Expr value) {
        return value.presence() == Expr.Presence.MAYBE_NULL
                ? Expr.call(
                        value.type(),
                        Expr.Presence.NULL_IF_FAILED,
                        "$L.require($L, $L)",
                        body.problems(),
                        value.code(),
                        at)
                : value;
    }

    private Expr unbox(Expr value) {
        return value.presence() == Expr.Presence.MAYBE_NULL
                ? Expr.call(
                        value.type().unboxed(),
                        Expr.Presence.NEVER_NULL,
                        "$T.unbox($L, $L)",
                        Support.REQUIRED,
                        value.code(),
                        reporting())
                : adapt(value, value.type().unboxed());
    }

    /** The value in a form that Java assigns to the type, which it reaches freely. */
    Expr adapt(Expr value, Type type) {
        if (!type.isPrimitive() || !value.mayBeNull()) {
            return widen(value, type);
        }
        // Absence has been reported by now, so this zero is only a placeholder.
        Expr known = body.repeatable(value);
        return Expr.operation(
                type, Expr.Presence.NEVER_NULL, "$1L == null ? $2L : $1L", known.code(), Expr.placeholder(type));
    }

    // Java widens to a primitive by itself, but not to a box.
    private Expr widen(Expr value, Type type) {
        if (type.isPrimitive()
                || !type.unboxed().isPrimitive()
                || value.type().unboxed().equals(type.unboxed())) {
            return value;
        }
        return guarded(
                value,
                v -> Expr.operation(
                        type.unboxed(), Expr.Presence.NEVER_NULL, "($T) $L", unit.type(type.unboxed()), v.operand()));
    }

    /** The value with exactly the given type, so that Java cannot choose another overload. */
    Expr exactly(Expr value, Type type) {
        Expr adapted = adapt(value, type);
        return adapted.type().plain().equals(type.plain())
                ? adapted
                : Expr.operation(type, adapted.presence(), "($T) $L", unit.type(type), adapted.operand());
    }

    /** The value as an argument for a parameter of the given type. */
    Snippet argument(Expr value, Type type, Member callee) {
        return (callee.overloaded() || callee.is(Member.Flag.VARARGS) ? exactly(value, type) : adapt(value, type))
                .code();
    }
}
