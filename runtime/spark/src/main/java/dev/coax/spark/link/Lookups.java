package dev.coax.spark.link;

import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.part.Piece;
import java.io.Serializable;
import java.util.function.BiFunction;
import org.apache.spark.api.java.JavaRDD;

/** Replaces the ids that items hold by what those stand for, with two joins. */
final class Lookups {
    private Lookups() {}

    /** Makes an item anew, given what each of its ids stands for. */
    interface Renewal<T, R> extends BiFunction<T, long[], R>, Serializable {}

    /** One id of an item, and later what it stands for. */
    private record Slot(long item, int index, long value) {}

    /** The items, in their partitions. An id that stands for nothing, or is {@link Piece#NONE}, stays. */
    static <T, R> JavaRDD<R> replace(
            Shuffles shuffles,
            Keyed<Long, T> items,
            Lambdas.Fn<T, long[]> ids,
            Keyed<Long, Edge> meanings,
            Renewal<T, R> renewal) {
        Lambdas.Fn<T, Long> key = items.key();
        JavaRDD<Slot> asked = Lambdas.expand(items.items(), (item, out) -> {
            long[] own = ids.apply(item);
            for (int i = 0; i < own.length; i++) {
                if (own[i] != Piece.NONE) {
                    out.accept(new Slot(key.apply(item), i, own[i]));
                }
            }
        });
        JavaRDD<Slot> answered = shuffles.by(asked, Slot::value)
                .join(
                        meanings,
                        (slot, found, out) ->
                                found.forEach(each -> out.accept(new Slot(slot.item(), slot.index(), each.to()))));
        return items.join(shuffles.by(answered, Slot::item), (item, slots, out) -> {
            long[] values = ids.apply(item).clone();
            slots.forEach(slot -> values[slot.index()] = slot.value());
            out.accept(renewal.apply(item, values));
        });
    }
}
