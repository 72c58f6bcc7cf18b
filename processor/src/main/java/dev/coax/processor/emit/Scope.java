package dev.coax.processor.emit;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Types;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** The user's names that are in scope in a generated class, where they can hide a class or a package. */
final class Scope {
    private final Set<String> fields = new HashSet<>();
    private final Set<String> methods = new HashSet<>();
    private final Set<String> types = new HashSet<>();
    private final Predicate<String> isInPackage;

    /** A scope with the top-level classes of a package, which the predicate knows by their simple names. */
    Scope(Predicate<String> isInPackage) {
        this.isInPackage = isInPackage;
    }

    void inherit(Types known, Name supertype) {
        for (Member member : known.members(known.info(supertype).self())) {
            if (member.access() != Access.PRIVATE) {
                (member.kind() == Member.Kind.FIELD ? fields : methods).add(member.name());
            }
            // JavaPoet sees to a type variable that is named like a class, but not like a package.
            for (var variable : member.typeParameters()) {
                if (Character.isLowerCase(variable.name().charAt(0))) {
                    types.add(variable.name());
                }
            }
        }
        for (Name type : known.lineage(supertype)) {
            known.info(type).nested().forEach(nested -> types.add(nested.simple()));
        }
    }

    void addField(String name) {
        fields.add(name);
    }

    /** Whether a class cannot be called by this name. A field takes the name only in an expression (JLS 6.4.2). */
    boolean hidesClass(String simpleName, boolean inExpression) {
        return types.contains(simpleName) || (inExpression && fields.contains(simpleName));
    }

    /** Whether a qualified name cannot start with this word. */
    boolean hidesPackage(String root, boolean inExpression) {
        return hidesClass(root, inExpression) || isInPackage(root);
    }

    boolean isInPackage(String simpleName) {
        return isInPackage.test(simpleName);
    }

    boolean hasMember(String name) {
        return fields.contains(name) || methods.contains(name);
    }
}
