package dev.coax.json;

import static dev.coax.json.Checks.all;
import static dev.coax.json.Checks.failure;
import static dev.coax.json.Checks.json;
import static dev.coax.json.Checks.problem;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DocumentsTest {
    record Item(int id, String name) {}

    record Tree(List<Tree> children, Map<String, Tree> named) {}

    private static final Json<Item> ARRAY = Json.array(Item.class);
    private static final Item ONE = new Item(1, null);

    @Test
    void pointersFindArraysAndMessages() {
        String text = "\uFEFF{'a':[0,{'x/y':[{'id':1}],'one':{'id':1}}],\r\n'z':1}";
        assertThat(all(ARRAY.at("/a/1/x~1y"), text)).containsExactly(ONE);
        assertThat(Json.document(Item.class).at("/a/1/one").read(json(text))).isEqualTo(ONE);
        assertThat(all(ARRAY, " [ ] ")).isEmpty();
        assertThatThrownBy(() -> ARRAY.at("a")).hasMessageContaining("starts with a slash");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /t   | {'a':1,'b':[]}          | There is nothing at /t. The document is an object; its keys are a, b
            /a/2 | {'a':[1,2]}             | nothing at /a/2. The value at /a is an array; its last index is 1
            /a/b | {'a':null}              | nothing at /a/b. The value at /a is null
            /a   | {'a':'x'}               | The value at /a is text, not an array
            /a   | {'a':[],'a':[{'id':1}]} | "a" is given twice as a key
            /a   | {'a':[],'b':[1,}        | malformed
            ``   | {'items':[]}            | is an object, not an array; its keys are items (see at
            ``   | {'id':1} {'id':2}       | as in JSON Lines
            ``   | [{'id':1}] []           | column 12: Another value follows
            ``   | [{'id':1},null]         | column 11: There is null in place of a message
            ``   | [{'id':1},]             | a comma or colon has nothing after it
            ``   | [{'id':1,}]             | a comma or colon has nothing after it
            ``   | [{'id':1}{'id':2}]      | expected comma
            ``   | [/* a */]               | JSON has no comments
            ``   | [{'id':NaN}]            | JSON has no NaN
            ``   | [{'id':01}]             | how JSON spells a number
            ``   | [{id:1}]                | expected double-quote
            ``   | [{'id':True}]           | only bare words
            ``   | ` `                     | in: There is no JSON: the input is empty
            """)
    void badDocumentsSayWhy(String pointer, String text, String words) {
        assertThat(failure(() -> all(ARRAY.at(pointer), text))).hasMessageContaining(words);
    }

    @Test
    void aDocumentIsOneValue() {
        assertThat(problem(Item.class, "[{'id':1}]")).contains("see Json.array");
        assertThat(problem(Item.class, "{'id':1}\n{'id':2}")).contains("see Json.lines");
        assertThat(problem(Item.class, "null")).contains("null in place of");
    }

    @Test
    void everyCutIsAnError() {
        byte[] whole = json("{'a':[{'id':-1.0e1,'name':'é\\u00e9😀'},{'id':2,'name':null}],'b':{'c':[true,'x']}}");
        assertThat(all(ARRAY.at("/a"), whole)).hasSize(2);
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThat(failure(() -> all(ARRAY.at("/a"), cut)))
                    .as("at %d", length)
                    .hasMessageContaining("cut off");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "caf\u00e9",
                "\u00c0\u0080",
                "\u00e0\u0080\u0080",
                "\u00ed\u00a0\u0080",
                "\u0080",
                "\u00f5\u0080\u0080\u0080"
            })
    void otherEncodingsAreRefused(String bytes) {
        for (String text : List.of("{'id':1,'name':'%'}", "{'id':1,'skipped':'%'}", "{'id':1,'%':1}")) {
            byte[] bad = text.replace('\'', '"').replace("%", bytes).getBytes(ISO_8859_1);
            assertThat(failure(() -> Json.document(Item.class).read(bad)))
                    .as(text)
                    .hasMessageContaining("not UTF-8");
            assertThat(failure(() -> all(Json.lines(Item.class).fastjson2(), bad)))
                    .hasMessageContaining("not UTF-8");
        }
    }

    @Test
    void utf16IsNamed() {
        byte[] wide = "[]\n".getBytes(UTF_16);
        assertThat(failure(() -> all(ARRAY, wide))).hasMessageContaining("UTF-16");
        assertThat(failure(() -> all(Json.lines(Item.class), wide))).hasMessageContaining("UTF-16");
        assertThat(failure(() -> Json.document(Item.class).read(wide))).hasMessageContaining("UTF-16");
    }

    @Test
    void limitsAreRefusedAndTheDeepestAllowedIsRead() {
        for (Class<?> type : List.of(Object.class, JsonNode.class)) {
            assertThat(problem(type, "[".repeat(100_000))).contains("nest more than 500 deep");
            assertThat(Json.document(type).maxDepth(1000).read(json("[".repeat(1000) + "]".repeat(1000))))
                    .isNotNull();
        }
        assertThat(problem(Tree.class, "{'children':[".repeat(100_000))).contains("nest more than 500 deep");
        assertThat(Json.document(Tree.class)
                        .maxDepth(1000)
                        .read(json("{'named':{'k':".repeat(499) + "{}" + "}}".repeat(499)))
                        .named())
                .containsOnlyKeys("k");
        assertThat(problem(Item.class, "{'id':" + "1".repeat(30_000) + "}")).contains("A number has more than");
        assertThat(failure(() -> all(ARRAY.maxLength(10), "[{'id':1,'name':'" + "x".repeat(11) + "'}]")))
                .hasMessageContaining("more than 10 characters");
    }

    @Test
    void aFailureOfTheStreamPassesThrough() {
        IOException lost = new IOException("connection lost");
        for (Json<Item> format : List.of(ARRAY, Json.lines(Item.class))) {
            InputStream failing = new SequenceInputStream(new ByteArrayInputStream(json("[{'id':")), new InputStream() {
                @Override
                public int read() throws IOException {
                    throw lost;
                }

                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    throw lost;
                }
            });
            assertThatThrownBy(() -> format.read(failing, "in"))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasRootCause(lost);
        }
    }
}
