package dev.coax.benchmarks.infer;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The floor: reads every token with jackson-core and does nothing with it. It is told where lines end for free. */
final class BareScan {
    private static final JsonFactory PARSERS = new JsonFactory();
    private static final int BLOCK = 256 * 1024;

    private final Path file;
    private final List<Long> cuts = new ArrayList<>(List.of(0L));
    private int longest;

    BareScan(Path file) throws IOException {
        this.file = file;
        long size = Files.size(file);
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            for (long at = 0; at < size; cuts.add(at)) {
                int length = in.readNBytes(BLOCK).length;
                for (int next = 0; next != '\n' && at + length < size; length++) {
                    next = in.read();
                }
                longest = Math.max(longest, length);
                at += length;
            }
        }
    }

    /** Returns how many tokens there are. */
    long run(int threads) {
        AtomicInteger next = new AtomicInteger();
        return IntStream.range(0, threads).parallel().mapToLong(_ -> work(next)).sum();
    }

    private long work(AtomicInteger next) {
        ByteBuffer buffer = ByteBuffer.allocate(longest);
        long tokens = 0;
        try (FileChannel channel = FileChannel.open(file)) {
            for (int block; (block = next.getAndIncrement()) < cuts.size() - 1; ) {
                long from = cuts.get(block);
                buffer.clear().limit((int) (cuts.get(block + 1) - from));
                while (buffer.hasRemaining()) {
                    channel.read(buffer, from + buffer.position());
                }
                tokens += tokens(buffer.array(), buffer.limit());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return tokens;
    }

    private static long tokens(byte[] bytes, int length) {
        long tokens = 0;
        try (JsonParser parser = PARSERS.createParser(ObjectReadContext.empty(), bytes, 0, length)) {
            while (parser.nextToken() != null) {
                tokens++;
            }
        }
        return tokens;
    }

    /** How many tokens the values of a type have. */
    static long tokens(CountingType type) {
        long tokens = 0;
        for (Addend addend : type.addends()) {
            tokens += switch (addend) {
                case Addend.Array arrays -> 2 * arrays.count() + tokens(arrays.elements());
                case Addend.Dictionary maps -> 2 * maps.count() + maps.values().count() + tokens(maps.values());
                case Addend.Rec records ->
                    2 * records.count()
                            + records.fields().values().stream()
                                    .mapToLong(field -> field.count() + tokens(field))
                                    .sum();
                default -> addend.count();
            };
        }
        return tokens;
    }
}
