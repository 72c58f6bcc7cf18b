package dev.coax.infer.count;

import dev.coax.infer.Addend;
import java.util.List;

/** Arrays. */
final class ArrayGroup extends Group<ArrayGroup> {
    final Tally elements;
    long minLength = Long.MAX_VALUE;
    long maxLength;

    ArrayGroup(Tally elements) {
        this.elements = elements;
    }

    void add(long arrays, long shortest, long longest) {
        count += arrays;
        minLength = Math.min(minLength, shortest);
        maxLength = Math.max(maxLength, longest);
    }

    @Override
    void absorb(ArrayGroup other) {
        add(other.count, other.minLength, other.maxLength);
        elements.absorb(other.elements);
    }

    @Override
    long tidy(Limits limits) {
        return 1 + limits.share(elements.tidy(limits));
    }

    @Override
    List<Tally> parts() {
        return List.of(elements);
    }

    @Override
    Addend freeze(String label, boolean merged) {
        return new Addend.Array(count, label, minLength, maxLength, elements.freeze(), merged);
    }
}
