package dev.coax.infer;

import java.util.List;

/**
 * The type of all the values at one place: a union of addends, each with a count. With none it is {@code 0}, the type
 * of the elements of empty arrays.
 *
 * @param addends in the order null, booleans, numbers, strings, arrays, and then records by their keys
 */
public record CountingType(List<Addend> addends) {
    public CountingType {
        addends = List.copyOf(addends);
    }

    /** How many values there were. */
    public long count() {
        return addends.stream().mapToLong(Addend::count).sum();
    }

    /** The addends of one kind, such as {@code Addend.Rec.class}. */
    public <A extends Addend> List<A> only(Class<A> kind) {
        return addends.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
