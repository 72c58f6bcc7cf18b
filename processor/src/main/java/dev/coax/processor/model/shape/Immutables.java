package dev.coax.processor.model.shape;

import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Types;
import java.util.Optional;

/** The conventions of the Immutables processor. */
final class Immutables {
    private Immutables() {}

    /** The class that is generated for an abstract value type. It may not exist until a later round. */
    static Optional<Name> implementation(Types types, Name type) {
        Marks marks = types.info(type).marks();
        if (marks.foreign("Value.Immutable").isEmpty()) {
            return Optional.empty();
        }
        int dot = type.nested().indexOf('.');
        Name top = dot < 0 ? type : new Name(type.packageName(), type.nested().substring(0, dot));
        Marks around = types.info(top).marks();
        if (dot >= 0 && around.foreign("Value.Enclosing").isPresent()) {
            return Optional.of(new Name(type.packageName(), "Immutable" + stem(top) + "." + stem(type)));
        }
        String pattern = marks.foreign("Value.Style")
                .or(() -> around.foreign("Value.Style"))
                .flatMap(style -> style.text("typeImmutable"))
                .orElse("Immutable*");
        return Optional.of(new Name(type.packageName(), pattern.replace("*", stem(type))));
    }

    /** Whether a method with a body is an attribute all the same. */
    static boolean isAttribute(Marks marks) {
        return marks.foreign("Value.Default").isPresent() || isComputed(marks);
    }

    /** Whether an attribute follows from the others, so that nothing sets it. */
    static boolean isComputed(Marks marks) {
        return marks.foreign("Value.Derived").isPresent()
                || marks.foreign("Value.Lazy").isPresent();
    }

    private static String stem(Name type) {
        return type.simple().replaceFirst("^Abstract(?=\\p{Lu})", "");
    }
}
