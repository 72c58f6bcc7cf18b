package dev.coax.spark.link;

import dev.coax.runtime.CoercionException;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.warehouse.engine.PartRule;
import dev.coax.warehouse.part.Piece;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Finds what breaks a constraint. */
final class Breaches {
    private Breaches() {}

    /** The id of a piece, and why it breaks the constraint. */
    record Breach(long id, String reason) implements Serializable {}

    /**
     * Checks one constraint. One that reads other pieces is a planned query, which the driver runs over streams of them.
     *
     * @param mayFail whether a function that throws is to be overlooked, since it has been given what will be rejected
     */
    static JavaRDD<Breach> of(Warehouses warehouses, int index, IntFunction<JavaRDD<Piece>> kinds, boolean mayFail) {
        PartRule rule = warehouses.get().rules().get(index);
        JavaRDD<Piece> judged = kinds.apply(rule.kind());
        if (rule.isLocal()) {
            return judged.mapPartitions(all -> {
                List<Piece> pieces = Lambdas.stream(all).toList();
                return search(warehouses.get().rules().get(index), _ -> pieces.stream(), mayFail)
                        .iterator();
            });
        }
        // A table that is read again must come in the same order.
        IntFunction<Stream<Piece>> tables = kind -> Lambdas.stream(kinds.apply(kind)
                .mapPartitions(all -> Lambdas.stream(all)
                        .sorted(Comparator.comparingLong(Piece::id))
                        .iterator())
                .toLocalIterator());
        return JavaSparkContext.fromSparkContext(judged.context()).parallelize(search(rule, tables, mayFail));
    }

    private static List<Breach> search(PartRule rule, IntFunction<Stream<Piece>> tables, boolean mayFail) {
        List<Breach> found = new ArrayList<>();
        try {
            rule.search(tables, (id, reason) -> found.add(new Breach(id, reason)));
        } catch (CoercionException e) {
            if (!mayFail) {
                throw e;
            }
        }
        return found;
    }
}
