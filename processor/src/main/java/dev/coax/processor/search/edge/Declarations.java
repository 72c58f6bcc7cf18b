package dev.coax.processor.search.edge;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each class declares: goals, conversions and functions. */
public final class Declarations {
    private final Types types;
    private final Map<Name, List<Declaration>> goals = new HashMap<>();
    private final Map<Name, List<Declaration>> conversions = new HashMap<>();
    private final Map<Name, List<Edge>> edges = new HashMap<>();
    private final Map<Name, List<Edge>> chainable = new HashMap<>();

    public Declarations(Types types) {
        this.types = types;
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

    /** Whether a method has the form of a goal: it takes a value, and perhaps the links, and gives a value. */
    public static boolean isGoal(Member method) {
        List<Member.Parameter> parameters = method.parameters();
        return method.type() != Type.Primitive.VOID
                && method.typeParameters().isEmpty()
                && (parameters.size() == 1
                        || (parameters.size() == 2 && parameters.get(1).type().is(RuntimeNames.LINKS)));
    }

    public List<Declaration> goals(Name name) {
        return goals.computeIfAbsent(
                name,
                owner -> !isIntegration(owner)
                        ? List.of()
                        : abstractMethods(owner).stream()
                                .filter(Declarations::isGoal)
                                .map(method -> new Declaration(
                                        owner,
                                        method.name(),
                                        method.parameters().get(0).type(),
                                        method.type(),
                                        method,
                                        method.marks().every(Mark.Field.class),
                                        method.site()))
                                .toList());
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
            Stream<Edge> functions = functions(owner, member -> member.marks().has(Mark.Coerces.class))
                    .filter(function -> function.isAlways() || !function.isBetweenScalars(types))
                    .map(Edge.class::cast);
            return Stream.concat(functions, conversions(owner).stream().map(Edge.Conversion::new))
                    .toList();
        });
    }

    /** The edges of a class that chains may use: all but those between two scalars. */
    List<Edge> chainable(Name name) {
        return chainable.computeIfAbsent(
                name,
                owner -> edges(owner).stream().filter(edge -> !isAlways(edge)).toList());
    }

    /** The functions of a class that apply to every value of a scalar type. */
    List<Edge.Function> always(Name name) {
        return edges(name).size() == chainable(name).size()
                ? List.of()
                : edges(name).stream()
                        .filter(Declarations::isAlways)
                        .map(Edge.Function.class::cast)
                        .toList();
    }

    private static boolean isAlways(Edge edge) {
        return edge instanceof Edge.Function function && function.isAlways();
    }

    /** The chosen members of a class that are functions. An integration's include the instance methods it inherits. */
    public Stream<Edge.Function> functions(Name name, Predicate<Member> which) {
        ClassInfo info = types.info(name);
        boolean integration = isIntegration(name);
        Stream<Member> own = types.declaredMembers(name).stream().filter(member -> !member.isInstanceMethod(1));
        Stream<Member> ofInstance = integration
                ? types.members(info.self()).stream().filter(member -> member.isInstanceMethod(1))
                : Stream.empty();
        return Stream.concat(own, ofInstance)
                .filter(which)
                .flatMap(member -> Edge.Function.of(member, info, integration ? name : null).stream());
    }
}
