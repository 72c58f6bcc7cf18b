package dev.coax.processor.search.edge;

import dev.coax.processor.model.Bundles;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Signature;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each class declares: goals, conversions and functions. */
public final class Declarations {
    private final Types types;
    private final Map<Name, List<Declaration>> goals = new HashMap<>();
    private final Map<Name, List<Declaration>> conversions = new HashMap<>();
    private final Map<Name, List<Edge>> edges = new HashMap<>();
    private final Map<Shelf, List<Edge>> chainable = new HashMap<>();
    private final Map<Shelf, List<Edge>> shelves = new HashMap<>();
    private final Map<Shelf, List<Member>> factories = new HashMap<>();
    private final Bundles bundles;

    /** The edges that a class itself offers, or those that only an instance of it does, where it is listed in uses. */
    record Shelf(Name name, boolean ofInstance) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shelf shelf && ofInstance == shelf.ofInstance && name.equals(shelf.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    public Declarations(Types types, Bundles bundles) {
        this.types = types;
        this.bundles = bundles;
    }

    public boolean isIntegration(Name name) {
        return types.info(name).marks().has(Mark.Integration.class);
    }

    /** The methods that an implementation of the type must have. */
    public List<Member> abstractMethods(Name name) {
        return types.members(types.info(name).self()).stream()
                .filter(member -> member.is(Member.Flag.ABSTRACT))
                .toList();
    }

    public List<Declaration> goals(Name name) {
        return goals.computeIfAbsent(name, owner -> isIntegration(owner) ? readGoals(owner) : List.of());
    }

    /** Whether a goal's sources are like the properties of one. A plain value updates the property of its name. */
    public boolean isBundled(Signature goal) {
        Type first = goal.sources().getFirst().type();
        return goal.sources().size() > 1
                || (goal.into().isPresent()
                        && (types.isScalar(first)
                                || types.isEnum(first)
                                || types.elementOf(first).isPresent()));
    }

    /** The integration's own function for a goal's pair, which stands around a goal that asks for structure. */
    public Optional<Edge.Function> around(Declaration goal) {
        return !goal.isGoal() || goal.isUpdate() || goal.fields().isEmpty()
                ? Optional.empty()
                : edges(goal.owner()).stream()
                        .flatMap(edge -> edge instanceof Edge.Function function ? Stream.of(function) : Stream.empty())
                        .filter(f -> f.provider() != null
                                && f.source().plain().equals(goal.source().plain())
                                && f.result().plain().equals(goal.target().plain()))
                        .findFirst();
    }

    private List<Declaration> readGoals(Name owner) {
        List<Declaration> all = new ArrayList<>();
        Map<String, Integer> overloads = new HashMap<>();
        for (Member method : abstractMethods(owner)) {
            Signature goal = Signature.of(method);
            if (goal.isGoal()) {
                Type source = isBundled(goal)
                        ? bundles.invent(
                                owner, goal, overloads.merge(Spelling.capitalize(method.name()), 1, Integer::sum))
                        : goal.sources().getFirst().type();
                all.add(new Declaration(
                        owner,
                        method.name(),
                        source,
                        goal.target(),
                        method,
                        method.marks().every(Mark.Field.class),
                        method.site()));
            }
        }
        return List.copyOf(all);
    }

    /** The conversions that a type's own {@code @Coerces} declares. */
    public List<Declaration> conversions(Name name) {
        return conversions.computeIfAbsent(name, owner -> {
            ClassInfo info = types.info(owner);
            List<Declaration> all = new ArrayList<>();
            info.marks().first(Mark.Coerces.class).ifPresent(mark -> {
                Type self = info.any();
                for (Type other : mark.counterparts()) {
                    String called = methodName(other, mark.counterparts());
                    if (mark.to().contains(other)) {
                        all.add(new Declaration(owner, "to" + called, self, other, null, List.of(), mark.site()));
                    }
                    if (mark.from().contains(other)) {
                        all.add(new Declaration(owner, "from" + called, other, self, null, List.of(), mark.site()));
                    }
                }
            });
            return List.copyOf(all);
        });
    }

    // As many of the last words of the qualified name as tell it from the others.
    private static String methodName(Type type, List<Type> all) {
        for (int count = 1; ; count++) {
            int words = count;
            String name = lastWords(type, words);
            if (name.equals(lastWords(type, words + 1))
                    || all.stream()
                            .noneMatch(other -> !other.equals(type)
                                    && lastWords(other, words).equals(name))) {
                return name;
            }
        }
    }

    private static String lastWords(Type type, int count) {
        String whole = type instanceof Type.Declared declared ? declared.name().qualified() : type.toString();
        List<String> words =
                List.of(whole.replaceAll("<.*>", "").replace("[]", "Array").split("\\.", -1));
        return words.subList(Math.max(0, words.size() - count), words.size()).stream()
                .map(Spelling::capitalize)
                .collect(Collectors.joining());
    }

    /** The edges that a class itself declares. The JDK declares none. */
    public List<Edge> edges(Name name) {
        if (name.isJdk()) {
            return List.of();
        }
        return edges.computeIfAbsent(name, owner -> {
            if (types.annotatedMembers(owner).isEmpty()
                    && types.info(owner).marks().all().isEmpty()) {
                return List.of();
            }
            return Stream.concat(
                            marked(functions(owner, Declarations::isMarked)),
                            conversions(owner).stream().map(Edge.Conversion::new))
                    .toList();
        });
    }

    /** The edges that an instance of a class offers. An integration's are among its own. */
    public List<Edge> instanceEdges(Name name) {
        return shelves.computeIfAbsent(
                new Shelf(name, true),
                shelf -> marked(instanceFunctions(name, Declarations::isMarked)).toList());
    }

    private static boolean isMarked(Member member) {
        return member.marks().has(Mark.Coerces.class);
    }

    private Stream<Edge> marked(Stream<Edge.Function> functions) {
        return functions
                .filter(function -> function.isAlways() || !function.isBetweenScalars(types))
                .map(Edge.class::cast);
    }

    private List<Edge> edges(Shelf shelf) {
        return shelf.ofInstance() ? instanceEdges(shelf.name()) : edges(shelf.name());
    }

    /** The edges that chains may use: all but those between two scalars. */
    List<Edge> chainable(Shelf shelf) {
        return chainable.computeIfAbsent(
                shelf, s -> edges(s).stream().filter(edge -> !isAlways(edge)).toList());
    }

    /** The functions that apply to every value of a scalar type. */
    List<Edge.Function> always(Shelf shelf) {
        return edges(shelf).size() == chainable(shelf).size()
                ? List.of()
                : edges(shelf).stream()
                        .filter(Declarations::isAlways)
                        .map(Edge.Function.class::cast)
                        .toList();
    }

    /** A class's static factories and constructors that say so, or else the factories that an instance of it has. */
    public List<Member> factories(Name name, boolean ofInstance) {
        return name.isJdk()
                ? List.of()
                : factories.computeIfAbsent(new Shelf(name, ofInstance), shelf -> {
                    List<Member> found = new ArrayList<>();
                    for (Member member : ofInstance ? instanceMembers(name) : types.annotatedMembers(name)) {
                        boolean isConstructor = member.kind() == Member.Kind.CONSTRUCTOR;
                        if (member.marks().has(Mark.Factory.class)
                                && (member.isStatic() || isConstructor) != ofInstance
                                && isFactory(member)
                                && !(isIntegration(name) && member.is(Member.Flag.ABSTRACT))) {
                            found.add(isConstructor ? member : member.asFactory(name));
                        }
                    }
                    return List.copyOf(found);
                });
    }

    /** Whether a method or constructor has the form of a factory. */
    public boolean isFactory(Member member) {
        ClassInfo owner = types.info(member.owner());
        return types.isStructured(member.type())
                && !Wrapper.wraps(member.type())
                && Edge.Function.hasPlainContexts(member)
                && (member.kind() != Member.Kind.CONSTRUCTOR || (!owner.isAbstract() && !owner.inner()));
    }

    // A type that converts, or whose type arguments are unknown, is no provider of functions.
    private List<Member> instanceMembers(Name name) {
        ClassInfo info = types.info(name);
        return name.isJdk()
                        || !info.typeParameters().isEmpty()
                        || info.marks().has(Mark.Coerces.class)
                        || info.marks().has(Mark.Connector.class)
                        || info.marks().has(Mark.Row.class)
                ? List.of()
                : types.members(info.self());
    }

    /** The chosen functions that an instance of a class has, unless it is an integration. */
    public Stream<Edge.Function> instanceFunctions(Name name, Predicate<Member> which) {
        return isIntegration(name)
                ? Stream.empty()
                : instanceMembers(name).stream()
                        .filter(member -> member.isInstanceFunction(1) && which.test(member))
                        .flatMap(member -> Edge.Function.of(member, types.info(name), name).stream());
    }

    private static boolean isAlways(Edge edge) {
        return edge instanceof Edge.Function function && function.isAlways();
    }

    /** The chosen members of a class that are functions. An integration's include the instance methods it inherits. */
    public Stream<Edge.Function> functions(Name name, Predicate<Member> which) {
        ClassInfo info = types.info(name);
        boolean integration = isIntegration(name);
        Stream<Member> own = types.declaredMembers(name).stream().filter(member -> !member.isInstanceFunction(1));
        Stream<Member> ofInstance = integration
                ? types.members(info.self()).stream().filter(member -> member.isInstanceFunction(1))
                : Stream.empty();
        return Stream.concat(own, ofInstance)
                .filter(which)
                .flatMap(member -> Edge.Function.of(member, info, integration ? name : null).stream());
    }
}
