package dev.coax.benchmarks.infer;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/** Times the contenders on one file, in turns. Every answer is checked against Coax's. */
final class Race {
    enum Contender {
        KIND,
        LABEL,
        SCAN,
        SPARK,
        DUCKDB
    }

    private final Map<Contender, Callable<Boolean>> runs = new EnumMap<>(Contender.class);

    Race(Path file, Peers peers, int threads) throws IOException {
        Inference kind = Inference.by(Equivalence.KIND).threads(threads);
        Inference label = Inference.by(Equivalence.LABEL).threads(threads);
        CountingType type = kind.of(List.of(file)).type();
        Set<String> keys = keys(type);
        long tokens = BareScan.tokens(type);
        BareScan scan = new BareScan(file);
        runs.put(Contender.KIND, () -> kind.of(List.of(file)).type().equals(type));
        runs.put(Contender.LABEL, () -> BareScan.tokens(label.of(List.of(file)).type()) == tokens);
        runs.put(Contender.SCAN, () -> scan.run(threads) == tokens);
        runs.put(Contender.SPARK, () -> Peers.columns(peers.spark, file).equals(keys));
        runs.put(Contender.DUCKDB, () -> peers.duckdb(file).equals(keys));
    }

    /** The seconds of each contender's fastest round. */
    Map<Contender, Double> run(int rounds) throws Exception {
        return Turns.fastest(runs, rounds);
    }

    static Set<String> keys(CountingType type) {
        return type.only(Addend.Rec.class).getFirst().fields().keySet();
    }
}
