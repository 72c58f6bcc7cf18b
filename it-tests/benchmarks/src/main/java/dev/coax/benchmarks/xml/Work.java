package dev.coax.benchmarks.xml;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A contender's passes over some objects, which are first checked to come back equal, to and from Coax. */
final class Work<D> {
    /** How many different small messages take turns. */
    static final int SMALL = 256;

    /** How many messages a file has. */
    static final int LARGE = 10_000;

    final Path file;
    private final List<D> objects;
    private final List<byte[]> documents = new ArrayList<>();
    private final Contender<D> contender;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int turn;

    private Work(Shape<?, D, ?> shape, List<D> objects, String name) throws Exception {
        this.objects = objects;
        this.contender = shape.contender(name);
        this.file = Files.createTempFile("elements", ".xml");
        file.toFile().deleteOnExit();
        // So that only the contender's code is warmed up, most of the check is on a few objects.
        Contender<D> coax = shape.contender("Coax");
        List<D> few = objects.subList(0, 8);
        for (D object : few) {
            check(object, contender.read(coax.write(object)));
            check(object, coax.read(contender.write(object)));
        }
        check(few, through(contender, few, coax));
        check(objects, through(coax, objects, contender));
        for (D object : objects.subList(0, Math.min(SMALL, objects.size()))) {
            documents.add(coax.write(object));
        }
    }

    static Work<?> of(String workload, String contender, int count) throws Exception {
        return switch (workload) {
            case "orders" -> new Work<>(Orders.shape(), Orders.samples(count), contender);
            case "statements" -> new Work<>(Statements.shape(), Statements.samples(count), contender);
            case "books" -> new Work<>(Books.shape(), Books.samples(count), contender);
            default -> throw new IllegalArgumentException("No workload is named " + workload);
        };
    }

    private List<D> through(Contender<D> writer, List<D> written, Contender<D> reader) throws Exception {
        try (OutputStream bytes = Files.newOutputStream(file)) {
            writer.writeAll(written, bytes);
        }
        List<D> read = new ArrayList<>();
        reader.readAll(file, read::add);
        return read;
    }

    static void check(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new IllegalStateException("The contenders disagree");
        }
    }

    byte[] nextDocument() {
        return documents.get(turn++ & (SMALL - 1));
    }

    Object readOne() throws Exception {
        return contender.read(nextDocument());
    }

    byte[] writeOne() throws Exception {
        return contender.write(objects.get(turn++ & (SMALL - 1)));
    }

    void readAll(Consumer<Object> results) throws Exception {
        contender.readAll(file, results);
    }

    int writeAll() throws Exception {
        out.reset();
        contender.writeAll(objects, out);
        return out.size();
    }
}
