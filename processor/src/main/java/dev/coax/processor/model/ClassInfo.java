package dev.coax.processor.model;

import java.util.List;
import java.util.function.Function;

/**
 * A class or interface, without its members.
 *
 * @param access the narrowest access of the class and those around it
 * @param inner whether an instance needs an enclosing instance
 * @param permitted the direct subtypes of a sealed type, sorted
 * @param components a record's components or an enum's constants, in order
 */
public record ClassInfo(
        Name name,
        Kind kind,
        Access access,
        boolean isAbstract,
        boolean inner,
        boolean deprecated,
        List<TypeParameter> typeParameters,
        List<Type.Declared> supertypes,
        List<Name> permitted,
        List<String> components,
        List<Name> nested,
        Marks marks) {

    /** The sorts of class. */
    public enum Kind {
        CLASS,
        INTERFACE,
        RECORD,
        ENUM
    }

    /** The type of {@code this}, with the class's own variables as arguments. */
    public Type.Declared self() {
        return withArguments(parameter -> new Type.Variable(parameter.name(), Nullness.UNSPECIFIED));
    }

    /** The type of any instance, with wildcards as arguments. */
    public Type.Declared any() {
        return withArguments(parameter -> Type.Wildcard.ANY);
    }

    private Type.Declared withArguments(Function<TypeParameter, Type> argument) {
        return new Type.Declared(
                name,
                typeParameters.isEmpty()
                        ? List.of()
                        : typeParameters.stream().map(argument).toList(),
                Nullness.UNSPECIFIED);
    }
}
