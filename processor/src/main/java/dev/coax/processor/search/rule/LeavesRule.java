package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.structure.Structures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tier 5, for sealed families: leaf by leaf, by an edge or a goal, else by name. */
final class LeavesRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Types types = attempt.types();
        if (!(attempt.source() instanceof Type.Declared source)
                || attempt.hints().mode() == Hints.Mode.PAIRED) {
            return Optional.empty();
        }
        if (!types.isSealed(source)) {
            return types.isSealed(attempt.target())
                    ? byGoal(attempt, source).or(() -> byName(attempt, source)).map(Route.Chain::to)
                    : Optional.empty();
        }
        List<Pair> covered = new ArrayList<>();
        List<Type.Declared> missing = new ArrayList<>();
        List<Type.Declared> leaves = leaves(attempt, source);
        for (Type.Declared leaf : leaves) {
            byEdge(attempt, source, leaf)
                    .or(() -> byName(attempt, leaf))
                    .ifPresentOrElse(covered::add, () -> missing.add(leaf));
        }
        boolean toSubtype = attempt.isFree(attempt.target(), source);
        boolean toFamily = types.isSealed(attempt.target()) && !toSubtype;
        List<Pair> rest = missing.stream()
                .flatMap(leaf -> toSubtype || toFamily ? Stream.empty() : byStructure(attempt, leaf).stream())
                .toList();
        if (rest.size() == missing.size()) {
            Comparator<Pair> order = Comparator.comparingInt(leaf -> leaves.indexOf((Type.Declared) leaf.source()));
            return Optional.of(new Route.Leaves(
                    Stream.concat(covered.stream(), rest.stream()).sorted(order).toList()));
        }
        rest.forEach(leaf -> missing.remove((Type.Declared) leaf.source()));
        if (covered.isEmpty() && !toFamily) {
            return Optional.empty();
        }
        // Only a target that may be absent, or a subtype, says that some leaves are meant to give nothing.
        Optional<Route> some = !toFamily && (toSubtype || attempt.pair().mayBeAbsent())
                ? attempt.follow(attempt.search()
                        .chains()
                        .casting(
                                attempt.pair(),
                                other -> !other.equals(attempt.pair().root())))
                : Optional.empty();
        return some.or(() -> {
            attempt.report(Failure.of(
                            Code.NOT_EXHAUSTIVE,
                            "Not every " + source + " converts to " + attempt.target() + ": nothing takes "
                                    + Spelling.list(missing),
                            "add a goal or a @Coerces function from " + missing.getFirst() + " to " + attempt.target())
                    .because(
                            toFamily
                                    ? "no edge or goal takes it, and no leaf of " + attempt.target() + " has its name"
                                    : "no edge or goal takes it, and it lacks some of the properties of "
                                            + attempt.target()));
            return Optional.of(new Route.Leaves(List.copyOf(covered)));
        });
    }

    /** The classes that a value can have, each before any that it extends. */
    private static List<Type.Declared> leaves(Attempt attempt, Type.Declared family) {
        Types types = attempt.types();
        return Stream.concat(Stream.of(family.name()), types.permitted(family.name()).stream())
                .filter(name -> !types.info(name).isAbstract()
                        || types.info(name).permitted().isEmpty())
                .sorted(Comparator.comparingInt(
                        (Name name) -> types.permitted(name).size()))
                .flatMap(name -> attempt.search().subtyping().narrow(family, name).stream())
                .toList();
    }

    private static Optional<Pair> byEdge(Attempt attempt, Type.Declared family, Type.Declared leaf) {
        Pair direct = attempt.pair().nested(leaf, attempt.target(), Hints.NONE);
        // A concrete sealed class is its own last leaf, and an edge for it would have been found already.
        if (leaf.is(family.name())) {
            return Optional.empty();
        }
        if (attempt.isFree(leaf, attempt.target())) {
            return Optional.of(direct);
        }
        Optional<Pair> byGoal = attempt.types().supertypes(leaf).values().stream()
                .filter(layer -> !layer.is(family.name()) && attempt.isFree(layer, family))
                .flatMap(layer -> byGoal(attempt, layer).stream())
                .findFirst();
        return byGoal.or(() -> Optional.of(direct)
                .filter(pair -> !attempt.search().chains().best(pair).isNone()));
    }

    /** The pair of a goal that gives the target or one of its leaves. */
    private static Optional<Pair> byGoal(Attempt attempt, Type.Declared leaf) {
        Type target = attempt.target();
        boolean isRoot = leaf.equals(attempt.source());
        List<Type> results = attempt.search().scopes().goalsFrom(attempt.pair().scope(), leaf).stream()
                .filter(goal -> !GoalRule.isWrapped(goal) && attempt.isFree(goal.target(), target))
                .map(goal -> goal.target().plain())
                .filter(result -> !isRoot || (attempt.types().isSealed(target) && !result.equals(target.plain())))
                .distinct()
                .sorted(Comparator.comparing((Type result) -> !result.equals(target.plain()))
                        .thenComparing(Type::toString))
                .toList();
        if (results.size() > 1 && !results.getFirst().equals(target.plain())) {
            attempt.ambiguous(
                    "the goal " + leaf + " → " + results.getFirst(), "the goal " + leaf + " → " + results.get(1));
        }
        return results.stream()
                .findFirst()
                .map(result -> attempt.pair().nested(leaf, result.with(target.nullness()), Hints.NONE));
    }

    /** The pair for a leaf that has every property of a target which is no family. */
    private static Optional<Pair> byStructure(Attempt attempt, Type.Declared leaf) {
        boolean declared = attempt.pair().root() != null || attempt.types().isSealed(leaf);
        Pair pair = attempt.pair().nested(leaf, attempt.target(), declared ? Hints.of(Hints.Mode.PAIRED) : Hints.NONE);
        return Optional.of(pair).filter(p -> Structures.share(attempt.search(), p) == 1);
    }

    private static Optional<Pair> byName(Attempt attempt, Type.Declared leaf) {
        if (!(attempt.target() instanceof Type.Declared family)
                || !attempt.types().isSealed(family)
                || attempt.isFree(family, attempt.source())) {
            return Optional.empty();
        }
        List<Type.Declared> candidates = leaves(attempt, family).stream()
                .filter(candidate -> attempt.types().isSealed(attempt.source()) || !candidate.is(family.name()))
                .toList();
        String name = leaf.name().simple();
        List<Type.Declared> named = Spelling.matching(
                name, candidates, candidate -> candidate.name().simple());
        if (named.isEmpty() && attempt.source() instanceof Type.Declared source) {
            // The leaves of PayDto and Pay may differ as their families do: CardDto and Card.
            String own = source.name().simple();
            String other = family.name().simple();
            named = candidates.stream()
                    .filter(c -> differAlike(name, c.name().simple(), own, other))
                    .toList();
        }
        return named.size() == 1
                ? Optional.of(attempt.pair().nested(leaf, named.getFirst(), Hints.of(Hints.Mode.PAIRED)))
                : Optional.empty();
    }

    private static boolean differAlike(String leaf, String otherLeaf, String family, String otherFamily) {
        int shared = 0;
        while (shared < Math.min(family.length(), otherFamily.length())
                && family.charAt(shared) == otherFamily.charAt(shared)) {
            shared++;
        }
        String suffix = family.substring(shared);
        return shared > 0
                && leaf.endsWith(suffix)
                && otherLeaf.equals(leaf.substring(0, leaf.length() - suffix.length()) + otherFamily.substring(shared));
    }
}
