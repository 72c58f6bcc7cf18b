package dev.coax.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Identifier;
import dev.coax.files.FileRepository;
import dev.coax.files.Folder;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Scanned.Found;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading on past bad records. */
class BadRecordsTest {
    record Item(@Identifier int id, List<Integer> parts) {}

    @TempDir
    Path folder;

    private final List<Unreadable> bad = new ArrayList<>();

    @Test
    void goesOnPastBadLinesInEveryBlock() throws IOException {
        List<String> faults = List.of("{'id':'x'}", "{'id':1,'par", "nonsense", "{'id':1} {}");
        String text = IntStream.range(0, 60_001)
                .mapToObj(i -> i % 3 == 1 ? faults.get(i % 4) : "{'id':" + i + ",'parts':[]}")
                .collect(Collectors.joining("\r\n"));

        List<Item> items = file(Json.lines(Item.class), text)
                .scan(bad::add)
                .map(Found::message)
                .toList();

        assertThat(items.stream().map(Item::id).toList())
                .isEqualTo(IntStream.range(0, 60_001)
                        .filter(i -> i % 3 != 1)
                        .boxed()
                        .toList());
        assertThat(bad).hasSize(20_000);
        assertThat(bad.getLast().problems().getFirst().origin()).contains("line 59999,");
    }

    @Test
    void goesOnPastBadElements() throws IOException {
        String many = "'x',".repeat(300);
        FileRepository<Item> file = file(
                Json.array(Item.class),
                "[{'id':'x'}, 7, null, [[1]], {'id':1}, {'id':2,'parts':[" + many + "{'a':[]}]}, {'id':3}]");

        assertThat(file.scan(bad::add).map(Found::message)).extracting(Item::id).containsExactly(1, 3);
        assertThat(bad).hasSize(5);
        assertThat(file.index((message, keys) -> keys.accept(String.valueOf(message.id())))
                        .find(List.of("3"), bad::add))
                .map(Found::message)
                .extracting(Item::id)
                .containsExactly(3);
    }

    @Test
    void anIndexPutsAsideTheElementsAfterABadOne() throws IOException {
        String large = "{'id':0,'other':'" + "x".repeat(3 << 20) + "'}";
        var index = file(Json.array(Item.class), "[" + large + ", {'id':'x','parts':[1]}, {'id':3,'parts':[4]}]")
                .index((message, keys) -> keys.accept(String.valueOf(message.id())));

        assertThat(index.find(List.of("3"), bad::add)).map(Found::message).containsExactly(new Item(3, List.of(4)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{'id':1}\n{'id':2", "{'id':1}\n{'id':2\n", "{\n 'id':1\n}", "[\n{'id':1}\n]", "[{'id':1}]"})
    void stopsAtWhatIsCutOffOrNotLines(String text) throws IOException {
        assertStops(file(Json.lines(Item.class), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{'id':'x'", "[{'id':1},{'id' 2},{'id':3}]", "[{'id':1}] 7", "{'id':1}"})
    void stopsAtBadSyntaxInAnArray(String text) throws IOException {
        assertStops(file(Json.array(Item.class), text));
    }

    @Test
    void goesOnToTheNextDocument() throws IOException {
        Files.write(folder.resolve("a.json"), Checks.json("{'id"));
        Files.write(folder.resolve("b.json"), Checks.json("{'id':2}"));
        assertThat(Folder.at(folder)
                        .files("*.json", Json.document(Item.class))
                        .scan(bad::add)
                        .map(Found::message))
                .hasSize(1);
        assertThat(bad).hasSize(1);
    }

    private void assertStops(FileRepository<Item> file) {
        assertThatThrownBy(() -> file.scan(bad::add).map(Found::message).toList())
                .isInstanceOf(CoercionException.class);
        assertThat(bad).isEmpty();
    }

    private FileRepository<Item> file(Json<Item> format, String text) throws IOException {
        return format.file(Files.write(folder.resolve("items"), Checks.json(text)));
    }
}
