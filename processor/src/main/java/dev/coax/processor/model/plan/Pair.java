package dev.coax.processor.model.plan;

import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One question for the search: how a value of one type becomes another.
 *
 * @param target the wanted type, whose nullness says what it means when the route finds nothing
 * @param root the declaration whose whole result this is, if any
 */
public record Pair(
        Scope scope,
        Type source,
        Type target,
        Hints hints,
        @Nullable Declaration root) {
    public Pair {
        source = source.unmarked();
    }

    /** A pair for a step or a part of this one. */
    public Pair nested(Type from, Type to, Hints nestedHints) {
        return new Pair(scope, from, to, nestedHints, null);
    }

    /** Whether this is a type's conversion in its own class, where other generated classes can call it. */
    public boolean isExported() {
        return root != null
                && !root.isGoal()
                && !isUpdate()
                && scope.home().equals(root.owner().generated("Coercions"));
    }

    /** Whether it changes a target that exists, rather than making one. */
    public boolean isUpdate() {
        return hints.mode().updates() || (root != null && root.isUpdate());
    }

    public boolean mayBeAbsent() {
        return target.nullness() == Nullness.NULLABLE;
    }

    public boolean isRequired() {
        return target.nullness() == Nullness.NON_NULL;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Pair pair
                        && scope == pair.scope
                        && source.equals(pair.source)
                        && target.equals(pair.target)
                        && Objects.equals(hints, pair.hints)
                        && Objects.equals(root, pair.root));
    }

    @Override
    public int hashCode() {
        int types = 31 * (31 * scope.hashCode() + source.hashCode()) + target.hashCode();
        return 31 * (31 * types + Objects.hashCode(hints.site())) + Objects.hashCode(root);
    }

    @Override
    public String toString() {
        return source + " → " + target;
    }
}
