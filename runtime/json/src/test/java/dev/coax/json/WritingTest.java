package dev.coax.json;

import static dev.coax.json.Checks.failure;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.coax.Identifier;
import dev.coax.Sensitive;
import dev.coax.files.FileRepository;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WritingTest {
    record Item(@Identifier @JsonProperty("Id") Integer id) {}

    record Holder(Object value) {}

    record Secret(@Sensitive Map<String, Double> byPassword) {}

    private static final Json<Item> ARRAY = Json.array(Item.class);

    @TempDir
    Path folder;

    private static String refusal(Object value) {
        return failure(() -> Json.document(Holder.class).maxLength(100).write(new Holder(value)))
                .getMessage();
    }

    @Test
    void whatWouldNotReadBackIsRefused() {
        assertThat(refusal(List.of(1.0, Double.NaN))).contains("value[1]: the value is NaN or infinite");
        assertThat(refusal(new double[] {Double.POSITIVE_INFINITY})).contains("NaN or infinite");
        assertThat(refusal(new float[] {Float.NaN})).contains("NaN or infinite");
        assertThat(refusal(new BigDecimal("1e999999999"))).contains("more than 10000 digits");
        assertThat(refusal("x".repeat(101))).contains("more than 100 characters");
        assertThat(refusal(Map.of("\ud800", 1))).contains("half a surrogate pair");
        assertThat(refusal(Map.of(1, "a", "1", "b"))).contains("the same key");
        assertThat(refusal(Calendar.getInstance())).contains("no exact form");
        List<Object> cycle = new ArrayList<>();
        cycle.add(new Holder(cycle));
        assertThat(refusal(cycle)).contains("holds a cycle");
        assertThat(failure(() -> Json.document(Secret.class).write(new Secret(Map.of("hunter2", Double.NaN)))))
                .hasMessageContaining("byPassword[...]: the value is NaN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``   | [ ]                                 | [{'Id':7}]
            ``   | [{'Id':1,'other':1.10} ]            | [{'Id':1,'other':1.10},{'Id':7} ]
            /t   | {'n':1E+2, 't':[], 's':'\\u00e9  '} | {'n':1E+2, 't':[{'Id':7}], 's':'\\u00e9  '}
            /t   | {}                                  | {'t':[{'Id':7}]}
            /a/t | {'a':{'n':-0.0},'z':[]}             | {'a':{'n':-0.0,'t':[{'Id':7}]},'z':[]}
            /a/t | {'z':1}                             | {'z':1,'a':{'t':[{'Id':7}]}}
            /1   | [0,[{'Id':1}],2]                    | [0,[{'Id':1},{'Id':7}],2]
            /t   | \uFEFF{'t':[]}                      | \uFEFF{'t':[{'Id':7}]}
            """)
    void pushingKeepsEveryOtherByte(String pointer, String before, String after) throws IOException {
        ARRAY.at(pointer).file(save(before)).push(List.of(new Item(7)));
        assertThat(content()).isEqualTo(after);
    }

    @Test
    void replacingKeepsTheRestOfALargeDocument() throws IOException {
        String filler = "'" + "é ".repeat(30_000) + "'";
        String old = "{'Id':1},".repeat(5_000) + "{'Id':2}";
        Path path = save("{'a':" + filler + ",'t':[" + old + "],'one':{'Id':1},'z':" + filler + "}\n");
        ARRAY.at("/t").file(path).replace(Stream.of(new Item(7)));
        Json.document(Item.class).at("/one").file(path).replace(Stream.of(new Item(8)));
        assertThat(content()).isEqualTo("{'a':" + filler + ",'t':[{'Id':7}],'one':{'Id':8},'z':" + filler + "}\n");
    }

    @Test
    void indentedFilesStayTidy() throws IOException {
        FileRepository<Item> items = ARRAY.at("/t").indented().file(folder.resolve("file"));
        items.push(List.of(new Item(1)));
        items.push(List.of(new Item(2)));
        assertThat(content())
                .isEqualTo("{\n  't': [\n    {\n      'Id': 1\n    },\n    {\n      'Id': 2\n    }\n  ]\n}\n");
    }

    @Test
    void linesAreAddedAfterThoseThatAreThere() throws IOException {
        Json.lines(Item.class).file(save("{'Id':1, 'x':1.10}\r\n\r\n{'Id':2}")).push(List.of(new Item(7)));
        assertThat(content()).isEqualTo("{'Id':1, 'x':1.10}\r\n\r\n{'Id':2}\n{'Id':7}\n");
    }

    @Test
    void aBrokenFileIsLeftAsItIs() throws IOException {
        Map<String, Json<Item>> broken = Map.of(
                "{'t':[{'Id':1}],'z':[", ARRAY.at("/t"),
                "{'t':{}}", ARRAY.at("/t"),
                "{'Id':1}\n{'Id':", Json.lines(Item.class),
                "[{'Id':1}]", Json.lines(Item.class),
                "{'t':{'Id':1}}", Json.document(Item.class).at("/t"));
        for (var entry : broken.entrySet()) {
            FileRepository<Item> file = entry.getValue().file(save(entry.getKey()));
            failure(() -> file.push(List.of(new Item(7))));
            assertThat(content()).isEqualTo(entry.getKey());
        }
    }

    @Test
    void messagesAreFoundByIdInEveryLayout() {
        List<Item> items = IntStream.rangeClosed(1, 40_000).mapToObj(Item::new).toList();
        List<String> ids = items.stream().map(item -> item.id().toString()).toList();
        int count = 0;
        for (Json<Item> format : List.of(ARRAY.at("/t").indented(), Json.lines(Item.class))) {
            FileRepository<Item> file = format.file(folder.resolve(count++ + ".gz"));
            file.replace(items.stream());
            assertThat(file.pullId(ids)).isEqualTo(items);
            assertThat(file.pushId(List.of(new Item(null)))).containsExactly("40001");
        }
    }

    @Test
    void anIndexPutsAsideMessagesOfAnyKind() {
        List<String> texts =
                IntStream.range(0, 3000).mapToObj(n -> n + "\"é".repeat(400)).toList();
        FileRepository<String> file =
                Json.array(String.class).file(folder.resolve("texts")).keyedBy(text -> text);
        file.replace(texts.stream());
        assertThat(file.pullId(texts)).isEqualTo(texts);
        // One that was read again from the temporary file is a new object each time.
        List<String> last = List.of(texts.getLast());
        assertThat(file.pullId(last).getFirst()).isNotSameAs(file.pullId(last).getFirst());
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
    sealed interface Event {
        @Identifier
        Long id();
    }

    record Opened(Long id) implements Event {}

    @Test
    void theIdOfASealedFamilyIsOnItsInterface() {
        FileRepository<Event> events = Json.lines(Event.class).file(folder.resolve("events"));
        assertThat(events.pushId(List.of(new Opened(4L), new Opened(null)))).containsExactly("4", "5");
        assertThat(events.pullId(List.of("5"))).containsExactly(new Opened(5L));
        assertThat(failure(() -> events.push(List.of(new Opened(4L))))).hasMessageContaining("already the id");
    }

    @Test
    void aLongArrayIsToldFromLinesByItsStart() throws IOException {
        FileRepository<Item> file = Json.lines(Item.class).file(save("[" + "{'Id':1},".repeat(2000)));
        assertThat(failure(() -> file.pullId(List.of("1")))).hasMessageContaining("one long array");
    }

    private Path save(String text) throws IOException {
        return Files.write(folder.resolve("file"), Checks.json(text));
    }

    private String content() throws IOException {
        return Files.readString(folder.resolve("file")).replace('"', '\'');
    }
}
