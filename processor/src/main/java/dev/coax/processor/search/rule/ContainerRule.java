package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Tier 5, for collections, maps, arrays and streams: element by element. */
final class ContainerRule implements Rule {
    /** What fills an interface: the first of these that is one. Each keeps its source's order, unless it sorts. */
    private static final List<Name> IMPLEMENTATIONS = Stream.of(
                    ArrayList.class,
                    LinkedHashSet.class,
                    LinkedList.class,
                    TreeSet.class,
                    LinkedHashMap.class,
                    TreeMap.class,
                    ConcurrentHashMap.class)
            .map(Name::of)
            .toList();

    static boolean canCopy(Attempt attempt) {
        return attempt.types().isContainer(attempt.source())
                && attempt.shapes().stored(attempt.target()).isEmpty()
                && !hasUnknownOrder(attempt)
                && attempt.types()
                        .container(attempt.target())
                        .flatMap(to -> made(attempt, to))
                        .isPresent();
    }

    @Override
    public Optional<Route> apply(Attempt attempt) {
        Container from = attempt.types().container(attempt.source()).orElse(null);
        Container to = attempt.types().container(attempt.target()).orElse(null);
        if (from == null || to == null || from.isMap() != to.isMap()) {
            // A format or zone passes through a well-known type to its value, as through a collection.
            return attempt.hints().options().isEmpty() ? Optional.empty() : new WellKnownRule().apply(attempt);
        }
        Optional<Route> immutable = GuavaCollections.route(attempt);
        if (immutable.isPresent()) {
            return immutable;
        }
        Optional<Type.Declared> made = made(attempt, to);
        if (made.isEmpty()) {
            return attempt.fail(Failure.ofRoute(
                            Code.CANNOT_BUILD,
                            "No way to fill the target",
                            "use List, Set, Map or another of the JDK's interfaces")
                    .because("no instance of " + attempt.target()
                            + " can be made without arguments or an unchecked cast")
                    .withOption("via = …"));
        }
        List<Property> unset = attempt.shapes().stored(attempt.target());
        if (!unset.isEmpty()) {
            return attempt.fail(Failure.ofRoute(
                            Code.CANNOT_BUILD, "No way to fill the target", "add a @Coerces function that gives it")
                    .because("beside its elements it has " + Spelling.list(unset))
                    .withOption("via = …"));
        }
        List<Property> dropped = attempt.shapes().stored(attempt.source());
        if (!dropped.isEmpty()) {
            attempt.report(Failure.of(
                    Code.DROPPED,
                    attempt.pair() + " drops " + Spelling.list(dropped),
                    "convert it with a function, or say @SuppressWarnings(\"coax:dropped\")"));
        }
        Flow key = from.key() == null || to.key() == null ? null : attempt.flow(from.key(), to.key(), Hints.NONE);
        Flow element = attempt.flow(from.element(), to.element(), attempt.hints());
        Flow sortedBy = key == null ? element : key;
        boolean sorts = isSorted(attempt, made.get());
        boolean keepsOrder = sorts
                && made.get().name().isJdk()
                && isSorted(attempt, attempt.source())
                && !hasUnknownOrder(attempt)
                && sortedBy.source().plain().equals(sortedBy.target().plain());
        if (sorts
                && !keepsOrder
                && !attempt.isFree(sortedBy.target(), Type.declared(Comparable.class, Type.Wildcard.ANY))) {
            return attempt.fail(
                    Failure.ofRoute(Code.CANNOT_BUILD, "No way to fill the target", "use a List, Set or Map")
                            .because(sortedBy.target() + " is not Comparable, so it cannot be sorted")
                            .withOption("via = …"));
        }
        return Optional.of(new Route.Elements(from, to, made.get(), key, element, keepsOrder));
    }

    // The comparator for an unknown type of element cannot be given to another collection.
    private static boolean hasUnknownOrder(Attempt attempt) {
        List<Type> arguments = attempt.source().parts();
        return !arguments.isEmpty()
                && arguments.getFirst() instanceof Type.Wildcard
                && isSorted(attempt, attempt.source());
    }

    private static boolean isSorted(Attempt attempt, Type type) {
        return type instanceof Type.Declared declared
                && Stream.of(SortedSet.class, SortedMap.class, PriorityQueue.class)
                        .anyMatch(sorted ->
                                attempt.types().lineage(declared.name()).contains(Name.of(sorted)));
    }

    private static Optional<Type.Declared> made(Attempt attempt, Container to) {
        Type element = to.element().bound().boxed();
        if (to.form() == Container.Form.ARRAY || to.form() == Container.Form.STREAM) {
            boolean creatable = to.form() == Container.Form.STREAM
                    || attempt.source().plain().equals(attempt.target().plain())
                    || element.everyPart()
                            .noneMatch(part -> part instanceof Type.Declared d
                                    && !d.arguments().isEmpty());
            return Optional.of(Type.declared(ArrayList.class, element)).filter(list -> creatable);
        }
        Type.Declared target =
                attempt.types().instantiable((Type.Declared) attempt.target()).orElse(null);
        if (target == null) {
            return Optional.empty();
        }
        String packageName = attempt.pair().scope().packageName();
        boolean constructible = !attempt.types().info(target.name()).isAbstract()
                && attempt.types().declaredMembers(target.name()).stream()
                        .anyMatch(m -> m.kind() == Member.Kind.CONSTRUCTOR
                                && m.parameters().isEmpty()
                                && m.isAccessibleFrom(packageName));
        if (constructible || target.is(EnumSet.class) || target.is(EnumMap.class)) {
            return Optional.of(target);
        }
        Type[] arguments = Stream.concat(Stream.ofNullable(to.key()).map(Type::bound), Stream.of(element))
                .toArray(Type[]::new);
        return IMPLEMENTATIONS.stream()
                .filter(name -> attempt.types().lineage(name).contains(target.name()))
                .findFirst()
                .map(name -> Type.declared(name, arguments));
    }
}
