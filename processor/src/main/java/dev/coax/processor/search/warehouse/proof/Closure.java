package dev.coax.processor.search.warehouse.proof;

import static dev.coax.processor.search.warehouse.proof.Congruence.NULL;

import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.warehouse.proof.Congruence.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that follows from some facts by congruence closure, unit propagation and the transitivity of orders. The theory's axioms
 * are applied to each entity that turns up, to a bounded depth. Every step is sound, so stopping early only proves less.
 */
final class Closure {
    private static final int MOST_TERMS = 20_000;

    private final Theory theory;
    private final Reach reach;
    private final Map<Term, Integer> numbers = new HashMap<>();
    private final Congruence classes;
    private final List<Edge> apart = new ArrayList<>();
    private final List<Edge> below = new ArrayList<>();
    private final List<Keyed> keyed = new ArrayList<>();
    /** The entities whose axioms are still to be applied. */
    private final Deque<Integer> waiting = new ArrayDeque<>();

    private List<Clause> clauses = new ArrayList<>();
    // These two are as of the start of a pass. What they lack comes in the next.
    private Orders orders;
    private Set<List<Integer>> apartClasses = Set.of();

    /**
     * How far a closure looks. Keys cost a check at each landing, so they come last.
     *
     * @param generations how many steps it takes from the entities that the facts name
     */
    record Reach(int generations, boolean usesKeys) {
        static final Reach NEAR = new Reach(1, false);
        static final Reach FAR = new Reach(3, false);
        static final Reach BY_KEYS = new Reach(3, true);
    }

    private record Edge(int from, int to, Fact.Order order) {}

    private record Clause(List<Fact> options, int generation) {}

    /** An entity, and the parts of one of its natural keys. */
    private record Keyed(int entity, EntityType.Key key, List<Integer> parts) {}

    /** One that knows nothing. */
    Closure(Theory theory, Reach reach) {
        this.theory = theory;
        this.reach = reach;
        this.classes = new Congruence();
        this.orders = new Orders(classes::constant);
        number(Term.NULL, 0);
    }

    private Closure(Closure other) {
        theory = other.theory;
        reach = other.reach;
        numbers.putAll(other.numbers);
        classes = other.classes.copy();
        orders = new Orders(classes::constant);
        apart.addAll(other.apart);
        below.addAll(other.below);
        keyed.addAll(other.keyed);
        waiting.addAll(other.waiting);
        clauses.addAll(other.clauses);
    }

    /** A new closure, which knows this too. */
    Closure with(Fact fact) {
        if (classes.isAbsurd || theory.isSpent()) {
            return this;
        }
        Closure more = new Closure(this);
        more.assume(fact, 0);
        more.saturate();
        return more;
    }

    /** A new closure that can tell whether these facts hold, and does not look further because of them. */
    Closure seeing(List<Fact> facts, List<Fact> definitions) {
        if (classes.isAbsurd || theory.isSpent()) {
            return this;
        }
        Closure more = new Closure(this);
        facts.forEach(fact -> more.mention(fact, reach.generations()));
        more.assume(new Fact.All(definitions), reach.generations());
        more.saturate();
        return more;
    }

    /** Whether the facts cannot all be so. */
    boolean isAbsurd() {
        return classes.isAbsurd;
    }

    /** The choices that the facts themselves leave open, with the latest first. */
    List<List<Fact>> choices() {
        return clauses.reversed().stream()
                .filter(clause -> clause.generation() == 0 && !classes.isAbsurd && !theory.isSpent())
                .map(Clause::options)
                .toList();
    }

    /** One term for each entity of a type that is known to be there. */
    List<Term> entities(EntityType type) {
        Set<Integer> roots = new HashSet<>();
        return nearestFirst()
                .filter(node -> type.equals(node.term.entity)
                        && classes.isPresent(node.parent)
                        && roots.add(classes.root(node.parent)))
                .map(node -> node.term)
                .toList();
    }

    /** The terms that are not known to be there, or to be null. */
    Stream<Term> doubtful() {
        return nearestFirst()
                .filter(node -> !classes.isPresent(node.parent) && !classes.isNull(node.parent))
                .map(node -> node.term);
    }

    private Stream<Node> nearestFirst() {
        return classes.nodes.stream().sorted(Comparator.comparingInt(node -> node.generation));
    }

    private void assume(Fact fact, int generation) {
        classes.hasChanged = true;
        switch (fact) {
            case Fact.All all -> all.parts().forEach(part -> assume(part, generation));
            case Fact.Any any -> {
                mention(any, generation);
                clauses.add(new Clause(flatten(any).toList(), generation));
            }
            case Fact.Same(Term left, Term right) -> classes.merge(number(left, generation), number(right, generation));
            case Fact.Apart(Term left, Term right)
            when right.equals(Term.NULL) -> classes.markPresent(number(left, generation));
            case Fact.Apart(Term left, Term right) ->
                apart.add(new Edge(number(left, generation), number(right, generation), Fact.Order.LESS));
            case Fact.Below(Term left, Term right, Fact.Order order) -> {
                below.add(new Edge(number(left, generation), number(right, generation), order));
                classes.markPresent(below.getLast().from());
                classes.markPresent(below.getLast().to());
            }
        }
    }

    private static Stream<Fact> flatten(Fact fact) {
        return fact instanceof Fact.Any any ? any.parts().stream().flatMap(Closure::flatten) : Stream.of(fact);
    }

    private void mention(Fact fact, int generation) {
        fact.forEachTerm(term -> number(term, generation));
    }

    private int number(Term term, int generation) {
        Integer number = numbers.get(term);
        if (number != null && classes.nodes.get(number).generation <= generation) {
            return number;
        }
        int[] arguments = term.arguments.stream()
                .mapToInt(each -> number(each, generation))
                .toArray();
        if (number == null) {
            number = classes.nodes.size();
            Node node = new Node(term, theory.numberOf(term.symbol), arguments, generation, number);
            node.constant = term.symbol.isConstant() ? term.symbol.id() : null;
            node.isPresent = node.constant != null && number != NULL;
            classes.nodes.add(node);
            numbers.put(term, number);
        }
        classes.nodes.get(number).generation = generation;
        if (term.entity != null && generation < reach.generations()) {
            waiting.add(number);
        }
        classes.hasChanged = true;
        return number;
    }

    private void saturate() {
        while (classes.hasChanged && !classes.isAbsurd && !theory.isSpent()) {
            classes.hasChanged = false;
            instantiate();
            classes.close();
            compare();
            propagate();
            joinByKeys();
            theory.spend(classes.nodes.size() + clauses.size());
        }
    }

    /** Applies the axioms. The nearest entities bring their links along. */
    private void instantiate() {
        while (!waiting.isEmpty() && classes.nodes.size() < MOST_TERMS) {
            int entity = waiting.remove();
            Node node = classes.nodes.get(entity);
            int next = node.generation + 1;
            if (node.hasAxioms) {
                mention(theory.axiomsOf(node.term), next);
            } else {
                assume(theory.axiomsOf(node.term), next);
            }
            if (reach.usesKeys() && !node.hasAxioms) {
                for (EntityType.Key key : Theory.keysOf(node.term)) {
                    keyed.add(new Keyed(
                            entity,
                            key,
                            theory.partsOf(node.term, key).stream()
                                    .map(part -> number(part, next))
                                    .toList()));
                }
            }
            node.hasAxioms = true;
            if (next == 1) {
                theory.linksOf(node.term).forEach(link -> number(link, next));
            }
        }
    }

    private void compare() {
        apartClasses = new HashSet<>();
        for (Edge edge : apart) {
            int from = classes.root(edge.from());
            int to = classes.root(edge.to());
            classes.isAbsurd |= from == to;
            apartClasses.add(List.of(Math.min(from, to), Math.max(from, to)));
            if (from == NULL || to == NULL) {
                classes.markPresent(from + to);
            }
        }
        orders = new Orders(classes::constant);
        below.forEach(edge ->
                orders.add(classes.root(edge.from()), classes.root(edge.to()), edge.order() == Fact.Order.LESS));
        for (Edge edge : below) {
            if (orders.isBelow(classes.root(edge.to()), classes.root(edge.from()), false)) {
                classes.isAbsurd |= edge.order() == Fact.Order.LESS
                        || orders.isBelow(classes.root(edge.to()), classes.root(edge.from()), true);
                if (edge.order() == Fact.Order.LESS_OR_SAME) {
                    classes.merge(edge.from(), edge.to());
                }
            }
        }
    }

    private void propagate() {
        List<Clause> open = clauses;
        clauses = new ArrayList<>();
        for (Clause clause : open) {
            List<Fact> left = new ArrayList<>(clause.options());
            left.removeIf(this::isRefuted);
            classes.isAbsurd |= left.isEmpty();
            if (left.size() == 1) {
                assume(left.getFirst(), clause.generation());
            } else if (!isAny(left, this::holds)) {
                clauses.add(new Clause(left, clause.generation()));
            }
        }
    }

    private void joinByKeys() {
        IdentityHashMap<EntityType.Key, Map<List<Integer>, Integer>> firsts = new IdentityHashMap<>();
        for (Keyed each : keyed) {
            if (each.parts().stream().allMatch(classes::isPresent)) {
                Integer other = firsts.computeIfAbsent(each.key(), _ -> new HashMap<>())
                        .putIfAbsent(each.parts().stream().map(classes::root).toList(), each.entity());
                if (other != null && classes.root(other) != classes.root(each.entity())) {
                    theory.relyOn(classes.nodes.get(each.entity()).term, each.key());
                    classes.merge(other, each.entity());
                }
            }
        }
    }

    /** Whether it is plain that a fact holds. That of a term which was never seen is not. */
    boolean holds(Fact fact) {
        return switch (fact) {
            case Fact.All all -> !isAny(all.parts(), part -> !holds(part));
            case Fact.Any any -> isAny(any.parts(), this::holds);
            case Fact.Same same -> ask(same.left(), same.right(), Objects::equals);
            case Fact.Apart other -> ask(other.left(), other.right(), this::areApart);
            case Fact.Below(Term left, Term right, Fact.Order order) ->
                ask(left, right, (a, b) -> classes.isPresent(a) && orders.isBelow(a, b, order == Fact.Order.LESS));
        };
    }

    private boolean isRefuted(Fact fact) {
        return switch (fact) {
            case Fact.All all -> isAny(all.parts(), this::isRefuted);
            case Fact.Any any -> !isAny(any.parts(), part -> !isRefuted(part));
            case Fact.Same same -> ask(same.left(), same.right(), this::areApart);
            case Fact.Apart other -> ask(other.left(), other.right(), Objects::equals);
            case Fact.Below(Term left, Term right, Fact.Order order) ->
                ask(
                        left,
                        right,
                        (a, b) -> classes.isNull(a)
                                || classes.isNull(b)
                                || orders.isBelow(b, a, order != Fact.Order.LESS));
        };
    }

    // Most of a proof's time is spent here, and a stream takes several times as long.
    private static boolean isAny(List<Fact> facts, Predicate<Fact> test) {
        for (Fact fact : facts) {
            if (test.test(fact)) {
                return true;
            }
        }
        return false;
    }

    private boolean ask(Term left, Term right, BiPredicate<Integer, Integer> ofClasses) {
        Integer a = numbers.get(left);
        Integer b = numbers.get(right);
        return a != null && b != null && ofClasses.test(classes.root(a), classes.root(b));
    }

    private boolean areApart(int left, int right) {
        if (left == right || left == NULL || right == NULL) {
            return left != right && classes.isPresent(left + right);
        }
        return (classes.constant(left) != null && classes.constant(right) != null)
                || apartClasses.contains(List.of(Math.min(left, right), Math.max(left, right)))
                || orders.isBelow(left, right, true)
                || orders.isBelow(right, left, true);
    }
}
