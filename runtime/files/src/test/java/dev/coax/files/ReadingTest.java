package dev.coax.files;

import static dev.coax.files.Checks.all;
import static dev.coax.files.Checks.gzip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.files.Shop.CustomerLine;
import dev.coax.runtime.CoercionException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingTest {
    private static final CustomerLine ADA = new CustomerLine(1L, "Ada");
    private static final CustomerLine BOB = new CustomerLine(2L, "Bob");

    private final Lines<CustomerLine> format = Shop.customerLines();

    @TempDir
    Path folder;

    @Test
    void readsEveryGzipMemberOfAStreamThatNeverHasBytesReady() throws IOException {
        InputStream slow = new FilterInputStream(new ByteArrayInputStream(gzip("1|Ada\n", "2|Bob\n"))) {
            @Override
            public int available() {
                return 0;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return in.read(into, offset, Math.min(length, 3));
            }
        };
        assertThat(format.stream(slow, "body")).containsExactly(ADA, BOB);
    }

    @Test
    void refusesGzipThatIsCutOffAnywhereButBetweenMembers() throws IOException {
        byte[] whole = gzip("1|Ada\n", "2|Bob\n");
        for (int length = 2; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            if (length != gzip("1|Ada\n").length) {
                assertThatThrownBy(() -> all(format.source("body", () -> new ByteArrayInputStream(cut))))
                        .as("%d bytes", length)
                        .isInstanceOf(CoercionException.class)
                        .hasMessageStartingWith("body: The gzip data");
            }
        }
    }

    @Test
    void refusesAGzipFileThatIsCutOffBeforeItsFirstByte() throws IOException {
        Path empty = Files.createFile(folder.resolve("c.gz"));
        assertThatThrownBy(() -> all(format.file(empty))).hasMessage(empty + ": The gzip data is cut off");
        format.file(empty).push(List.of(ADA));
        assertThat(all(format.file(empty))).containsExactly(ADA);
    }

    @Test
    void refusesGzipWithAWrongChecksum() throws IOException {
        byte[] bytes = gzip("1|Ada\n");
        bytes[bytes.length - 6]++;
        assertThatThrownBy(() -> format.read(bytes)).hasMessageContaining("after line 1 is damaged");
    }

    @Test
    void namesAFileThatCannotBeRead() {
        assertThatThrownBy(() -> all(format.file(folder.resolve("none"))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessage("Cannot read " + folder.resolve("none") + ": there is no such file or folder");
        assertThatThrownBy(() -> all(format.file(folder))).hasMessageStartingWith("Cannot read " + folder + ": ");
    }

    @Test
    void namesTheCauseOfAStreamsFailure() {
        StreamRepository<CustomerLine> broken = format.source("body", () -> {
            throw new IOException("closed", new IOException("Connection reset"));
        });
        assertThatThrownBy(() -> all(broken)).hasMessage("Cannot read body: closed: Connection reset");
    }

    @Test
    void keepsFailingAfterAFailureOrAnEarlyClose() {
        Iterator<CustomerLine> failed =
                format.stream(text("bad\n2|Bob\n"), "body").iterator();
        for (int i = 0; i < 2; i++) {
            assertThatThrownBy(failed::hasNext).hasMessage("body, line 1: The line is bad");
        }
        Stream<CustomerLine> stream = format.stream(text("1|Ada\n2|Bob\n"), "body");
        Iterator<CustomerLine> closed = stream.iterator();
        assertThat(closed.next()).isEqualTo(ADA);
        stream.close();
        assertThatThrownBy(closed::hasNext).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void closesAStreamThatWasNeverRead() {
        AtomicInteger closes = new AtomicInteger();
        InputStream body = new FilterInputStream(text("1|Ada\n")) {
            @Override
            public void close() {
                closes.incrementAndGet();
            }
        };
        format.stream(body, "body").close();
        assertThat(closes).hasValue(1);
    }

    @Test
    void readsExactlyOne() {
        assertThat(format.read(format.write(ADA))).isEqualTo(ADA);
        assertThatThrownBy(() -> format.read(new byte[0])).hasMessageEndingWith("There is no CustomerLine");
        assertThatThrownBy(() -> format.read(text("1|Ada\n2|Bob\n"), "body"))
                .hasMessage("body: There is more than one CustomerLine");
    }

    @Test
    void givesTheProblemsOfAConversionTheirPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("c"), "1|Ada\n2|Bob\n");
        Function<CustomerLine, String> picky = line -> {
            if (line.id() == 2) {
                throw new IllegalArgumentException("not welcome");
            }
            return line.name();
        };
        try (Stream<String> names = format.file(file).pull(picky)) {
            assertThatThrownBy(names::toList).hasMessage(file + ", line 2: the CustomerLine was refused: not welcome");
        }
    }

    @Test
    void readsTheMatchingFilesOfAFolderInOrder() throws IOException {
        Files.writeString(folder.resolve("b.txt"), "2|Bob\n");
        Files.write(folder.resolve("a.TXT"), gzip("1|Ada\n"));
        Files.writeString(folder.resolve("._a.txt"), "bad\n");
        Files.writeString(folder.resolve("notes"), "bad\n");
        StreamRepository<CustomerLine> customers = Folder.at(folder).files("*.txt", format);
        assertThat(all(customers)).containsExactly(ADA, BOB);
        assertThat(customers.pullId(List.of("2", "3"))).containsExactly(BOB);
        assertThatThrownBy(() -> all(Folder.at(folder).files("*.csv", format)))
                .hasMessageEndingWith("*.csv: no file has such a name");
    }

    @Test
    void looksUpALargeFileInOneScanAndFollowsItsChanges() {
        FileRepository<CustomerLine> file = format.file(folder.resolve("c"));
        file.replace(Stream.iterate(1L, id -> id <= 200_000, id -> id + 1).map(id -> new CustomerLine(id, "n" + id)));
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            long id = 1L + random.nextInt(200_000);
            assertThat(file.pullId(List.of("" + id, "0", "" + id))).containsExactly(new CustomerLine(id, "n" + id));
        }
        assertThat(format.scans).hasValue(1);
        format.file(folder.resolve("c")).replace(Stream.of(ADA));
        assertThat(file.pullId(List.of("1", "2"))).containsExactly(ADA);
    }

    private static InputStream text(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
