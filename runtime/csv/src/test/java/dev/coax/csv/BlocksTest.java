package dev.coax.csv;

import static dev.coax.csv.Rows.ARTISTS;
import static dev.coax.csv.Rows.PAIRS;
import static dev.coax.csv.Rows.fails;
import static dev.coax.csv.Rows.read;
import static dev.coax.csv.Rows.refuses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.csv.Rows.Artist;
import dev.coax.csv.Rows.Pair;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large inputs, which are cut into blocks and parsed on several threads. */
class BlocksTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void whereTheCutsFallMakesNoDifference(String lineEnd) {
        Random random = new Random(3);
        String[] pieces = {"a", "word and word", "é", "漢字", "😀", "\"", ",", "\n", "\r\n", "\r", "\n1,\"x\",2\n"};
        StringBuilder text = new StringBuilder("id,name,yearOfBirth" + lineEnd);
        List<Artist> artists = new ArrayList<>();
        for (int id = 0; id < 20_000; id++) {
            String name = "x"
                    + random.ints(id == 9000 ? 100_000 : random.nextInt(8), 0, pieces.length)
                            .mapToObj(i -> pieces[i])
                            .collect(Collectors.joining());
            String space = id % 3001 == 0 ? " " : "";
            text.append(id + "," + space + '"' + name.replace("\"", "\"\"") + '"' + space + "," + lineEnd);
            artists.add(new Artist(id, name, null));
        }
        String line = "line " + (text.toString().lines().count() + 1);
        byte[] sound = text.toString().getBytes(StandardCharsets.UTF_8);
        for (int most : new int[] {Integer.MAX_VALUE, 300}) {
            assertThat(read(ARTISTS, inPieces(sound, most))).isEqualTo(artists);
        }
        refuses(ARTISTS, text + "x,," + lineEnd + "1,,", line + ", id");
        refuses(ARTISTS, text + "1,\"a" + lineEnd + "b", line + ", column 2", "never closed");
        refuses(ARTISTS, text + "1,\"a\"b,", line + ", column 2", "closing quote");
        refuses(ARTISTS, text + "Total,,5" + lineEnd.repeat(300_000), line, "totals");
        byte[] latin = Arrays.copyOf(sound, sound.length + 2);
        latin[sound.length] = (byte) 0xe9;
        fails(() -> read(ARTISTS, latin), line + ":", "charset(...)");
    }

    @Test
    void theRowsBeforeBadBytesArrive() {
        String cell = "x\n".repeat(40_000);
        byte[] bytes = ("a,b\n\"" + cell + "\",1\ny,2\né,3\n").getBytes(StandardCharsets.ISO_8859_1);
        List<Pair> found = new ArrayList<>();
        try (Stream<Pair> pairs = PAIRS.stream(inPieces(bytes, 9000), "t.csv")) {
            fails(() -> pairs.forEach(found::add), "line 40004:", "charset(...)");
        }
        assertThat(found).containsExactly(new Pair(cell, "1"), new Pair("y", "2"));
    }

    @Test
    void anyBytesAreReadAsTheJdkReadsThem() throws IOException {
        Random random = new Random(4);
        for (int round = 0; round < 3000; round++) {
            int[] points = random.ints(random.nextInt(60), 0, 8)
                    .map(kind -> "aaa\r\né€\ud83c\udfff".codePointAt(kind))
                    .toArray();
            byte[] bytes = new String(points, 0, points.length).getBytes(StandardCharsets.UTF_8);
            if (round % 2 == 0 && bytes.length > 0) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            Text text = new Text(inPieces(bytes, 1 + random.nextInt(80)), new Options(), null);
            StringBuilder found = new StringBuilder();
            try {
                for (String piece = text.next(); piece != null; piece = text.next()) {
                    found.append(piece);
                }
            } catch (CharacterCodingException _) {
                found.append('\ufffd');
            }
            assertThat(found.toString())
                    .isEqualTo(
                            new String(bytes, StandardCharsets.UTF_8).replaceFirst("(?s)[^\r\n]*\ufffd.*", "\ufffd"));
        }
    }

    @Test
    void oneFormatReadsFilesOfDifferentHeaders() {
        for (String text : List.of("a,b\n1,2\n", "a,b\n1,2\n", "b,a\n2,1\n", "a;b\r1;2", "a,b\r\n1,2")) {
            assertThat(read(PAIRS, text)).containsExactly(new Pair("1", "2"));
        }
    }

    private static InputStream inPieces(byte[] bytes, int most) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] to, int offset, int length) {
                return super.read(to, offset, Math.min(length, most));
            }
        };
    }
}
