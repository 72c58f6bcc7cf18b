package dev.coax.processor.search.edge;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes scopes, and keeps what each offers: its edges and its goals. */
public final class Scopes {
    private final Types types;
    private final Declarations declarations;
    private final Map<List<Object>, Scope> interned = new HashMap<>();
    private final Map<List<Object>, Scope> ofAnnotation = new HashMap<>();
    private final Map<Scope, Contents> contents = new HashMap<>();

    /**
     * What a scope offers.
     *
     * @param classes the providers and all that they extend
     * @param goals the goals, by the type of their source
     * @param always the functions between scalars that apply everywhere
     */
    record Contents(
            Set<Name> classes, EdgeIndex edges, Map<Type, List<Declaration>> goals, List<Edge.Function> always) {}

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
                ? intern(caller.home(), own.providers().stream(), own.preserveIdentity() || caller.preserveIdentity())
                : own;
    }

    /** The scope for the values inside these types: an edge that one declares between other types serves them too. */
    public Scope inside(Scope scope, Type source, Type target) {
        List<Name> more = Stream.of(source, target)
                .flatMap(type -> type instanceof Type.Declared d ? types.lineage(d.name()).stream() : Stream.empty())
                .filter(name -> declarations.edges(name).stream()
                        .anyMatch(edge ->
                                !edge.source().is(name) && !edge.result().is(name)))
                .filter(name -> !contents(scope).classes().contains(name))
                .toList();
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

    public List<Edge.Function> always(Scope scope) {
        return contents(scope).always();
    }

    /** The subtypes that {@code permits}, {@code uses} and the goals make known. */
    public List<Name> knownSubtypes(Scope scope, Name type) {
        Stream<Name> inGoals = scope.providers().stream()
                .flatMap(provider -> declarations.goals(provider).stream())
                .flatMap(goal -> Stream.of(goal.source(), goal.target()))
                .flatMap(Types::classesIn);
        return Stream.of(types.permitted(type).stream(), scope.providers().stream(), inGoals)
                .flatMap(names -> names)
                .distinct()
                .filter(name -> !name.equals(type) && types.lineage(name).contains(type))
                .sorted()
                .toList();
    }

    Contents contents(Scope scope) {
        return contents.computeIfAbsent(scope, s -> {
            Contents all = new Contents(new TreeSet<>(), new EdgeIndex(types), new HashMap<>(), new ArrayList<>());
            s.providers().forEach(provider -> all.classes().addAll(types.lineage(provider)));
            for (Name name : all.classes()) {
                for (Edge edge : declarations.edges(name)) {
                    if (edge instanceof Edge.Function function && function.isBetweenScalars(types)) {
                        all.always().add(function);
                    } else {
                        all.edges().add(edge);
                    }
                }
            }
            all.always().sort(Edge.ORDER);
            s.providers().stream()
                    .flatMap(name -> declarations.goals(name).stream())
                    .forEach(goal -> all.goals()
                            .computeIfAbsent(Wrapper.read(goal.source()).boxed().plain(), type -> new ArrayList<>())
                            .add(goal));
            return all;
        });
    }

    private Scope intern(Name home, Stream<Name> providers, boolean preserveIdentity) {
        List<Name> sorted = providers.distinct().sorted().toList();
        return interned.computeIfAbsent(
                List.of(home, sorted, preserveIdentity), key -> new Scope(home, sorted, preserveIdentity));
    }
}
