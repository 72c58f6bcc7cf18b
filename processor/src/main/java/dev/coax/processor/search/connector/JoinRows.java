package dev.coax.processor.search.connector;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Flows;
import dev.coax.processor.search.structure.LinkValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Plans how a row of a join table is made from two ids. */
final class JoinRows {
    private JoinRows() {}

    static Route.Structure plan(Attempt attempt, Workbench bench, Holdings.Holder holder, String collection) {
        Creation creation = attempt.shapes().creation(attempt.target());
        if (creation instanceof Creation.Impossible impossible) {
            bench.report(
                    Code.CANNOT_BUILD,
                    "No way to build the join row " + holder.message(),
                    impossible.fix(),
                    impossible.reason());
        }
        List<Link> links = Link.among(creation.slots());
        List<Property> extras = Holdings.extras(creation.slots());
        List<Route.Assignment> assignments = new ArrayList<>();
        for (Property slot : creation.slots()) {
            Optional<Value> fromLink = links.stream()
                    .filter(link -> link.has(slot))
                    .findFirst()
                    .map(link -> new Value.Owner(link.type(), link.name(), LinkValues.toPart(attempt, link, slot)));
            Optional<Value> constant = slot.marks().every(Mark.Field.class).stream()
                    .filter(field -> field.has("constant"))
                    .findFirst()
                    .map(field -> new Flows(attempt)
                            .literal(
                                    Objects.requireNonNull(field.get("constant")),
                                    slot.type(),
                                    Hints.NONE.at(field.site())));
            Optional<Value> value = fromLink.or(() -> constant);
            if (extras.contains(slot)
                    || (value.isEmpty() && slot.isKey() && slot.type().isPrimitive())) {
                bench.report(
                        Diagnostic.of(
                                Code.NO_SOURCE,
                                slot.site(),
                                "Nothing in " + collection + " gives " + holder.message() + "." + slot,
                                slot.isKey()
                                        ? "make it a " + slot.type().boxed() + ", so that a new row has no id"
                                        : "give it a constant, say ignore = true, or give the rows an ontology type of their own"));
            }
            assignments.add(
                    new Route.Assignment(slot, value.orElse(slot.isKey() ? Value.None.NEW_ID : Value.None.IGNORED)));
        }
        attempt.failures().forEach(f -> bench.report(f.code(), f.headline(), f.fix()));
        return new Route.Structure(creation, List.copyOf(assignments), List.of(), List.of());
    }
}
