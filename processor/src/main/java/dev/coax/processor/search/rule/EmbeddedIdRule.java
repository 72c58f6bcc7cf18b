package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.structure.LinkValues;
import java.util.List;
import java.util.Optional;

/** A link may hold the linked record's message in place of its id. The id is then that message's own. */
final class EmbeddedIdRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        if (attempt.hints().mode() != Hints.Mode.ID || !attempt.target().is(String.class)) {
            return Optional.empty();
        }
        List<Property> id = attempt.search().messages().embeddedId(attempt.source());
        if (id.isEmpty() || hasFunction(attempt)) {
            return Optional.empty();
        }
        List<Property> visible = attempt.shapes().readable(attempt.source()).stream()
                .filter(Property::isKey)
                .toList();
        if (visible.size() < id.size()) {
            return attempt.fail(Failure.of(
                    Code.INACCESSIBLE,
                    "The id of " + attempt.source() + " is not accessible from package '"
                            + attempt.pair().scope().packageName() + "'",
                    "make " + Spelling.list(id) + " public"));
        }
        // Required, or a message with no id would pass for no link.
        Flow whole = attempt.flow(Type.STRING, Type.STRING.with(Nullness.NON_NULL), Hints.of(Hints.Mode.VERBATIM));
        return Optional.of(new Route.Whole(new Value.Composite(LinkValues.id(attempt, List.of(), visible), whole)));
    }

    // The user's own way to an id comes first, but not one that leads through the ontology's object.
    private static boolean hasFunction(Attempt attempt) {
        List<Step> steps = attempt.search().chains().best(attempt.pair()).steps();
        return !steps.isEmpty()
                && steps.getFirst() instanceof Step.Call call
                && attempt.types().isScalar(call.result());
    }
}
