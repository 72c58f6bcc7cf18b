package dev.coax.spark.link;

import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import dev.coax.spark.shuffle.Numbered;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.Rejected;
import dev.coax.warehouse.engine.PartRule;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.part.Fault;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;

/** One landing of a warehouse on Spark, from the sources to entities in which every constraint holds. */
public final class Linking {
    private final Warehouses warehouses;
    private final Shuffles shuffles;
    private final Rejections rejections;
    private final boolean rejects;
    private final Shards shards;

    /** Lands, links, merges and checks. Unless it rejects, a bad record is an error. */
    public Linking(Warehouses warehouses, List<Numbered> sources, boolean rejects, Limits limits) {
        this.warehouses = warehouses;
        this.rejects = rejects;
        shuffles = Shuffles.of(sources);
        Landings landed = new Landings(warehouses, sources, shuffles);
        rejections = new Rejections(warehouses, shuffles, landed.pieces, limits);
        shards = merge(new Congruence(warehouses, shuffles, limits), rejections.add(faultsOf(landed)));
    }

    private JavaRDD<Fault> faultsOf(Landings landed) {
        JavaRDD<Fault> faults = landed.faults;
        List<PartRule> rules = warehouses.get().rules();
        for (int rule = 0; rule < rules.size(); rule++) {
            if (rules.get(rule).isForRecords()) {
                JavaRDD<Breaches.Breach> breaches = Breaches.of(
                        warehouses, rule, kind -> landed.pieces.items().filter(piece -> piece.kind() == kind), false);
                faults = faults.union(Blames.of(
                        warehouses,
                        landed.pieces,
                        shuffles.by(breaches, Breaches.Breach::id),
                        (parts, piece, breach) -> parts.breach(piece, breach.reason())));
            }
        }
        return faults;
    }

    private Shards merge(Congruence congruence, boolean hasLandedBadly) {
        boolean hasFaults = hasLandedBadly;
        for (int round = 1; ; round++) {
            if (hasFaults && !rejects) {
                throw rejections.halt(List.of());
            }
            if (round > Parts.MOST_ROUNDS) {
                throw rejections.halt(List.of(Parts.ENDLESS));
            }
            if (hasFaults) {
                rejections.cascade();
            }
            Shards merged = new Shards(warehouses, shuffles, congruence.link(rejections.live()));
            if (!merged.isSound()) {
                merged.checkConflicts();
            }
            hasFaults = check(merged);
            if (!hasFaults) {
                return merged;
            }
        }
    }

    /** Notes the faults of the entities, and tells whether there are any. */
    private boolean check(Shards merged) {
        boolean lacksValues = !merged.isSound() && rejections.add(merged.read(shard -> shard.lacking().stream()));
        boolean hasFaults = lacksValues;
        List<PartRule> rules = warehouses.get().rules();
        for (int rule = 0; rule < rules.size(); rule++) {
            hasFaults |= rejections.add(merged.breaking(rule, rules.get(rule).kind(), lacksValues));
        }
        return hasFaults;
    }

    /** The entities. */
    public Shards shards() {
        return shards;
    }

    /** What the function makes of each record that was left out. */
    public <R> JavaRDD<R> rejected(Lambdas.Fn<Rejected, R> report) {
        return rejections.rejected(report);
    }
}
