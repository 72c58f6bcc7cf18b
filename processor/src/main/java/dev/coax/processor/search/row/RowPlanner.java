package dev.coax.processor.search.row;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Planned;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.edge.Shortest;
import dev.coax.processor.search.rule.Planner;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses how each property of a {@code @Row} travels to and from its column. */
public final class RowPlanner {
    /** The scalars that travel as another. Any that is neither here nor a carrier travels as text. */
    private static final Map<Type, RowPlan.Carrier> NARROWER = Map.of(
            Type.declared(Integer.class), RowPlan.Carrier.LONG,
            Type.declared(Short.class), RowPlan.Carrier.LONG,
            Type.declared(Byte.class), RowPlan.Carrier.LONG,
            Type.declared(Float.class), RowPlan.Carrier.DOUBLE,
            Type.declared(BigInteger.class), RowPlan.Carrier.DECIMAL,
            Type.declared(Date.class), RowPlan.Carrier.INSTANT);

    private static final Hints AS_STORED = Hints.of(Hints.Mode.VERBATIM);

    private final Attempt attempt;
    private final Mark.Row mark;

    private RowPlanner(Attempt attempt, Mark.Row mark) {
        this.attempt = attempt;
        this.mark = mark;
    }

    public static Planned<RowPlan> plan(Planner planner, Name message) {
        Scope scope = planner.search().scopes().of(message, Mark.Row.class, "Binding");
        ClassInfo info = planner.search().types().info(message);
        Mark.Row mark = info.marks().first(Mark.Row.class).orElseThrow();
        return planner.within(
                new Pair(scope, info.any(), info.any(), Hints.NONE, null),
                attempt -> new RowPlanner(attempt, mark).plan(message),
                RowPlan::pairs);
    }

    private RowPlan plan(Name message) {
        Creation creation = attempt.creation(attempt.target());
        if (creation instanceof Creation.Impossible impossible) {
            attempt.report(Failure.of(Code.BAD_ROW, "No way to build " + message + " from a row", impossible.fix())
                    .because(impossible.reason()));
        } else if (creation.slots().isEmpty()) {
            attempt.report(Failure.of(Code.BAD_ROW, message + " has no properties, so no columns", "give it some"));
        }
        List<RowPlan.Column> columns =
                creation.slots().stream().flatMap(slot -> column(slot).stream()).toList();
        return new RowPlan(message, attempt.pair().scope(), mark.table(), creation, columns, null);
    }

    private Optional<RowPlan.Column> column(Property slot) {
        Optional<Property> getter = attempt.shapes().step(attempt.source(), slot.name());
        Type type = Wrapper.written(slot.type()).boxed().plain();
        List<Type> candidates = storedAs(attempt, type);
        if (getter.isEmpty() || candidates.size() != 1) {
            attempt.report(problem(slot, getter.isPresent(), candidates).at(slot.site()));
            return Optional.empty();
        }
        Type stored = candidates.getFirst();
        RowPlan.Carrier carrier = carrierOf(stored);
        boolean direct = stored.equals(type) || stored.equals(carrier.type());
        List<Type> between = direct ? List.of() : List.of(stored);
        return Optional.of(new RowPlan.Column(
                slot,
                getter.get(),
                slot.marks().first(Mark.Column.class).map(Mark.Column::name).orElse(slot.name()),
                carrier,
                stored.equals(Type.STRING) && attempt.types().isEnum(type) ? Type.declared(Enum.class) : stored,
                flows(carrier.type(), between, slot.type()),
                flows(getter.get().type(), between, carrier.type())));
    }

    public static RowPlan.Carrier carrierOf(Type scalar) {
        return carriers()
                .filter(c -> c.type().equals(scalar))
                .findFirst()
                .orElse(NARROWER.getOrDefault(scalar, RowPlan.Carrier.TEXT));
    }

    private Failure problem(Property slot, boolean readable, List<Type> candidates) {
        String property = attempt.target() + "." + slot;
        if (!readable) {
            return Failure.of(Code.BAD_ROW, property + " can be set, but not read", "give it a getter");
        }
        return candidates.isEmpty()
                ? Failure.of(
                        Code.BAD_ROW,
                        "No column can hold " + property + " (" + slot.type() + ")",
                        "add @Coerces functions between it and text, a number or a date")
                : Failure.of(
                        Code.BAD_ROW,
                        property + " could be stored as any of " + Spelling.list(candidates),
                        "declare the property as the one that its column holds");
    }

    /** The scalars that a value of the type is made from: itself if it is one, and otherwise what its edges take. */
    public static List<Type> storedAs(Attempt attempt, Type type) {
        if (attempt.types().isScalar(type)) {
            return List.of(type);
        }
        List<Type> inputs = Stream.concat(carriers().map(RowPlan.Carrier::type), NARROWER.keySet().stream())
                .filter(scalar -> {
                    Shortest chain =
                            attempt.search().chains().best(attempt.pair().nested(scalar, type, AS_STORED));
                    List<Step> steps = chain.steps();
                    return !steps.isEmpty()
                            && steps.getFirst() instanceof Step.Call call
                            && call.input().boxed().plain().equals(scalar);
                })
                .sorted(Comparator.comparing(Type::toString))
                .toList();
        return inputs.isEmpty() && attempt.types().isEnum(type) ? List.of(Type.STRING) : inputs;
    }

    private List<Flow> flows(Type from, List<Type> between, Type to) {
        return between.isEmpty()
                ? List.of(attempt.flow(from, to, AS_STORED))
                : List.of(
                        attempt.flow(from, between.getFirst(), AS_STORED),
                        attempt.flow(between.getFirst(), to, AS_STORED));
    }

    private static Stream<RowPlan.Carrier> carriers() {
        return Stream.of(RowPlan.Carrier.values());
    }
}
