package dev.coax.processor.model.shape;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses how to make a type: by its constructor and setters, its builder or a static factory. */
final class Creations {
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
        Builders builders = new Builders(types, packageName, type, accessors);
        Creation best = builders.offeredBy(type.name())
                .filter(built -> isBetter(built, constructed))
                .orElse(constructed);
        if (best instanceof Creation.Impossible) {
            return StaticFactories.find(types, packageName, type.name(), type, accessors)
                    .or(() -> Immutables.implementation(types, type.name())
                            .filter(made -> types.info(made).access().allows(made, packageName))
                            .flatMap(made -> builders.offeredBy(made)
                                    .or(() -> StaticFactories.find(types, packageName, made, type, accessors))))
                    .orElse(best);
        }
        if (best instanceof Creation.Constructed && best.slots().isEmpty() && accessors.hasState()) {
            return new Creation.Impossible(
                    type + " has fields, but nothing that sets them",
                    "give it a constructor with its properties, setters or a builder");
        }
        return best;
    }

    private boolean isBetter(Creation built, Creation other) {
        if (!(other instanceof Creation.Constructed constructed)) {
            return true;
        }
        int more = built.slots().size() - constructed.slots().size();
        if (more != 0 || !constructed.slots().stream().allMatch(Property::isArgument)) {
            return more > 0;
        }
        // Lombok's builder applies defaults and copies collections, and the constructor that it calls does neither.
        return constructed.constructor().access() != Access.PUBLIC
                || types.declaredMembers(constructed.type().name()).stream()
                        .anyMatch(member -> member.name().startsWith("$default$"));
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
                if (info.kind() != ClassInfo.Kind.RECORD
                        && member.parameters().stream()
                                .anyMatch(p ->
                                        p.name().startsWith("arg") && p.name().matches("arg\\d+"))) {
                    namesUnknown = true;
                } else {
                    ways.add(by(type, member, settable, accessors));
                }
            }
        }
        if (ways.size() == 1 && !namesUnknown) {
            return ways.getFirst();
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
                        || known(ways.getFirst(), accessors)
                                < accessors.readable().size())) {
            return new Creation.Impossible(
                    "the class file of " + type + " does not name the parameters of its constructor",
                    "compile it with -parameters, or add @ConstructorProperties");
        }
        if (ways.isEmpty()) {
            return new Creation.Impossible(
                    type + " has no constructor or builder that package '" + packageName + "' can use",
                    "make one accessible, or add a @Coerces function that gives " + type);
        }
        if (ways.size() > 1 && order.compare(ways.getFirst(), ways.get(1)) == 0) {
            return new Creation.Impossible(
                    "two constructors fit equally: "
                            + ways.getFirst().constructor().signature() + " and "
                            + ways.get(1).constructor().signature(),
                    "make one private, or add a @Coerces function that gives " + type);
        }
        return ways.getFirst();
    }

    private boolean isCandidate(Member constructor, ClassInfo info) {
        List<Member.Parameter> parameters = constructor.parameters();
        if (!constructor.isAccessibleFrom(packageName)
                || !constructor.typeParameters().isEmpty()) {
            return false;
        }
        if (info.kind() == ClassInfo.Kind.RECORD) {
            return parameters.size() == info.components().size()
                    && (!constructor.overloaded() || isCanonical(constructor, info));
        }
        // Neither a copy constructor nor the one that a builder calls takes properties.
        return parameters.size() != 1
                || !(parameters.getFirst().type().is(info.name())
                        || (parameters.getFirst().type() instanceof Type.Declared taken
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
}
