package dev.coax.spark.it;

import dev.coax.runtime.InMemoryRepository;
import dev.coax.runtime.Repository;
import dev.coax.spark.Maker;
import dev.coax.spark.Records;
import dev.coax.spark.encode.Packing;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** Data sets for the tests, and a kill at a later stage of a job. */
final class Inputs {
    private Inputs() {}

    /** The messages in three partitions, in order. */
    static <M> Dataset<M> of(List<M> messages, Class<M> type) {
        return of(Cluster.spark(), messages, type);
    }

    static <M> Dataset<M> of(SparkSession spark, List<M> messages, Class<M> type) {
        List<byte[]> packed = messages.stream().map(Packing.PACKER::pack).toList();
        return spark.createDataset(
                Cluster.context()
                        .parallelize(packed, 3)
                        .map(Packing.PACKER::<M>read)
                        .rdd(),
                Records.encoder(type));
    }

    static <M> Repository<M> local(List<M> messages) {
        Repository<M> repository = InMemoryRepository.withoutIds();
        repository.push(messages);
        return repository;
    }

    /** Kills the executor that first runs this in a stage at least so many after the present one. */
    static Maker<Boolean> killAfter(int stages, Kill kill) {
        int now = Cluster.context()
                .parallelize(List.of(0), 1)
                .map(_ -> TaskContext.get().stageId())
                .first();
        return () -> {
            if (TaskContext.get() != null && TaskContext.get().stageId() >= now + stages) {
                kill.maybe();
            }
            return true;
        };
    }
}
