package dev.coax.json;

import static dev.coax.json.Checks.all;
import static dev.coax.json.Checks.failure;
import static dev.coax.json.Checks.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class LinesTest {
    record Item(int id) {}

    private static final Json<Item> LINES = Json.lines(Item.class);
    private static final int MANY = 100_000;

    private static String lines(int count, String end) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(id -> "{'id':" + id + "}" + end)
                .collect(Collectors.joining());
    }

    @Test
    void filesAsPeopleSaveThem() {
        String text = "\uFEFF{'id':1}\r\n\r\n \t\n  {'id':2} \r\uFEFF{'id':3}\n\uFEFF\n{'id':4}";
        assertThat(all(LINES, text)).extracting(Item::id).containsExactly(1, 2, 3, 4);
        assertThat(all(LINES.fastjson2(), text)).isEqualTo(all(LINES, text));
        assertThat(all(LINES, "")).isEmpty();
        assertThat(all(Json.lines(Long.class), "1\n2\n3")).containsExactly(1L, 2L, 3L);
        assertThat(all(Json.lines(String.class), "'a'\n'b'")).containsExactly("a", "b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {~'id':2~}       | line 2, column 2: The value does not end on its line
            {'id':2~{'id':3} | line 2, column 8: The value does not end on its line
            {'id':2}{'id':3} | line 2, column 9: Another value follows on the same line
            {'id':2},        | line 2, column 9: The JSON is malformed
            [~{'id':2}~]     | line 2, column 1: There is an array in place of one message (see Json.array)
            null             | line 2, column 1: There is null
            ` {'id':2.5}`    | line 2, column 8, id: 2.5 does not fit an int exactly
            """)
    void badLinesSayWhy(String line, String words) {
        assertThat(failure(() -> all(LINES, "{'id':1}\n" + line.replace('~', '\n'))))
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aFailureComesAfterTheMessagesBeforeItWithItsTrueLine(String end) {
        Random sizes = new Random(1);
        InputStream uneven = new ByteArrayInputStream(json(lines(MANY, end) + "{'id':0.5}" + end + lines(MANY, end))) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + sizes.nextInt(3000)));
            }
        };
        List<Integer> ids = new ArrayList<>();
        try (Stream<Integer> read = LINES.stream(uneven, "in", Item::id)) {
            assertThat(failure(() -> read.forEach(ids::add))).hasMessageStartingWith("in, line 100001, column 7, id");
        }
        assertThat(ids).isEqualTo(IntStream.rangeClosed(1, MANY).boxed().toList());
    }

    @Test
    void aConvertersFailureNamesItsLine() {
        InputStream bytes = new ByteArrayInputStream(json(lines(MANY, "\n\n")));
        try (Stream<Integer> read = LINES.stream(bytes, "in", item -> 1 / (item.id() - 90_000))) {
            assertThat(failure(read::toList)).hasMessageStartingWith("in, line 179999: ");
        }
    }

    @Test
    void onlyALargeInputIsConvertedOnOtherThreads() {
        assertThat(threads(1000)).containsExactly(Thread.currentThread());
        assertThat(threads(MANY).stream().anyMatch(thread -> thread != Thread.currentThread() && thread.isDaemon()))
                .isEqualTo(Runtime.getRuntime().availableProcessors() > 1);
    }

    private static Set<Thread> threads(int count) {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        InputStream bytes = new ByteArrayInputStream(json(lines(count, "\n")));
        try (Stream<Boolean> read = LINES.stream(bytes, "in", item -> threads.add(Thread.currentThread()))) {
            assertThat(read.toList()).hasSize(count);
        }
        return threads;
    }

    @Test
    void aLiveStreamGivesEachMessageAsItArrives() throws IOException {
        Pipe pipe = Pipe.open();
        InputStream source = Channels.newInputStream(pipe.source());
        try (Pipe.SinkChannel sink = pipe.sink();
                Stream<Item> read = LINES.stream(source, "in")) {
            Iterator<Item> items = read.iterator();
            // Enough for the workers to take over.
            for (int id = 0; id < 500; id++) {
                sink.write(ByteBuffer.wrap(json("{'id':" + id + "}" + " ".repeat(1000) + "\n")));
                assertThat(items.next()).isEqualTo(new Item(id));
            }
        }
    }

    @Test
    void readingAheadIsBounded() throws InterruptedException {
        Endless endless = new Endless("{'id':1}\n");
        int taken = MANY;
        try (Stream<Item> read = LINES.stream(endless, "in")) {
            assertThat(read.limit(taken).toList()).hasSize(taken);
            Thread.sleep(300);
        }
        long window = (4L * Runtime.getRuntime().availableProcessors() + 2) * Blocks.FULL_SIZE;
        assertThat(endless.count.get()).isLessThan(9L * taken + window);
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThat(failure(() -> LINES.maxLength(1000).read(new Endless("{'id':1} "), "in")))
                .hasMessageStartingWith("in, line 1: The line has more than 1048576 bytes");
    }

    private static final class Endless extends InputStream {
        final AtomicLong count = new AtomicLong();
        private final byte[] text;

        Endless(String text) {
            this.text = json(text);
        }

        @Override
        public int read() {
            return text[(int) (count.getAndIncrement() % text.length)];
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            for (int i = 0; i < length; i++) {
                into[offset + i] = (byte) read();
            }
            return length;
        }
    }
}
