package dev.coax.processor.model.plan;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value's way from one declared type to another: unwrapped, converted, then defaulted, checked or wrapped.
 *
 * @param orElse what stands in for an absent value
 */
public record Flow(Type source, Type target, Pair pair, Value.@Nullable Literal orElse) {
    /** Whether an absent value is a problem. */
    public boolean isRequired() {
        return Wrapper.isRequired(target);
    }

    public Stream<Pair> pairs() {
        return orElse == null
                ? Stream.of(pair)
                : Stream.concat(Stream.of(pair), orElse.flow().pairs());
    }
}
