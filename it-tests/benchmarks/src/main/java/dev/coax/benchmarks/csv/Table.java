package dev.coax.benchmarks.csv;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rows of a workload, and the check that a contender reads or writes exactly them. */
record Table<D>(Shape<?, ?, D> shape, List<D> rows) {
    static final int LARGE = 50_000;

    /** The workload of this name, with this many rows unless it is small. */
    static Table<?> of(String workload, int large) {
        return switch (workload) {
            case "small" -> sampled(Sales.shape(), 10);
            case "large", "connector" -> sampled(Sales.shape(), large);
            case "text" -> sampled(People.shape(), large);
            case "quoted" -> sampled(Reviews.shape(), large / 2);
            case "wide" -> sampled(Readings.shape(), large / 2);
            case "log" -> sampled(Events.shape(), large / 2);
            case "untuned" -> sampled(Parcels.shape(), large / 2);
            default -> throw new IllegalArgumentException(workload);
        };
    }

    private static <D> Table<D> sampled(Shape<?, ?, D> shape, int count) {
        Random random = new Random(1);
        return new Table<>(
                shape,
                Stream.generate(() -> shape.sample().apply(random)).limit(count).toList());
    }

    boolean isSmall() {
        return rows.size() <= 10;
    }

    Consumer<OutputStream> writer(String contender) {
        BiConsumer<List<D>, OutputStream> writer = shape.writer(contender);
        return out -> writer.accept(rows, out);
    }

    byte[] bytes(String contender) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writer(contender).accept(out);
        return out.toByteArray();
    }

    void check(String writer, String reader) throws Exception {
        byte[] bytes = bytes(writer);
        List<Object> found = new ArrayList<>();
        shape.reader(reader, () -> new ByteArrayInputStream(bytes), isSmall(), found::add)
                .run();
        if (!found.equals(rows)) {
            throw new IllegalStateException(reader + " reads other rows than " + writer + " was given");
        }
    }
}
