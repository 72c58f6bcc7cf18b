package dev.coax.processor.search.edge;

import dev.coax.processor.model.plan.Step;
import java.util.List;
import java.util.function.Supplier;

/** The outcome of a search for the one shortest chain. */
public sealed interface Shortest {
    /** The most types that one search looks at. Only generic functions that nest without end come near it. */
    int MOST_STATES = 50_000;

    /** There is no chain. */
    record None() implements Shortest {}

    /** There is one shortest chain. */
    record One(List<Step> steps) implements Shortest {}

    /** There are at least these two. */
    record Two(List<Step> steps, List<Step> second) implements Shortest {}

    /** The search gave up. */
    record TooMany() implements Shortest {}

    /** The steps of the chain, or of the first of several; none if none was found. */
    default List<Step> steps() {
        return List.of();
    }

    default boolean isNone() {
        return this instanceof None;
    }

    default Shortest or(Supplier<Shortest> next) {
        return isNone() ? next.get() : this;
    }
}
