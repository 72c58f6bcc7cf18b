package dev.coax.files;

import static dev.coax.files.Checks.all;
import static dev.coax.files.Checks.namesIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Identifier;
import dev.coax.files.Shop.CustomerLine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    private static final CustomerLine UNWRITABLE = named("two\nlines");

    private final Lines<CustomerLine> format = Shop.customerLines();

    @TempDir
    Path folder;

    private Path path;

    @BeforeEach
    void writeAda() throws IOException {
        path = Files.writeString(folder.resolve("c"), "7|Ada\n");
    }

    @Test
    void addsMessagesAndNumbersThoseWithNoId() {
        assertThat(format.file(path).pushId(List.of(named("Bob"), new CustomerLine(8L, "Cy"))))
                .containsExactly("9", "8");
        assertThat(path).hasContent("7|Ada\n9|Bob\n8|Cy\n");
    }

    @Test
    void refusesAnIdThatIsTaken() throws IOException {
        assertThatThrownBy(() -> format.file(path).push(List.of(named("Bob"), new CustomerLine(7L, "Cy"))))
                .hasMessage(path + ", message 2: \"7\" is already the id of another message");
        assertUnchanged();
    }

    @Test
    void leavesTheOldFileUntilTheNewOneIsComplete() throws IOException {
        Stream<CustomerLine> failing =
                IntStream.range(0, 50_000).mapToObj(i -> i < 49_999 ? named("n" + i) : UNWRITABLE);
        assertThatThrownBy(() -> format.file(path).replace(failing))
                .hasMessageContaining("message 50000")
                .hasMessageEndingWith("has a line break");
        assertUnchanged();
    }

    @Test
    void replacesAFileByItsOwnMessages() {
        FileRepository<CustomerLine> file = format.file(path);
        try (Stream<CustomerLine> old = file.pull()) {
            file.replace(old.map(line -> new CustomerLine(line.id(), line.name() + "!")));
        }
        assertThat(path).hasContent("7|Ada!\n");
    }

    @Test
    void startsEmptyWhenReplacing() {
        FileRepository<CustomerLine> file = format.file(path).replacing();
        assertThat(all(file)).isEmpty();
        assertThatThrownBy(() -> file.push(List.of(UNWRITABLE))).hasMessageContaining("line break");
        file.push(List.of(named("Bob")));
        file.push(List.of(named("Cy")));
        assertThat(path).hasContent("1|Bob\n2|Cy\n");
    }

    @Test
    void keepsGzipWhateverTheName() throws IOException {
        Files.write(path, Checks.gzip("7|Ada\n"));
        format.file(path).push(List.of(named("Bob")));
        assertThat(Files.readAllBytes(path)).startsWith(0x1f, 0x8b);
        assertThat(all(format.file(path))).extracting(CustomerLine::name).containsExactly("Ada", "Bob");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsPermissionsAndLinks() throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), path);
        format.file(link).push(List.of(named("Bob")));
        assertThat(link).isSymbolicLink();
        assertThat(path).hasContent("7|Ada\n8|Bob\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void copiesAFileOnceForATransaction() {
        Folder home = Folder.at(folder);
        FileRepository<CustomerLine> file = home.file("c", format);
        home.inTransaction(() -> {
            file.push(List.of(named("Bob")));
            file.push(List.of(named("Cy")));
            assertThat(path).hasContent("7|Ada\n");
        });
        assertThat(path).hasContent("7|Ada\n8|Bob\n9|Cy\n");
        assertThat(format.merges).hasValue(1);
    }

    @Test
    void failsATransactionWhoseFailedPushWasCaught() throws IOException {
        Folder home = Folder.at(folder);
        assertThatThrownBy(() -> home.inTransaction(() -> {
                    home.file("other", format).push(List.of(named("Bob")));
                    assertThatThrownBy(() -> home.file("c", format).push(List.of(named("Cy"), UNWRITABLE)))
                            .hasMessageContaining("line break");
                }))
                .hasMessageContaining("has failed, and with it this transaction");
        assertUnchanged();
    }

    @Test
    void neverGivesOneIdTwiceThroughTwoRepositoriesOfAFile() throws IOException {
        Folder home = Folder.at(folder);
        assertThatThrownBy(() -> home.inTransaction(() -> {
                    home.file("c", format).push(List.of(named("Bob")));
                    home.file("c", format).push(List.of(named("Cy")));
                }))
                .hasMessageContaining("another repository");
        assertUnchanged();
    }

    @Test
    void refusesToLoseAnotherWritersChange() {
        Folder home = Folder.at(folder);
        assertThatThrownBy(() -> home.inTransaction(() -> {
                    home.file("c", format).push(List.of(named("Bob")));
                    format.file(path).push(List.of(named("Cy")));
                }))
                .hasMessageContaining("something else changed it");
        assertThat(path).hasContent("7|Ada\n8|Cy\n");
    }

    @Test
    void refusesAWriteFromOutsideTheTransactionsThread() {
        Folder home = Folder.at(folder);
        FileRepository<CustomerLine> file = home.file("c", format);
        home.inTransaction(() -> {
            assertThatThrownBy(CompletableFuture.runAsync(() -> file.push(List.of(named("Bob"))))::join)
                    .hasMessageContaining("Another thread");
        });
        file.push(List.of(named("Cy")));
        assertThat(path).hasContent("7|Ada\n8|Cy\n");
    }

    @Test
    void takesPushesFromManyThreadsInTurn() {
        FileRepository<CustomerLine> file = format.file(path);
        IntStream.range(0, 20).parallel().forEach(i -> file.push(List.of(named("n" + i))));
        assertThat(all(file)).extracting(CustomerLine::id).hasSize(21).doesNotHaveDuplicates();
    }

    @Test
    void holdsOneMessageInADocument() throws IOException {
        FileRepository<CustomerLine> file = format.asDocument().file(path);
        assertThatThrownBy(() -> file.push(List.of(named("Bob"))))
                .hasMessageContaining("already holds its one message");
        assertThatThrownBy(() -> file.replace(Stream.of(named("Bob"), named("Cy"))))
                .hasMessageContaining("not several");
        assertThatThrownBy(() -> file.replace(Stream.empty())).hasMessageContaining("there is none");
        assertUnchanged();
    }

    @Test
    void namesAMissingFolder() {
        assertThatThrownBy(() -> format.file(folder.resolve("no/c")).push(List.of(named("Bob"))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageEndingWith("there is no such file or folder");
    }

    static final class Bean {
        private UUID key;

        @Identifier
        public UUID getKey() {
            return key;
        }
    }

    @Test
    void givesABeanItsId() {
        Bean bean = new Bean();
        List<String> ids = new Lines<>(Bean.class, v -> new Bean(), b -> List.of(b.getKey()))
                .file(folder.resolve("b"))
                .pushId(List.of(bean));
        assertThat(ids).containsExactly(bean.getKey().toString());
        assertThat(folder.resolve("b")).hasContent(ids.get(0));
    }

    record Code(String text) {}

    record Coded(@Identifier Code code) {}

    @Test
    void asksForFunctionsWhereAnIdIsOfTheUsersOwnType() {
        FileRepository<Coded> file = new Lines<>(
                        Coded.class,
                        v -> new Coded(new Code(v[0])),
                        m -> List.of(m.code().text()))
                .file(folder.resolve("k"));
        List<Coded> one = List.of(new Coded(null));
        assertThatThrownBy(() -> file.pushId(one)).hasMessageContaining("keyedBy");
        FileRepository<Coded> keyed =
                file.keyedBy(m -> m.code() == null ? null : m.code().text());
        assertThatThrownBy(() -> keyed.pushId(one)).hasMessageContaining("generatingIds");
        FileRepository<Coded> generating = keyed.generatingIds((number, m) -> new Coded(new Code("k" + number)));
        assertThat(generating.pushId(one)).containsExactly("k1");
        assertThat(generating.pushId(one)).containsExactly("k2");
    }

    private void assertUnchanged() throws IOException {
        assertThat(path).hasContent("7|Ada\n");
        assertThat(namesIn(folder)).containsExactly("c");
    }

    private static CustomerLine named(String name) {
        return new CustomerLine(null, name);
    }
}
