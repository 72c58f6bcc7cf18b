package dev.coax.processor.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A field, method or constructor.
 *
 * @param type the field's type, the method's result or the constructed type
 * @param checked the widest sort of checked exception that it declares
 * @param overloaded whether its class has another of this name with as many parameters
 */
public record Member(
        Name owner,
        Kind kind,
        String name,
        Type type,
        List<Parameter> parameters,
        List<TypeParameter> typeParameters,
        Access access,
        Set<Flag> flags,
        Checked checked,
        boolean overloaded,
        Marks marks,
        Site site) {

    /** The sorts of member. */
    public enum Kind {
        FIELD,
        METHOD,
        CONSTRUCTOR,
        /** A method that stands in for a constructor. */
        FACTORY,
        /** One key of a map, which is its name. */
        ENTRY
    }

    /** The modifiers that matter to generated code. */
    public enum Flag {
        STATIC,
        ABSTRACT,
        FINAL,

        TRANSIENT,
        VARARGS,
        DEPRECATED
    }

    /** What a caller must catch, from least to most. */
    public enum Checked {
        NONE,
        EXCEPTION,
        THROWABLE;

        public static Checked widest(Stream<Member> members) {
            return members.map(Member::checked).max(Comparator.naturalOrder()).orElse(NONE);
        }
    }

    /** A parameter of a method or constructor. */
    public record Parameter(String name, Type type, Marks marks, Site site) {
        public boolean isContext() {
            return marks.has(Mark.Context.class);
        }
    }

    /** The parameters that are no context. */
    public List<Parameter> values() {
        return contexts().isEmpty()
                ? parameters
                : parameters.stream().filter(p -> !p.isContext()).toList();
    }

    /** The types of the context parameters. */
    public List<Type> contexts() {
        for (Parameter parameter : parameters) {
            if (parameter.isContext()) {
                return parameters.stream()
                        .filter(Parameter::isContext)
                        .map(p -> p.type().plain())
                        .toList();
            }
        }
        return List.of();
    }

    /** Whether this is an instance method with so many parameters, apart from contexts. */
    public boolean isInstanceFunction(int arity) {
        return kind == Kind.METHOD && !isStatic() && values().size() == arity;
    }

    /** This method in place of a constructor, called on the given class or on an instance of it. */
    public Member asFactory(Name receiver) {
        return new Member(
                receiver,
                Kind.FACTORY,
                name,
                type,
                parameters,
                typeParameters,
                access,
                flags,
                checked,
                overloaded,
                marks,
                site);
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    public boolean isStatic() {
        return is(Flag.STATIC);
    }

    public boolean isInstanceField() {
        return kind == Kind.FIELD && !isStatic();
    }

    public boolean isInstanceMethod(int arity) {
        return kind == Kind.METHOD && !isStatic() && parameters.size() == arity;
    }

    public boolean isAccessibleFrom(String packageName) {
        return access.allows(owner, packageName);
    }

    /** What tells this member from others, and makes it override another. */
    public String signature() {
        if (kind == Kind.FIELD) {
            return name;
        }
        StringJoiner text = new StringJoiner(",", name + "(", ")");
        for (Parameter p : parameters) {
            text.add(
                    p.type() instanceof Type.Declared d
                            ? d.name().qualified()
                            : p.type().toString());
        }
        return text.toString();
    }

    /** This member as seen through a type with the given arguments. */
    Member substitute(Map<String, Type> classBindings) {
        if (classBindings.isEmpty() || isStatic()) {
            return this;
        }
        Map<String, Type> bindings = new HashMap<>(classBindings);
        typeParameters.forEach(shadowing -> bindings.remove(shadowing.name()));
        List<Parameter> seen = parameters.stream()
                .map(p -> new Parameter(p.name(), p.type().substitute(bindings).bound(), p.marks(), p.site()))
                .toList();
        return with(type.project(bindings).upper(), seen, marks);
    }

    public Member with(Type newType, List<Parameter> newParameters, Marks newMarks) {
        return new Member(
                owner,
                kind,
                name,
                newType,
                newParameters,
                typeParameters,
                access,
                flags,
                checked,
                overloaded,
                newMarks,
                site);
    }

    @Override
    public String toString() {
        return kind == Kind.CONSTRUCTOR ? "new " + owner : owner + "." + name;
    }
}
