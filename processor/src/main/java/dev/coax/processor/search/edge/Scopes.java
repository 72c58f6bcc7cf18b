package dev.coax.processor.search.edge;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes scopes, and keeps what each offers: its edges and its goals. */
public final class Scopes {
    // A scope indexes this few edges, of this few classes, for itself. More go into a library that scopes share.
    private static final int FEW = 8;

    private final Types types;
    private final Declarations declarations;
    private final Map<List<Object>, Scope> interned = new HashMap<>();
    private final Map<List<Object>, Scope> ofAnnotation = new HashMap<>();
    private final Map<Scope, Contents> contents = new HashMap<>();
    private final Map<List<Declarations.Shelf>, Library> libraries = new HashMap<>();
    private final Map<Scope, Map<Name, List<Name>>> subtypes = new HashMap<>();

    /**
     * What a scope offers.
     *
     * @param classes the providers and all that they extend
     * @param goals the goals, by the type of their source
     * @param always the functions between scalars that apply everywhere
     */
    private record Contents(
            Set<Name> classes,
            Library library,
            EdgeIndex own,
            Map<Type, List<Declaration>> goals,
            Map<Type, List<Declaration>> updates,
            List<Edge.Function> always,
            List<Member> factories) {}

    public Scopes(Types types, Declarations declarations) {
        this.types = types;
        this.declarations = declarations;
    }

    /** The scope of an annotated type, whose code goes into the class with the given suffix. */
    public Scope of(Name owner, Class<? extends Mark.Scoped> annotation, String suffix) {
        return ofAnnotation.computeIfAbsent(List.of(owner, annotation), key -> {
            Mark.Scoped mark = types.info(owner).marks().first(annotation).orElseThrow();
            Stream<Name> providers =
                    Stream.concat(Stream.of(owner), mark.uses().stream().flatMap(Types::classesIn));
            return intern(owner.generated(suffix), providers, mark.preserveIdentity());
        });
    }

    public Scope of(Declaration declaration) {
        return declaration.isGoal()
                ? of(declaration.owner(), Mark.Integration.class, "Impl")
                : of(declaration.owner(), Mark.Coerces.class, "Coercions");
    }

    /**
     * The scope in which a caller plans a declared conversion. A type's conversion is called in its own class, unless
     * the caller tracks identity where it would not. A goal's helpers are private, so the caller gets its own.
     */
    public Scope calling(Declaration declaration, Scope caller) {
        Scope own = of(declaration);
        return declaration.isGoal() || (caller.preserveIdentity() && !own.preserveIdentity())
                ? inlining(declaration, caller)
                : own;
    }

    /** The scope for a declaration's route, written in the caller's class. */
    public Scope inlining(Declaration declaration, Scope caller) {
        Scope own = of(declaration);
        return intern(caller.home(), own.providers().stream(), own.preserveIdentity() || caller.preserveIdentity());
    }

    /** The scope for the values inside these types: an edge that one declares between other types serves them too. */
    public Scope inside(Scope scope, Type source, Type target) {
        List<Name> more = new ArrayList<>();
        for (Type type : List.of(source, target)) {
            for (Name name : type instanceof Type.Declared declared ? types.lineage(declared.name()) : Set.<Name>of()) {
                for (Edge edge : declarations.edges(name)) {
                    if (!edge.source().is(name)
                            && !edge.result().is(name)
                            && !contents(scope).classes().contains(name)) {
                        more.add(name);
                    }
                }
            }
        }
        return more.isEmpty()
                ? scope
                : intern(
                        scope.home(),
                        Stream.concat(scope.providers().stream(), more.stream()),
                        scope.preserveIdentity());
    }

    /** The providers and all that they extend. */
    public Set<Name> classes(Scope scope) {
        return contents(scope).classes();
    }

    /** The goals that take this type, wrapped or not. */
    public List<Declaration> goalsFrom(Scope scope, Type source) {
        return contents(scope).goals().getOrDefault(source.boxed().plain(), List.of());
    }

    /** The goals for exactly this pair. */
    public List<Declaration> goalsFor(Pair pair) {
        return goalsFrom(pair.scope(), pair.source()).stream()
                .filter(goal -> goal.target().plain().equals(pair.target().plain()))
                .toList();
    }

    /** The goals that update something from this type. */
    public List<Declaration> updatesFrom(Scope scope, Type source) {
        return contents(scope).updates().getOrDefault(source.plain(), List.of());
    }

    public List<Member> factories(Scope scope) {
        return contents(scope).factories();
    }

    public List<Edge.Function> always(Scope scope) {
        return contents(scope).always();
    }

    /** The subtypes that {@code permits}, {@code uses} and the goals make known. */
    List<Name> knownSubtypes(Scope scope, Name type) {
        ClassInfo.Kind kind = types.info(type).kind();
        if (kind == ClassInfo.Kind.RECORD || kind == ClassInfo.Kind.ENUM) {
            return List.of();
        }
        Set<Name> all = new TreeSet<>(types.permitted(type));
        all.addAll(subtypes.computeIfAbsent(scope, this::namedSubtypes).getOrDefault(type, List.of()));
        return List.copyOf(all);
    }

    /** The classes that a scope names, under each that they extend. */
    private Map<Name, List<Name>> namedSubtypes(Scope scope) {
        Set<Name> named = new HashSet<>(scope.providers());
        for (Name provider : scope.providers()) {
            for (Declaration goal : declarations.goals(provider)) {
                Types.classesIn(goal.source()).forEach(named::add);
                Types.classesIn(goal.target()).forEach(named::add);
            }
        }
        Map<Name, List<Name>> below = new HashMap<>();
        for (Name name : named) {
            for (Name above : types.lineage(name)) {
                if (!above.equals(name)) {
                    below.computeIfAbsent(above, n -> new ArrayList<>()).add(name);
                }
            }
        }
        return below;
    }

    /** A pool that has met nothing yet. */
    Pool pool(Scope scope) {
        Contents all = contents(scope);
        return new Pool(types, declarations, all.classes(), all.library(), all.own());
    }

    private Contents contents(Scope scope) {
        return contents.computeIfAbsent(scope, s -> {
            Set<Name> classes = new LinkedHashSet<>();
            s.providers().forEach(provider -> classes.addAll(types.lineage(provider)));
            List<Declarations.Shelf> shelves = Stream.concat(
                            classes.stream().map(name -> new Declarations.Shelf(name, false)),
                            s.providers().stream().map(name -> new Declarations.Shelf(name, true)))
                    .toList();
            List<Declarations.Shelf> withEdges = shelves.stream()
                    .filter(shelf -> !declarations.chainable(shelf).isEmpty())
                    .toList();
            List<Declarations.Shelf> small = withEdges.stream()
                    .filter(shelf -> declarations.chainable(shelf).size() <= FEW)
                    .toList();
            List<Declarations.Shelf> unshared = small.size() <= FEW ? small : List.of();
            EdgeIndex own = new EdgeIndex(types);
            unshared.forEach(shelf -> declarations.chainable(shelf).forEach(own::add));
            Library library = libraries.computeIfAbsent(
                    withEdges.stream()
                            .filter(shelf -> !unshared.contains(shelf))
                            .sorted(Comparator.comparing(Declarations.Shelf::name))
                            .toList(),
                    shared -> new Library(types, declarations, shared));
            Map<Type, List<Declaration>> goals = new HashMap<>();
            Map<Type, List<Declaration>> updates = new HashMap<>();
            for (Name provider : s.providers()) {
                for (Declaration goal : declarations.goals(provider)) {
                    (goal.isUpdate() ? updates : goals)
                            .computeIfAbsent(Wrapper.read(goal.source()).boxed().plain(), source -> new ArrayList<>())
                            .add(goal);
                }
            }
            List<Edge.Function> always = shelves.stream()
                    .flatMap(shelf -> declarations.always(shelf).stream())
                    .sorted(Edge.ORDER)
                    .toList();
            List<Member> factories = shelves.stream()
                    .flatMap(shelf -> declarations.factories(shelf.name(), shelf.ofInstance()).stream())
                    .toList();
            return new Contents(classes, library, own, goals, updates, always, factories);
        });
    }

    private Scope intern(Name home, Stream<Name> providers, boolean preserveIdentity) {
        List<Name> sorted = providers.distinct().sorted().toList();
        return interned.computeIfAbsent(
                List.of(home, sorted, preserveIdentity), key -> new Scope(home, sorted, preserveIdentity));
    }
}
