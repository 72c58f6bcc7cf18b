package dev.coax.processor.model.shape;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses how to make a type: by its constructor and setters, or by its builder. */
final class Creations {
    private static final List<String> NOT_SETTERS = List.of("add", "put", "remove", "clear", "merge");

    private final Types types;
    private final String packageName;

    Creations(Types types, String packageName) {
        this.types = types;
        this.packageName = packageName;
    }

    Creation of(Type.Declared type, Accessors accessors) {
        Creation constructed = constructed(type, accessors);
        if (types.info(type.name()).kind() == ClassInfo.Kind.RECORD && constructed instanceof Creation.Constructed) {
            return constructed;
        }
        Creation best = built(type, accessors)
                .filter(built -> constructed instanceof Creation.Impossible
                        || built.slots().size() > constructed.slots().size())
                .orElse(constructed);
        if (best instanceof Creation.Constructed && best.slots().isEmpty() && accessors.hasState()) {
            return new Creation.Impossible(
                    type + " has fields, but nothing that sets them",
                    "give it a constructor with its properties, setters or a builder");
        }
        return best;
    }

    private Creation constructed(Type.Declared type, Accessors accessors) {
        ClassInfo info = types.info(type.name());
        if (info.isAbstract() || info.inner()) {
            return info.inner()
                    ? new Creation.Impossible(type + " needs an enclosing instance", "make it static")
                    : new Creation.Impossible(
                            type + " is abstract",
                            "convert to a concrete type, or add a @Coerces function that gives one");
        }
        List<Property> settable = accessors.settable();
        List<Creation.Constructed> ways = new ArrayList<>();
        boolean namesUnknown = false;
        for (Member member : accessors.members()) {
            if (member.kind() == Member.Kind.CONSTRUCTOR && isCandidate(member, info)) {
                if (member.parameters().stream().anyMatch(p -> p.name().matches("arg\\d+"))) {
                    namesUnknown = true;
                } else {
                    ways.add(by(type, member, settable, accessors));
                }
            }
        }
        // The way that sets the most of the type's own properties. If some are left, a parameter of another name may
        // stand for them. Then the way that leaves the most to setters.
        Comparator<Creation.Constructed> order = Comparator.<Creation.Constructed>comparingLong(
                        way -> -known(way, accessors))
                .thenComparingInt(
                        way -> known(way, accessors) < accessors.stored().size()
                                ? -way.slots().size()
                                : 0)
                .thenComparingInt(way -> way.constructor().parameters().size());
        ways.sort(order.thenComparing(way -> way.constructor().signature()));
        if (namesUnknown
                && (ways.isEmpty()
                        || known(ways.get(0), accessors) < accessors.readable().size())) {
            return new Creation.Impossible(
                    "the class file of " + type + " does not name the parameters of its constructor",
                    "compile it with -parameters, or add @ConstructorProperties");
        }
        if (ways.isEmpty()) {
            return new Creation.Impossible(
                    type + " has no constructor or builder that package '" + packageName + "' can use",
                    "make one accessible, or add a @Coerces function that gives " + type);
        }
        if (ways.size() > 1 && order.compare(ways.get(0), ways.get(1)) == 0) {
            return new Creation.Impossible(
                    "two constructors fit equally: " + ways.get(0).constructor().signature() + " and "
                            + ways.get(1).constructor().signature(),
                    "make one private, or add a @Coerces function that gives " + type);
        }
        return ways.get(0);
    }

    private boolean isCandidate(Member constructor, ClassInfo info) {
        List<Member.Parameter> parameters = constructor.parameters();
        if (!constructor.isAccessibleFrom(packageName)
                || !constructor.typeParameters().isEmpty()) {
            return false;
        }
        if (info.kind() == ClassInfo.Kind.RECORD) {
            return parameters.stream().map(Member.Parameter::name).toList().equals(info.components())
                    && isCanonical(constructor, info);
        }
        // Neither a copy constructor nor the one that a builder calls takes properties.
        return parameters.size() != 1
                || !(parameters.get(0).type().is(info.name())
                        || (parameters.get(0).type() instanceof Type.Declared taken
                                && taken.name().simple().endsWith("Builder")));
    }

    private boolean isCanonical(Member constructor, ClassInfo info) {
        List<Member> declared = types.declaredMembers(info.name());
        List<Type> components = declared.stream()
                .filter(Member::isInstanceField)
                .map(f -> f.type().plain())
                .toList();
        return declared.stream()
                .filter(member -> member.site().equals(constructor.site()))
                .anyMatch(own -> own.parameters().stream()
                        .map(p -> p.type().plain())
                        .toList()
                        .equals(components));
    }

    private static long known(Creation.Constructed way, Accessors accessors) {
        Set<String> readable = accessors.readable().stream().map(Property::name).collect(Collectors.toSet());
        return way.slots().stream()
                .filter(slot -> readable.isEmpty() || readable.contains(slot.name()))
                .count();
    }

    static Creation.Constructed by(
            Type.Declared type, Member constructor, List<Property> settable, Accessors accessors) {
        Map<String, Property> slots = new LinkedHashMap<>();
        for (Member.Parameter parameter : constructor.values()) {
            String name = accessors.nameOf(parameter.name(), parameter.type());
            String unique = slots.containsKey(name) ? parameter.name() + slots.size() : name;
            slots.put(unique, accessors.property(unique, parameter.type(), constructor, parameter.marks()));
        }
        settable.forEach(property -> slots.putIfAbsent(property.name(), property));
        return new Creation.Constructed(type, constructor, List.copyOf(slots.values()));
    }

    private Optional<Creation> built(Type.Declared type, Accessors accessors) {
        Stream<Member> factories = types.declaredMembers(type.name()).stream()
                .filter(m -> m.kind() == Member.Kind.METHOD
                        && m.isStatic()
                        && !m.type().is(type.name()));
        Stream<Member> constructors = types.info(type.name()).nested().stream()
                .filter(nested -> nested.simple().endsWith("Builder")
                        && !types.info(nested).isAbstract())
                .filter(nested -> !types.info(nested).inner())
                .flatMap(nested -> types.declaredMembers(nested).stream())
                .filter(member -> member.kind() == Member.Kind.CONSTRUCTOR);
        // A factory named for the job goes first: another may give a builder with values already set.
        Comparator<Member> order = Comparator.comparing(m -> !m.name().matches("builder|newBuilder"));
        return Stream.concat(factories.sorted(order.thenComparing(Member::name)), constructors)
                .filter(start -> start.parameters().isEmpty() && start.isAccessibleFrom(packageName))
                .flatMap(start -> builtFrom(type, start, accessors).stream())
                .findFirst();
    }

    private Optional<Creation> builtFrom(Type.Declared type, Member start, Accessors accessors) {
        if (!(start.type() instanceof Type.Declared declared)
                || !(declared.name().simple().endsWith("Builder")
                        || start.name().endsWith("uilder"))
                || types.hiddenIn(declared, packageName).isPresent()) {
            return Optional.empty();
        }
        Map<String, Type> bindings = new HashMap<>();
        for (Member finish : finishers(declared, type)) {
            new Subtyping(types).bind(finish.type(), type, bindings);
        }
        Type.Declared builder = declared.with(Nullness.UNSPECIFIED).map(argument -> argument.substitute(bindings));
        return finishers(builder, type).stream()
                .min(Comparator.comparing((Member m) -> !m.name().equals("build"))
                        .thenComparing(Member::name))
                .map(finish ->
                        new Creation.Built(type, builder, start, finish, builderSlots(type, builder, accessors)));
    }

    private List<Member> finishers(Type.Declared builder, Type.Declared type) {
        return types.members(builder).stream()
                .filter(m -> m.isInstanceMethod(0)
                        && m.isAccessibleFrom(packageName)
                        && m.type().is(type.name()))
                .toList();
    }

    private List<Property> builderSlots(Type.Declared type, Type.Declared builder, Accessors accessors) {
        Set<String> readable = accessors.readable().stream().map(Property::name).collect(Collectors.toSet());
        Map<String, List<Member>> byName = new LinkedHashMap<>();
        for (Member method : types.members(builder)) {
            if (!method.isInstanceMethod(1)
                    || !method.isAccessibleFrom(packageName)
                    || method.owner().isJdk()
                    || !method.typeParameters().isEmpty()) {
                continue;
            }
            Type taken = method.parameters().get(0).type();
            String name = accessors
                    .afterPrefix(method.name(), "set", taken)
                    .or(() -> accessors.afterPrefix(method.name(), "with", taken))
                    .filter(stripped -> !readable.contains(method.name()))
                    .orElse(accessors.nameOf(method.name(), taken));
            boolean auxiliary = taken.is(type.name())
                    || taken.is(builder.name())
                    || NOT_SETTERS.stream().anyMatch(prefix -> Spelling.hasPrefix(method.name(), prefix))
                    || readable.contains(name + "s");
            boolean sets = method.type() == Type.Primitive.VOID
                    || types.lineage(builder.name()).stream()
                            .anyMatch(own -> !own.isJdk() && method.type().is(own));
            if (sets && (readable.contains(name) || !auxiliary)) {
                byName.computeIfAbsent(name, n -> new ArrayList<>()).add(method);
            }
        }
        return byName.entrySet().stream()
                .map(e -> accessors.taking(e.getKey(), e.getValue()))
                .toList();
    }
}
