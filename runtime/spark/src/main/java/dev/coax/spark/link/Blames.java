package dev.coax.spark.link;

import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Piece;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;

/** Joins what has been found wrong with the records at fault. */
final class Blames {
    private Blames() {}

    /** Words one finding. */
    interface Wording<F> extends Serializable {
        Fault of(Parts parts, Piece piece, F finding);
    }

    /** A fault for each finding, whose key is the id of its record. */
    static <F> JavaRDD<Fault> of(
            Warehouses warehouses, Keyed<Long, Piece> pieces, Keyed<Long, F> findings, Wording<F> wording) {
        Lambdas.Fn<F, Long> key = findings.key();
        return findings.items().zipPartitions(pieces.items(), (found, all) -> {
            if (!found.hasNext()) {
                return Collections.emptyIterator();
            }
            Parts parts = warehouses.get();
            Map<Long, List<F>> byRecord = Lambdas.stream(found).collect(Collectors.groupingBy(key));
            return Lambdas.<Piece, Fault>expand(
                    all,
                    (piece, out) -> byRecord.getOrDefault(piece.id(), List.of())
                            .forEach(finding -> out.accept(wording.of(parts, piece, finding))));
        });
    }
}
