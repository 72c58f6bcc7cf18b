package dev.coax.json;

import static dev.coax.json.Checks.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.coax.json.bind.Binding;
import dev.coax.json.bind.Settings;
import dev.coax.json.bind.Shortcut;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class Fastjson2Test {
    static class Bean {
        public long big;
        public float ratio = 1;
        public int[] counts;
    }

    record Message(
            int n,
            @JsonAlias("t") String text,
            double d,
            boolean b,
            BigDecimal price,
            @JsonProperty("a rather long näme") LocalDate day,
            TimeUnit unitOfTheDuration,
            List<String> tags,
            Bean bean,
            Message next) {}

    record WithMap(List<Inner> all) {}

    record Inner(Map<String, String> labels) {}

    private static final List<String> GOOD = List.of(
            "{'n':12,'text':'abc','d':0.25,'b':true,'price':19.90,'unitOfTheDuration':'DAYS','tags':['x','',null],"
                    + "'bean':{'big':123456789012345678,'counts':[1,-2]},'next':{'n':0,'d':1e2,'b':false,'tags':[]}}",
            """
             {
            \t'b' : false, 'd': -7, 'n': 1e2,\r
             't': 'é\\n\\u003c\\\\😀\\'', 'tags': ['\\u00e9\\u20ac'], 'a rather long näme': '2024-01-31',
             'unknown': [1.5, {'k': [true, null, 's\\/'], 'e': {}}, []], 'next': null, 'price': '1'
            }
            """);

    private static final List<String> PIECES = List.of(
            "{",
            "}",
            "[",
            "]",
            ",",
            ":",
            "\"",
            "'",
            "\\",
            " ",
            "\n",
            "\t",
            "\0",
            "\b",
            "\f",
            "\u001a",
            "/*c*/",
            "//c\n",
            "0",
            "1",
            "9",
            "-",
            "+",
            ".",
            "e",
            "E",
            "L",
            "F",
            "x",
            "u",
            "null",
            "true",
            "NaN",
            "1e999",
            "0x1F",
            "99999999999999999999",
            "\\x41",
            "\\u12",
            "\\ud800",
            "\\u00a9",
            "\u00c3",
            "//\"\n",
            "\\0",
            "\u00e9",
            "\u00c0\u0080",
            "\u00ef\u00bb\u00bf",
            "\u00c3\u00a9",
            "\"n\":1,",
            "\"N\":1,",
            "\"Text\":1,",
            "\"@type\":\"java.lang.Thread\",",
            "{\"$ref\":\"$\"}",
            "Set[",
            "new Date(1)",
            "undefined");

    private static final Shortcut<Message> FAST = new Binding<>(Message.class, Settings.DEFAULT).fastjson2();
    private static final Json<Message> JACKSON = Json.document(Message.class);

    @Test
    void whateverFastjson2AcceptsJacksonReadsTheSame() {
        Random random = new Random(1);
        int accepted = 0;
        int rounds = Integer.getInteger("rounds", 60_000);
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(new String(json(GOOD.get(round % GOOD.size())), ISO_8859_1));
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int removed = random.nextInt(40) == 0 ? text.length() : random.nextInt(3) * random.nextInt(3);
                text.replace(at, at + removed, random.nextInt(5) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            // What lies around a line must make no difference.
            String around = round % 3 == 0
                    ? ""
                    : PIECES.get(random.nextInt(PIECES.size())).repeat(3);
            byte[] block = (around + text + around).getBytes(ISO_8859_1);
            Message fast = FAST.read(block, around.length(), around.length() + text.length());
            if (fast != null) {
                accepted++;
                assertSame(fast, text.toString().getBytes(ISO_8859_1));
            }
        }
        assertThat(accepted).isBetween(rounds / 20, rounds / 2);
    }

    @Test
    void goodInputNeverFallsBack() {
        for (String text : GOOD) {
            byte[] bytes = json(text);
            assertSame(FAST.read(bytes, 0, bytes.length), bytes);
        }
    }

    private static void assertSame(Message fast, byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        Message slow = assertDoesNotThrow(() -> JACKSON.read(bytes), text);
        assertThat(JACKSON.write(fast)).as(text).isEqualTo(JACKSON.write(slow));
    }

    @Test
    void problemsAndLimitsAreJacksons() {
        assertThatThrownBy(() -> JACKSON.fastjson2().read(json("{'n':19.99,'d':1,'b':true}")))
                .hasMessage("the input, line 1, column 6, n: 19.99 does not fit an int exactly");
        byte[] good = json(GOOD.get(1));
        assertThatThrownBy(() -> JACKSON.fastjson2().maxDepth(3).read(good)).hasMessageContaining("3 deep");
        assertThatThrownBy(() -> JACKSON.fastjson2().maxLength(5).read(good)).hasMessageContaining("5 characters");
        assertThatThrownBy(() -> JACKSON.fastjson2().refusingUnknown().read(good))
                .hasMessageContaining("no such");
    }

    @Test
    void whatItWouldBindDifferentlyIsRefused() {
        assertThatThrownBy(() -> Json.lines(WithMap.class).fastjson2()).hasMessageContaining("WithMap.all.labels");
        assertThatThrownBy(() -> Json.array(Message.class).fastjson2()).hasMessageContaining("cannot stream");
    }
}
