package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.Comparator;

/**
 * Something that a route's functions must be handed, beside the value.
 *
 * @param isInstance whether it is the object that has the functions, rather than a {@code @Context} argument
 */
public record Supply(Type type, boolean isInstance) {
    /** An order that does not depend on the order of declaration. */
    public static final Comparator<Supply> ORDER = Comparator.comparing(Supply::isInstance)
            .thenComparing(supply -> supply.type().toString())
            .thenComparing(supply ->
                    Types.classesIn(supply.type()).map(Name::qualified).toList().toString());

    public static Supply instanceOf(Name provider) {
        return new Supply(Type.declared(provider), true);
    }

    public static Supply context(Type type) {
        return new Supply(type.plain(), false);
    }

    /** The class of an instance. */
    public Name provider() {
        return ((Type.Declared) type).name();
    }
}
