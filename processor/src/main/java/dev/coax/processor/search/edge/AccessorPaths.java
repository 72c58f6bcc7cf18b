package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.Shapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches accessors as well as casts and declared edges, for the whole result of a goal. */
final class AccessorPaths {
    private static final int EXTRA_DEPTH = 4;
    private static final int LONGEST_NEAR = 3;

    private final Types types;
    private final Scopes scopes;
    private final Shapes shapes;
    private final Pool pool;
    private final Moves moves;
    private final Pair pair;
    private final String goalName;

    /**
     * A type on the way.
     *
     * @param castFrom the type before the cast that led here, if one did
     * @param read whether the path has an accessor that may be its last
     */
    private record State(Type type, @Nullable Type castFrom, boolean read, boolean start) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State state
                    && read == state.read
                    && start == state.start
                    && type.equals(state.type)
                    && Objects.equals(castFrom, state.castFrom);
        }

        @Override
        public int hashCode() {
            return type.hashCode();
        }
    }

    AccessorPaths(Types types, Scopes scopes, Shapes shapes, Pool pool, Moves moves, Pair pair, String goalName) {
        this.types = types;
        this.scopes = scopes;
        this.shapes = shapes;
        this.pool = pool;
        this.moves = moves;
        this.pair = pair;
        this.goalName = goalName;
    }

    Shortest shortest(BooleanSupplier goesFar) {
        return BreadthFirst.search(
                new State(pair.source().plain(), null, false, true),
                this::from,
                state -> state.read() && moves.isTarget(state.type(), state.castFrom() != null),
                length -> length != LONGEST_NEAR + 1 || goesFar.getAsBoolean());
    }

    private List<BreadthFirst.Move<State>> from(State state) {
        Type type = state.type();
        if (types.isScalar(type) && !state.start()) {
            return List.of();
        }
        pool.exploreFrom(type);
        List<BreadthFirst.Move<State>> next = new ArrayList<>();
        int deepest = Math.max(pair.source().depth(), pair.target().depth()) + EXTRA_DEPTH;
        List<Property> properties = new ArrayList<>();
        for (Property property : shapes.readable(type)) {
            // A path ends at a scalar.
            boolean leadsOn = !types.isScalar(property.type()) || moves.isTarget(property.type(), false);
            if (leadsOn && property.type().depth() <= deepest && isNew(property, state)) {
                properties.add(property);
            }
        }
        properties.sort(Comparator.comparing(Property::name));
        properties.forEach(property -> next.add(move(new Step.Read(property), null, mayBeLast(property))));
        moves.edges(type, state.castFrom() != null).forEach(step -> next.add(move(step, null, state.read())));
        if (state.castFrom() == null && type instanceof Type.Declared declared && !type.is(Object.class)) {
            moves.casts(type, scopes.knownSubtypes(pair.scope(), declared.name()))
                    .forEach(step -> next.add(move(step, type, state.read())));
        }
        return List.copyOf(next);
    }

    // A cast leads only to what no wider type has, so that one property is not found by several casts.
    private boolean isNew(Property property, State state) {
        if (!(state.castFrom() instanceof Type.Declared wide && state.type() instanceof Type.Declared narrow)) {
            return true;
        }
        Stream<Name> between = scopes.knownSubtypes(pair.scope(), wide.name()).stream()
                .filter(name -> !name.equals(narrow.name())
                        && types.lineage(narrow.name()).contains(name));
        return Stream.concat(Stream.of(wide.name()), between)
                .flatMap(name -> shapes.readable(types.info(name).any()).stream())
                .noneMatch(other -> other.name().equals(property.name()));
    }

    // Any text or number would fit a scalar result, so only the name can tell which is meant.
    private boolean mayBeLast(Property property) {
        String name = Spelling.fold(property.name());
        return !types.isScalar(pair.target())
                || Spelling.fold(goalName).equals(name)
                || Spelling.fold(goalName).equals("get" + name);
    }

    private static BreadthFirst.Move<State> move(Step step, @Nullable Type castFrom, boolean read) {
        return new BreadthFirst.Move<>(step, new State(step.result().plain(), castFrom, read, false));
    }
}
