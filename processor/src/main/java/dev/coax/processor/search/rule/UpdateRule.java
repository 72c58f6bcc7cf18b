package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.structure.Structures;
import java.util.Optional;

/** Tier 1, for an update: the target's properties are changed from the source's, whatever other route there may be. */
final class UpdateRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Pair pair = attempt.pair();
        if (!pair.isUpdate()) {
            return Optional.empty();
        }
        Declaration root = pair.root();
        if (root != null
                && !root.resultFields().isEmpty()
                && !root.resultFields().stream()
                        .allMatch(f -> f.isWhole() && f.given().size() == 1)) {
            return attempt.fail(Failure.of(
                            Code.BAD_OPTION,
                            "An update has no whole result for this @Field to give",
                            "add target = \"property\" to it")
                    .at(root.resultFields().getFirst().site()));
        }
        if (!attempt.types().isStructured(pair.target())
                || (root != null && root.isUpdate() && Wrapper.wraps(root.target()))) {
            return attempt.fail(Failure.of(
                    Code.BAD_DECLARATION,
                    (root == null ? pair.target() : root.target()) + " has no properties to update",
                    "declare a goal that returns a new value, and assign or add that"));
        }
        if (attempt.types().isSealed(pair.source())
                || !(attempt.types().isStructured(pair.source())
                        || Dictionaries.isRead(attempt.types(), pair.source()))) {
            return attempt.fail(Failure.of(
                    Code.BAD_DECLARATION,
                    pair.source()
                            + (attempt.types().isSealed(pair.source())
                                    ? " is sealed, and an update would not read its leaves"
                                    : " has no properties to update from"),
                    "declare an update for each concrete source, and choose among them in a default method"));
        }
        Structures structures = new Structures(attempt);
        Creation creation = structures.creation(pair.target());
        boolean isVoid = root != null && root.goal() != null && root.goal().type() == Type.Primitive.VOID;
        if (isVoid && pair.hints().mode() == Hints.Mode.SEARCH && !(creation instanceof Creation.Existing)) {
            return attempt.fail(Failure.of(
                    Code.CANNOT_BUILD,
                    pair.target() + " has no setters, so it cannot be updated in place",
                    "return " + pair.target() + " from the goal, to get a changed copy"));
        }
        return StructureRule.refuseToPassFunction(attempt).or(() -> StructureRule.asked(attempt));
    }
}
