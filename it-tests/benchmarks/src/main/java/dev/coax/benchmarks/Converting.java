package dev.coax.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time to convert one message. {@link Compare} checks first that all contenders agree. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Workload.BATCH)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class Converting {
    @Benchmark
    public void read(Contender contender, Reading state, Blackhole results) {
        state.workload.run(contender.mapping, state.inputs, results);
    }

    @Benchmark
    public void write(Contender contender, Writing state, Blackhole results) {
        state.workload.run(contender.mapping, state.inputs, results);
    }

    /** Who converts. */
    @State(Scope.Thread)
    public static class Contender {
        @Param({"CoaxGoals", "CoaxStatic", "MapStructMapping"})
        public String contender = "";

        Mapping mapping = new CoaxGoalsImpl();

        @Setup
        public void choose() {
            mapping = Mapping.named(contender);
        }
    }

    /** Messages, which can be converted again and again. */
    @State(Scope.Thread)
    public static class Reading {
        @Param({
            "READ_PAYMENT",
            "READ_ORDER",
            "READ_LONG_ORDER",
            "COPY_BEAN",
            "COPY_NON_NULL",
            "COPY_TOUR",
            "COPY_LONG_TOUR"
        })
        public Workload workload = Workload.READ_PAYMENT;

        Object[] inputs = {};

        @Setup
        public void prepare() {
            inputs = workload.inputs(workload.messages());
        }
    }

    /** Objects that are new for each batch, because a BigDecimal keeps its text once it has been printed. */
    @State(Scope.Thread)
    public static class Writing {
        @Param({"WRITE_PAYMENT", "WRITE_ORDER", "WRITE_LONG_ORDER"})
        public Workload workload = Workload.WRITE_PAYMENT;

        List<Object> messages = List.of();
        Object[] inputs = {};

        @Setup
        public void prepare() {
            messages = workload.messages();
        }

        @Setup(Level.Invocation)
        public void refresh() {
            inputs = workload.inputs(messages);
        }
    }
}
