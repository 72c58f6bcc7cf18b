package dev.coax.processor.search.edge;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The steps that declared edges and downcasts offer on the way to one target. */
final class Moves {
    // How much deeper than its ends a chain may nest types. Without a bound, T → Box<T> would never run out.
    private static final int EXTRA_DEPTH = 2;

    private final Types types;
    private final Subtyping subtyping;
    private final Scopes scopes;
    private final Pair pair;
    private final Pool pool;
    private final Predicate<Declaration> mayCall;
    private final int deepest;

    Moves(Types types, Scopes scopes, Pool pool, Pair pair, Predicate<Declaration> mayCall) {
        this.types = types;
        this.subtyping = new Subtyping(types);
        this.scopes = scopes;
        this.pair = pair;
        this.pool = pool;
        this.mayCall = mayCall;
        this.deepest = Math.max(pair.source().depth(), pair.target().depth()) + EXTRA_DEPTH;
    }

    /** The edges that take a value of this type. After a cast or a parse, only those that it was made for. */
    List<Step> edges(Type type, boolean exactly) {
        List<Edge> found = types.isScalar(type) ? pool.fromScalarsToTarget() : pool.from(type);
        if (found.isEmpty()) {
            return List.of();
        }
        List<Step> steps = inOrder(found)
                .filter(edge -> !exactly || sameClass(edge.source(), type))
                .flatMap(edge -> apply(edge, type).stream())
                .toList();
        List<Step> inherited =
                steps.stream().filter(step -> receiver(step).isPresent()).toList();
        return steps.stream()
                .filter(step -> inherited.stream().noneMatch(other -> overrides(other, step)))
                .toList();
    }

    /** The class whose subclasses inherit this edge: an instance method's, or the source of a type's conversion. */
    private static Optional<Name> receiver(Step step) {
        if (step instanceof Step.Call call) {
            return Optional.of(call.function())
                    .filter(method -> method.isInstanceFunction(0))
                    .map(Member::owner);
        }
        return step instanceof Step.Convert convert
                ? Types.classesIn(convert.pair().source()).findFirst()
                : Optional.empty();
    }

    private boolean overrides(Step lower, Step upper) {
        Name own = receiver(lower).orElseThrow();
        if (receiver(upper)
                .filter(other -> !other.equals(own) && types.lineage(own).contains(other))
                .isEmpty()) {
            return false;
        }
        return lower instanceof Step.Call a
                ? upper instanceof Step.Call b
                        && a.function().name().equals(b.function().name())
                : upper instanceof Step.Convert && subtyping.isFree(lower.result(), upper.result());
    }

    // Each edge is one object, however many indexes have it.
    private static Stream<Edge> inOrder(List<Edge> edges) {
        Set<Edge> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        return edges.size() == 1
                ? edges.stream()
                : edges.stream().filter(distinct::add).sorted(Edge.ORDER);
    }

    private static boolean sameClass(Type a, Type b) {
        return a.boxed() instanceof Type.Declared declared && b.boxed().is(declared.name());
    }

    private Optional<Step> apply(Edge edge, Type type) {
        if (edge instanceof Edge.Function function) {
            return function.applyTo(type, pair.target(), subtyping)
                    .filter(call ->
                            function.variables().isEmpty() || call.result().depth() <= Math.max(deepest, type.depth()))
                    .map(Step.class::cast);
        }
        Declaration declaration = ((Edge.Conversion) edge).declaration();
        // A sealed type's conversion goes leaf by leaf, so a leaf cannot be handed back to it.
        boolean isLeaf =
                types.isSealed(edge.source()) && !sameClass(type, edge.source()) && sameClass(type, pair.source());
        if (isLeaf || !subtyping.isFree(type, edge.source()) || !mayCall.test(declaration)) {
            return Optional.empty();
        }
        Scope scope = scopes.calling(declaration, pair.scope());
        return Optional.of(new Step.Convert(new Pair(scope, edge.source(), edge.result(), Hints.NONE, declaration)));
    }

    /** The downcasts to the target, to what an edge takes, and to the given classes. */
    List<Step> casts(Type type, List<Name> more) {
        if (!(type instanceof Type.Declared declared) || types.isContainer(type)) {
            return List.of();
        }
        Set<Name> wanted = new TreeSet<>(more);
        List<Type> ends = new ArrayList<>(List.of(pair.target()));
        pool.fromBelow(type).forEach(edge -> ends.add(edge.source()));
        for (Type end : ends) {
            if (end.boxed() instanceof Type.Declared named) {
                wanted.add(named.name());
            }
        }
        wanted.remove(declared.name());
        List<Step> casts = new ArrayList<>();
        for (Name name : wanted) {
            subtyping.narrow(declared, name).ifPresent(narrow -> casts.add(new Step.Cast(narrow)));
        }
        return List.copyOf(casts);
    }

    /** The types that edges take, and that text may be parsed into. */
    List<Type> inputs() {
        return inOrder(pool.fromScalarsToTarget())
                .map(edge -> edge.source().boxed().plain())
                .distinct()
                .toList();
    }

    boolean isTarget(Type type, boolean afterCast) {
        return subtyping.isFree(type, pair.target()) && (!afterCast || sameClass(type, pair.target()));
    }
}
