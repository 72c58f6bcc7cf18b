package dev.coax.processor.model.plan;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a structure needs in order to change an object that exists. It does so in place if its creation is
 * {@link Creation.Existing}, and otherwise makes a copy.
 *
 * @param kept for a copy: how each property's present value is read from the original
 * @param merges the properties that are updated in turn if their value, which may be anything, is a map
 * @param fresh how to make the parts that are not there to be updated
 * @param initial the properties whose values are only for an object that the update makes
 * @param blank how to make an object where there is none to change in place
 */
public record Updating(
        Type.Declared type,
        boolean skipNulls,
        Map<String, Value.Read> kept,
        Map<String, Pair> merges,
        Map<String, Flow> fresh,
        Set<String> initial,
        Creation.@Nullable Constructed blank) {
    Stream<Pair> pairs() {
        return Stream.of(
                        kept.values().stream().flatMap(Value::pairs),
                        merges.values().stream(),
                        fresh.values().stream().flatMap(Flow::pairs))
                .flatMap(pairs -> pairs);
    }

    /** Whether the source can leave this value out, other than by its being null. */
    public static boolean mayBeLeftOut(Property property) {
        return Wrapper.wraps(property.type()) || property.presence() != null || property.isEntry();
    }
}
