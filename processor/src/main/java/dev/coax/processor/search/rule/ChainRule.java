package dev.coax.processor.search.rule;

import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.edge.Chains;
import dev.coax.processor.search.edge.Shortest;
import dev.coax.processor.search.structure.Structures;
import java.util.Optional;

/** Tier 4: the shortest chain of declared edges. */
final class ChainRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Chains chains = attempt.search().chains();
        Pair pair = attempt.pair();
        Declaration root = pair.root();
        if (pair.hints().mode() == Hints.Mode.PAIRED) {
            return Optional.empty();
        }
        if (root == null || root.isGoal()) {
            return attempt.follow(chains.best(pair));
        }
        // A type's conversion goes through others only where it cannot stand alone and they can. Otherwise two could
        // call each other for ever, or a detour could lose what the direct way keeps.
        Shortest byFunctions = chains.best(pair, other -> false);
        if (!byFunctions.isNone() || isBuiltDirectly(attempt.search(), pair)) {
            return attempt.follow(byFunctions);
        }
        return attempt.follow(chains.best(pair, other -> !other.equals(root) && standsAlone(attempt.search(), other)));
    }

    private static boolean standsAlone(Search search, Declaration conversion) {
        Pair pair = ResultFieldRule.rootPair(conversion, search.scopes().of(conversion));
        return isBuiltDirectly(search, pair)
                || !search.chains().best(pair, other -> false).isNone();
    }

    private static boolean isBuiltDirectly(Search search, Pair pair) {
        Types types = search.types();
        return (types.isEnum(pair.source()) && types.isEnum(pair.target()))
                || (types.isSealed(pair.source()) && types.isSealed(pair.target()))
                || Structures.share(search, pair) == 1;
    }
}
