package dev.coax.infer;

import dev.coax.infer.count.Limits;
import dev.coax.infer.count.Types;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * The type of all the values at one place: a union of addends, each with a count. With none it is {@code 0}, the type
 * of the elements of empty arrays.
 *
 * @param addends in the order null, booleans, numbers, strings, arrays, and then records by their keys
 */
public record CountingType(List<Addend> addends) {
    public CountingType {
        addends = addends.size() < 2
                ? List.copyOf(addends)
                : addends.stream().sorted(CountingType::compare).toList();
    }

    /** How many values there were. */
    public long count() {
        long count = 0;
        for (Addend addend : addends) {
            count += addend.count();
        }
        return count;
    }

    /** The addends of one kind, such as {@code Addend.Rec.class}. */
    public <A extends Addend> List<A> only(Class<A> kind) {
        return addends.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The type of the values of all these. Addends of one kind and label become one; nothing is coarsened. */
    public static CountingType merge(Collection<CountingType> types) {
        return Types.merge(types, Limits.NONE);
    }

    /** The type of the values of both. */
    public CountingType merge(CountingType other) {
        return merge(List.of(this, other));
    }

    /** The type that {@link Equivalence#KIND} gives the same values. */
    public CountingType byKind() {
        return Types.byKind(this, Limits.NONE);
    }

    /** The plain type, on one line: {@code {text: Null^1 + [Str^4]^2}^4}. A map is {@code {*: Num^9}^2}. */
    @Override
    public String toString() {
        return Notation.of(this);
    }

    private static int compare(Addend one, Addend other) {
        if (one instanceof Addend.Array first && other instanceof Addend.Array second) {
            int order = Long.compare(first.minLength(), second.minLength());
            return order != 0 ? order : first.label().compareTo(second.label());
        }
        if (one instanceof Addend.Rec first && other instanceof Addend.Rec second) {
            int order = Arrays.compare(keys(first), keys(second));
            return order != 0 ? order : first.label().compareTo(second.label());
        }
        return rank(one) - rank(other);
    }

    private static String[] keys(Addend.Rec records) {
        return records.fields().keySet().toArray(String[]::new);
    }

    private static int rank(Addend addend) {
        return switch (addend) {
            case Addend.Null _ -> 0;
            case Addend.Bool _ -> 1;
            case Addend.Num _ -> 2;
            case Addend.Str _ -> 3;
            case Addend.Array _ -> 4;
            case Addend.Rec _ -> 5;
            case Addend.Dictionary _ -> 6;
        };
    }
}
