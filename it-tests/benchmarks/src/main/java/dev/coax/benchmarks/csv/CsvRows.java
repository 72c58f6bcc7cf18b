package dev.coax.benchmarks.csv;

import dev.coax.benchmarks.Timed;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The time to read or write a whole CSV document. A small one is read from memory, and the others from a file. */
public class CsvRows extends Timed {
    @Benchmark
    public void read(Reading state) throws Exception {
        state.pass.run();
    }

    @Benchmark
    public int write(Writing state) {
        state.out.reset();
        state.writer.accept(state.out);
        return state.out.size();
    }

    /** Who reads what. The last workload is the large one, which Coax pulls through a generated connector. */
    @State(Scope.Thread)
    public static class Reading {
        @Param({"small", "large", "text", "quoted", "wide", "log", "untuned", "connector"})
        public String workload = "";

        @Param({"Coax", "Jackson", "Univocity"})
        public String contender = "";

        Shape.Pass pass = () -> {};

        @Setup
        public void prepare(Blackhole results) throws Exception {
            Table<?> table = Table.of(workload, Table.LARGE);
            String reader = workload.equals("connector") && contender.equals("Coax") ? "CoaxConnector" : contender;
            table.check("Coax", reader);
            byte[] bytes = table.bytes("Coax");
            Path file = Files.write(Files.createTempFile("rows", ".csv"), bytes);
            file.toFile().deleteOnExit();
            Callable<InputStream> input =
                    table.isSmall() ? () -> new ByteArrayInputStream(bytes) : () -> Files.newInputStream(file);
            pass = table.shape().reader(reader, input, table.isSmall(), results::consume);
        }
    }

    /** Who writes what. */
    @State(Scope.Thread)
    public static class Writing {
        @Param("large")
        public String workload = "";

        @Param({"Coax", "Jackson", "Univocity"})
        public String contender = "";

        final ByteArrayOutputStream out = new ByteArrayOutputStream();
        Consumer<OutputStream> writer = _ -> {};

        @Setup
        public void prepare() throws Exception {
            Table<?> table = Table.of(workload, Table.LARGE);
            table.check(contender, "Coax");
            writer = table.writer(contender);
        }
    }
}
