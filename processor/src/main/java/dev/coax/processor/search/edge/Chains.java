package dev.coax.processor.search.edge;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.scalar.ScalarOutcome;
import dev.coax.processor.search.scalar.Scalars;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the shortest chain of declared edges between two types. */
public final class Chains {
    private final Types types;

    private final Scopes scopes;
    private final Map<Pair, Shortest> known = new HashMap<>();

    private enum After {
        START,
        PARSE,
        CAST,
        EDGE,
        PRINT
    }

    private record State(Type type, After after) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State state && after == state.after && type.equals(state.type);
        }

        @Override
        public int hashCode() {
            return type.hashCode();
        }
    }

    public Chains(Types types, Scopes scopes) {
        this.types = types;

        this.scopes = scopes;
    }

    /** The best chain. From a sealed type it does not start with a downcast, because leaves go before those. */
    public Shortest best(Pair pair) {
        Pair key = pair.nested(pair.source().plain(), pair.target().plain(), pair.hints());
        return known.computeIfAbsent(key, k -> best(k, declaration -> true));
    }

    /** The best chain that calls only the chosen types' conversions. */
    public Shortest best(Pair pair, Predicate<Declaration> mayCall) {
        return new Attempt(pair, mayCall, !types.isSealed(pair.source())).best();
    }

    /** The best chain, even one that starts with a downcast. */
    public Shortest casting(Pair pair, Predicate<Declaration> mayCall) {
        return new Attempt(pair, mayCall, true).best();
    }

    /**
     * The one shortest path of accessors, casts and edges. A scalar must come from a property of the given name.
     *
     * @param goesFar asked once there is no short path, to tell whether a long one is worth finding
     */
    public Shortest accessorPath(Pair pair, Shapes shapes, String name, BooleanSupplier goesFar) {
        Pool pool = scopes.pool(pair.scope()).exploreTo(pair.target());
        Moves moves = new Moves(types, scopes, pool, pair, declaration -> true);
        return new AccessorPaths(types, scopes, shapes, pool, moves, pair, name).shortest(goesFar);
    }

    private final class Attempt {
        private final Pair pair;
        private final Moves moves;
        private final boolean mayStartWithCast;
        private final boolean betweenScalars;
        private final boolean reachesTarget;

        Attempt(Pair pair, Predicate<Declaration> mayCall, boolean mayStartWithCast) {
            Pool pool = scopes.pool(pair.scope());
            this.pair = pair;
            this.moves = new Moves(types, scopes, pool, pair, mayCall);
            this.mayStartWithCast = mayStartWithCast;
            // A chain from one scalar to another would touch every such field, just as a function between them would.
            this.betweenScalars = types.isScalar(pair.source()) && types.isScalar(pair.target());
            if (!betweenScalars) {
                pool.exploreFrom(pair.source()).exploreTo(pair.target());
            }
            this.reachesTarget = types.isScalar(pair.target()) || pool.leadsTo(pair.target());
        }

        Shortest best() {
            if ((betweenScalars || !reachesTarget) && !mayBeCastTo()) {
                return new Shortest.None();
            }
            boolean hasText = !betweenScalars
                    && (pair.source().is(String.class) || pair.target().is(String.class));
            // A format or a zone can only be meant for text at an end of the chain.
            Shortest direct = pair.hints().options().isEmpty() ? totalOrPartial(false) : new Shortest.None();
            return hasText ? direct.or(() -> totalOrPartial(true)) : direct;
        }

        private boolean mayBeCastTo() {
            return pair.source() instanceof Type.Declared source
                    && pair.target().boxed() instanceof Type.Declared target
                    && types.lineage(target.name()).contains(source.name());
        }

        private Shortest totalOrPartial(boolean throughText) {
            return search(throughText, false).or(() -> search(throughText, true));
        }

        private Shortest search(boolean throughText, boolean partial) {
            boolean prints = throughText && pair.target().is(String.class);
            return BreadthFirst.search(
                    new State(pair.source().plain(), After.START),
                    state -> from(state, throughText)
                            .filter(move -> partial || !move.step().isPartial())
                            .toList(),
                    state -> prints
                            ? state.after() == After.PRINT
                            : state.after() != After.PARSE && moves.isTarget(state.type(), state.after() == After.CAST),
                    length -> true);
        }

        private Stream<BreadthFirst.Move<State>> from(State state, boolean throughText) {
            Type type = state.type();
            return switch (state.after()) {
                case START -> {
                    if (throughText && type.is(String.class)) {
                        yield moves.inputs().stream()
                                .filter(input -> isText(type, input))
                                .map(input -> move(text(type, input), After.PARSE));
                    }
                    yield Stream.concat(edges(type, false), mayStartWithCast ? casts(type) : Stream.empty());
                }
                case PARSE, CAST -> edges(type, true);
                case EDGE -> {
                    boolean prints = throughText && pair.target().is(String.class) && isText(type, Type.STRING);
                    yield Stream.concat(
                            prints ? Stream.of(move(text(type, Type.STRING), After.PRINT)) : Stream.empty(),
                            types.isScalar(type) ? Stream.empty() : Stream.concat(edges(type, false), casts(type)));
                }
                case PRINT -> Stream.empty();
            };
        }

        private Stream<BreadthFirst.Move<State>> edges(Type type, boolean exactly) {
            return betweenScalars || !reachesTarget
                    ? Stream.empty()
                    : moves.edges(type, exactly).stream().map(step -> move(step, After.EDGE));
        }

        private Stream<BreadthFirst.Move<State>> casts(Type type) {
            return moves.casts(type, List.of()).stream().map(step -> move(step, After.CAST));
        }

        private boolean isText(Type from, Type to) {
            // An enum has names of its own, and is not spelled with those of one that it converts to.
            boolean byName = (types.isEnum(from) || types.isEnum(to))
                    && !types.isEnum(pair.source())
                    && !types.isEnum(pair.target());
            return !from.equals(to)
                    && (byName || !(Scalars.find(from, to, ScalarOptions.NONE) instanceof ScalarOutcome.None));
        }

        private Step text(Type from, Type to) {
            return new Step.Convert(pair.nested(from, to, pair.hints()));
        }

        private static BreadthFirst.Move<State> move(Step step, After after) {
            return new BreadthFirst.Move<>(step, new State(step.result().plain(), after));
        }
    }
}
