package dev.coax.processor.search.warehouse;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Nulls;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.model.warehouse.Constraint;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.WarehousePlan;
import dev.coax.processor.search.mediator.MediatorPlanner;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.WarehouseChecker;
import dev.coax.processor.search.query.plan.Rewrites;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Plans the checks of the ontology's constraints, and keeps them as axioms for the prover. */
final class Rules {
    final List<WarehousePlan.Rule> all = new ArrayList<>();
    final List<Constraint.Breach> axioms = new ArrayList<>();
    /** The constraints that read a gap. */
    final List<String> unchecked = new ArrayList<>();

    private final Desk desk;
    private final WarehouseChecker checker;

    Rules(Desk desk, WarehouseChecker checker) {
        this.desk = desk;
        this.checker = checker;
    }

    void add(EntityType entity) {
        desk.attempt(
                Site.of(desk.mediator),
                () -> checker.constraintsWithin(entity)
                        .forEach(constraint -> desk.attempt(constraint.mark().site(), () -> add(entity, constraint))));
    }

    private void add(EntityType entity, Constraint constraint) {
        try {
            axioms.add(checker.breach(entity, constraint));
        } catch (Refused refused) {
            if (!refused.is(Code.GAP)) {
                throw refused;
            }
            unchecked.add(constraint.text() + " of " + entity);
            return;
        }
        Constraint.Breach breach = checker.breach(entity, constraint);
        Block block = breach.block();
        List<Expression.Slot> slots = List.copyOf(Uses.free(breach.condition()));
        List<Expression.Slot> values = slots.stream()
                .filter(slot -> !slot.name().endsWith(".exists")
                        && Scan.stored(block, slot)
                                .map(each -> each.role == Attribute.Role.VALUE)
                                .orElse(true))
                .toList();
        List<Expression.Slot> shown =
                values.stream().filter(slot -> !slot.isSecret()).toList();
        block.outputs.add(Formulas.cells(Stream.<Expression>concat(breach.root().id.stream(), shown.stream())
                .toList()));
        Rewrites.apply(desk, block);
        all.add(new WarehousePlan.Rule(
                entity,
                constraint.text(),
                values.size() == slots.size() && breach.condition().everyPart().allMatch(Rules::isUnknownInGaps),
                isLocal(block),
                breach.reads().stream()
                        .filter(each -> each.role != Attribute.Role.MANY)
                        .map(each -> each.path)
                        .toList(),
                shown.stream().map(Expression.Slot::name).toList(),
                MediatorPlanner.rows(desk, entity.source.method(), constraint.text(), block)));
    }

    private static boolean isLocal(Block block) {
        return block.items.size() == 1
                && block.items.getFirst() instanceof Scan
                && block.expressions().stream()
                        .flatMap(Expression::everyPart)
                        .noneMatch(Expression.Nested.class::isInstance);
    }

    /** Whether an absent value can make it only unknown, so that no other record could mend what it finds. */
    private static boolean isUnknownInGaps(Expression part) {
        return !(part instanceof Expression.Apply apply)
                ? !(part instanceof Expression.Nested)
                : switch (apply.operator()) {
                    case Operator.Call(Member function) ->
                        function.parameters().stream().noneMatch(Nulls::takesNull);
                    case Operator.Compare _,
                            Operator.Contains _,
                            Operator.In _,
                            Operator.Arithmetic _,
                            Operator.Get _,
                            Operator.Convert _ -> true;
                    case Operator.Basic.AND,
                            Operator.Basic.OR,
                            Operator.Basic.NOT,
                            Operator.Basic.WIDEN,
                            Operator.Basic.LISTED,
                            Operator.Basic.MEMBERS -> true;
                    default -> false;
                };
    }
}
