package dev.coax.benchmarks.json;

import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.Timed;
import dev.coax.benchmarks.Wire;
import dev.coax.benchmarks.Wire_OrderDtoCoercions;
import dev.coax.json.Json;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;

/** The time for each message of a large file, from the file to domain objects on the caller's thread, or back. */
@OperationsPerInvocation(JsonFiles.MESSAGES)
public class JsonFiles extends Timed {
    static final int MESSAGES = 30_000;

    private static final int BUFFER = 64 << 10;

    @Benchmark
    public void lines(Lines file, Blackhole results) throws IOException {
        file.read(results::consume);
    }

    @Benchmark
    public void orders(OtherLayouts file, Blackhole results) throws IOException {
        file.read(results::consume);
    }

    @Benchmark
    public void write(Writing state) throws IOException {
        state.write(OutputStream.nullOutputStream());
    }

    /** A file of messages that all differ. */
    @State(Scope.Thread)
    public abstract static class Reading {
        int count = MESSAGES;

        private Path file = Path.of("");
        private Shape<?, ?> shape = Shape.order();
        private String contender = "";
        private boolean isGzip;
        private boolean isArray;

        void prepare(Shape<?, ?> shape, String contender, boolean isGzip, boolean isArray) throws IOException {
            this.shape = shape;
            this.contender = contender;
            this.isGzip = isGzip;
            this.isArray = isArray;
            file = Files.createTempFile("coax", ".json");
            List<byte[]> documents = shape.documents().limit(count).toList();
            try (OutputStream raw = Files.newOutputStream(file);
                    OutputStream out = new BufferedOutputStream(isGzip ? new GZIPOutputStream(raw) : raw)) {
                String before = isArray ? "{\"version\":1,\"orders\":[" : "";
                for (byte[] document : documents) {
                    out.write(before.getBytes(StandardCharsets.UTF_8));
                    out.write(document);
                    before = isArray ? ",\n" : "\n";
                }
                out.write((isArray ? "]}" : "\n").getBytes(StandardCharsets.UTF_8));
            }
            List<Object> results = new ArrayList<>();
            read(results::add);
            Shape.check(contender, results, shape.expected(documents));
        }

        void read(Consumer<Object> results) throws IOException {
            if (contender.equals("MapStruct")) {
                iterate(shape, results);
            } else {
                try (Stream<?> all = pull(shape)) {
                    all.forEach(results);
                }
            }
        }

        private <M> Stream<?> pull(Shape<M, ?> shape) {
            if (contender.equals("CoaxConnector")) {
                return new OrdersImpl(Json.lines(Wire.OrderDto.class).file(file))
                        .orders()
                        .pull();
            }
            Json<M> format = isArray ? Json.array(shape.type()).at("/orders") : Json.lines(shape.type());
            return (contender.equals("CoaxFastjson2") ? format.fastjson2() : format)
                    .file(file)
                    .pull(shape.coax());
        }

        private <M> void iterate(Shape<M, ?> shape, Consumer<Object> results) throws IOException {
            ObjectReader reader = Shape.JACKSON.readerFor(shape.type());
            try (InputStream raw = Files.newInputStream(file);
                    JsonParser parser = reader.createParser(isGzip ? new GZIPInputStream(raw, BUFFER) : raw)) {
                if (isArray) {
                    while (!"orders".equals(parser.nextName())) {
                        // The member before it is a scalar.
                    }
                    parser.nextToken();
                    parser.clearCurrentToken();
                }
                MappingIterator<M> messages = reader.readValues(parser);
                while (messages.hasNextValue()) {
                    results.accept(shape.mapStruct().apply(messages.nextValue()));
                }
            }
        }

        @TearDown
        public void delete() throws IOException {
            Files.delete(file);
        }
    }

    /** JSON Lines. */
    public static class Lines extends Reading {
        @Param({"Order", "Ticket", "Shipment"})
        public String workload = "";

        @Param({"Coax", "CoaxFastjson2", "MapStruct"})
        public String contender = "";

        @Setup
        public void prepare() throws IOException {
            prepare(Shape.named(workload), contender, false, false);
        }
    }

    /** Orders as gzipped JSON Lines, as an array under a pointer, and as JSON Lines under a connector. */
    public static class OtherLayouts extends Reading {
        @Param({"Gzip", "Array", "Connector"})
        public String workload = "";

        @Param({"Coax", "MapStruct"})
        public String contender = "";

        @Setup
        public void prepare() throws IOException {
            String who = contender.equals("Coax") && workload.equals("Connector") ? "CoaxConnector" : contender;
            prepare(Shape.order(), who, workload.equals("Gzip"), workload.equals("Array"));
        }
    }

    /** Orders to write as JSON Lines. The bytes go nowhere, so that the disk is not what is timed. */
    @State(Scope.Thread)
    public static class Writing {
        @Param("Order")
        public String workload = "";

        @Param({"Coax", "MapStruct"})
        public String contender = "";

        int count = MESSAGES;
        private List<Domain.Order> orders = List.of();

        @Setup
        public void prepare() throws IOException {
            Shape<Wire.OrderDto, Domain.Order> shape = Shape.order();
            orders = shape.expected(shape.documents().limit(count).toList());
            ByteArrayOutputStream written = new ByteArrayOutputStream();
            write(written);
            List<byte[]> lines = written.toString(StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.getBytes(StandardCharsets.UTF_8))
                    .toList();
            Shape.check(contender, shape.expected(lines), orders);
        }

        void write(OutputStream out) {
            if (contender.equals("Coax")) {
                Json.lines(Wire.OrderDto.class).write(orders.stream().map(Wire_OrderDtoCoercions::fromOrder), out);
                return;
            }
            try (SequenceWriter lines = Shape.JACKSON
                    .writerFor(Wire.OrderDto.class)
                    .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                    .withRootValueSeparator("\n")
                    .writeValues(out)) {
                orders.forEach(order -> lines.write(Shape.MAPSTRUCT.writeOrder(order)));
            }
        }
    }
}
