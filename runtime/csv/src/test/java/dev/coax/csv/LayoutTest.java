package dev.coax.csv;

import static dev.coax.csv.Rows.ARTISTS;
import static dev.coax.csv.Rows.PAIRS;
import static dev.coax.csv.Rows.WORDS;
import static dev.coax.csv.Rows.fails;
import static dev.coax.csv.Rows.read;
import static dev.coax.csv.Rows.refuses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.csv.Rows.Artist;
import dev.coax.csv.Rows.Pair;
import dev.coax.csv.Rows.Word;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding the header and the rows. */
@SuppressWarnings("InputStreamSlowMultibyteRead")
class LayoutTest {
    private static final String HEADER = "id,name,yearOfBirth\n";
    private static final List<Artist> BOTH = List.of(new Artist(1, "Abbey, É", 1852), new Artist(2, "Bo", null));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name,yearOfBirth\n1,\"Abbey, É\",1852\n2,Bo,\n",
                "\ufeff\"id\",name,yearOfBirth\r\n1,\"Abbey, É\",1852\r\n2,Bo,",
                "ID;NAME;YEAR OF BIRTH\r1;Abbey, É;1852\r2;Bo;\r",
                " Year-of_birth: \tother\tName \t# Id\n1852\tx\tAbbey, É\t1\n\t\tBo\t2\n",
                "|id|name|yearOfBirth|\n|1|Abbey, É|1852|\n|2|Bo||\n",
                "sep=^\nid^name^yearOfBirth\n1^Abbey, É^1852\n2^Bo^\n",
                "sep=;\nid,name,yearOfBirth\n1,\"Abbey, É\",1852\n2,Bo,\n",
                "\"Artists, by name\n\nid;5\" prints\nYear,2020,\n,,\nid,name,yearOfBirth\n1,\"Abbey, É\",1852\n2,Bo,\n",
                "id,name,yearOfBirth\n\n1,\"Abbey, É\",1852\n,,\n  \n , ,,,\n2,Bo,\n,,\n\n",
                "id,name,yearOfBirth,,\n1,\"Abbey, É\",1852,,\n2,Bo,,,\n",
                "id,name,yearOfBirth,,\n1,\"Abbey, É\",1852\n2,Bo,\n",
                "id,name,yearOfBirth\n1,\"Abbey, É\",1852,\n2,Bo,,\n",
                "id,name,\"year of\r\nbirth\"\r\n1,\"Abbey, É\",1852\r\n2,Bo,\r\n",
                "id,name,\"year of\nbirth\",5\"\n1,\"Abbey, É\",1852,\n2,Bo,,6\"\n",
                "id, name, yearOfBirth\n1, \"Abbey, É\", 1852\n2, Bo, \n",
                "\"id\", \"name\", \"yearOfBirth\"\n\"1\", \"Abbey, É\", \"1852\"\n\"2\", \"Bo\", \"\"\n",
                "\"id\",\"name\",\"yearOfBirth\"\n\"1\",\"Abbey, É\",\"1852\"\n\"\",\"\",\"\"\n\"2\",\"Bo\",\"\"\n",
                "id,name,yearOfBirth\n1,\"Abbey, É\",1852\n\ufeffid,name,yearOfBirth\n2,Bo,\n",
                "id,name,yearOfBirth\n1,\"Abbey, É\",1852\nID,Name,YEAROFBIRTH\n2,Bo,\n",
                "id, name, yearOfBirth\n1,\"Abbey, É\", 1852\n2,   Bo,\n",
                " name, yearOfBirth,id\n \"Abbey, É\", 1852,1\n Bo, ,2\n",
                "id | name     | yearOfBirth\n 1 | Abbey, É | 1852\n 2 | Bo       |\n",
                "id,name %,name,yearOfBirth\n1,5,\"Abbey, É\",1852\n2,6,Bo,\n",
                "ｉｄ,name,year\u00a0of\u00a0birth\n1,\"Abbey, É\",1852\n2,Bo,\n",
            })
    void theWayAFileIsSavedMakesNoDifference(String text) {
        assertThat(read(ARTISTS, text)).isEqualTo(BOTH);
        assertThat(read(ARTISTS, trickling(text))).isEqualTo(BOTH);
    }

    @Test
    void aBadHeaderShowsWhatWasFound() {
        refuses(ARTISTS, "Title\nid;nom;yearOfBirth\n1;a;2\n", "t.csv, line 2", "no column name", "\"id\", \"nom\"");
        refuses(ARTISTS, "id,name,Name,yearOfBirth\n", "line 1", "Columns 2 and 3", "both match name");
        refuses(ARTISTS, "1,Bo,1900\n", "no header", "noHeader()", "\"Bo\"");
        refuses(ARTISTS, "", "The file is empty", "id, name, yearOfBirth");
        refuses(ARTISTS.separator(';'), HEADER, "no header", "separator(...)");
        assertThat(read(ARTISTS, HEADER)).isEmpty();
    }

    @Test
    void unknownColumnsCanBeRefused() {
        refuses(PAIRS.refusingUnknown(), "a,x,b\n1,2,3\n", "line 1, column 2", "\"x\"");
        refuses(PAIRS.refusingUnknown(), "a,,b\n1,,3\n1,2,3\n", "line 3", "column 2, which has no name");
    }

    @Test
    void aRowOfTheWrongShapeIsAnError() {
        refuses(
                ARTISTS,
                "Title\n" + HEADER + "1,\"a\nb\",1\n2,Bo",
                "line 5",
                "2 cells, but the header has 3",
                "cut off");
        refuses(ARTISTS, HEADER + "1,Abbey, E,1852\n", "line 2", "4 cells", "needs quotes");
        refuses(PAIRS, "a,b\n1,2\n\0\0\0", "line 3", "cut off");
        refuses(PAIRS, "a,b\nAbbey, E,\nBo,x\n", "line 3", "line 2 has 3");
        refuses(PAIRS, "a,b\nBo,x\nAbbey, E,\n", "line 3", "line 2 has 2");
        refuses(ARTISTS, HEADER + "1,a,1\n2,\"Bo,\n3,c,\n", "line 3, column 2", "never closed");
        refuses(ARTISTS, HEADER + "1,\"a\"b,1\n", "line 2, column 2", "follows a closing quote");
    }

    @Test
    void dataAboveTheHeaderIsNotTakenForATitle() {
        String text = "1,Al,1900\n" + HEADER + "2,Bo,\n";
        refuses(ARTISTS, text, "line 1", "above the header", "skipLines");
        refuses(WORDS, "apple\nbean\ncorn\ndate\nword\nyam\n", "line 4", "above the header");
        assertThat(read(WORDS, "Spelling test\nMay\n\nword\nyam\n")).containsExactly(new Word("yam"));
        assertThat(read(ARTISTS.skipLines(1), text)).containsExactly(new Artist(2, "Bo", null));
    }

    @Test
    void aRepeatedHeaderThatCouldBeDataIsAnError() {
        refuses(PAIRS, "a,b\n1,2\na,b\n", "line 3", "repeats the header");
        refuses(PAIRS, "a,b\n1,2\nA,B\n", "line 3", "repeats the header");
        refuses(PAIRS, "a,b\n1,2\nb,a\n2,1\n", "line 3", "another order");
        assertThat(read(PAIRS, "a,b\n\"a\",b\n")).containsExactly(new Pair("a", "b"));
    }

    @Test
    void totalsAreNeitherReadNorDroppedUnasked() {
        String text = "a,b\nTotal,1\nBP,2\nTOTAL,3\n,\n";
        refuses(PAIRS, text, "line 4", "totals", "skipTotals");
        assertThat(read(PAIRS.skipTotals(true), text)).extracting(Pair::b).containsExactly("1", "2");
        assertThat(read(PAIRS.skipTotals(false), text)).extracting(Pair::b).containsExactly("1", "2", "3");
        assertThat(read(ARTISTS.skipTotals(true), HEADER + "2,Bo,\nTotal:,1\n")).hasSize(1);
    }

    @Test
    void textStaysAsItIs() {
        assertThat(read(PAIRS, "a,b\n x , 007\n'Tis,'s-Hertogenbosch\n5\" nail,=1+1\n,\"\"\n"))
                .containsExactly(
                        new Pair(" x ", " 007"),
                        new Pair("'Tis", "'s-Hertogenbosch"),
                        new Pair("5\" nail", "=1+1"),
                        new Pair(null, ""));
        assertThat(read(PAIRS.trim(), "a,b\n x , \" y\" \n")).containsExactly(new Pair("x", " y"));
    }

    @Test
    void spacesAroundQuotesAreNoText() {
        assertThat(read(PAIRS, "a,b\n \"x\" , \"y, z\"\n")).containsExactly(new Pair("x", "y, z"));
    }

    @Test
    void quotesAroundEveryCellSayNothing() {
        assertThat(read(PAIRS, "\"a\",\"b\"\n\"x\",\"\"\n,\"\"\n"))
                .containsExactly(new Pair("x", null), new Pair(null, ""));
    }

    @Test
    void oneColumn() {
        assertThat(read(WORDS, "Word\na;b\n\n\"c,d\"\n")).containsExactly(new Word("a;b"), new Word("c,d"));
        assertThat(read(WORDS, "word;\na,b;\n")).containsExactly(new Word("a,b"));
        refuses(WORDS, "word\n12,5\n", "line 2", "separator(...)");
    }

    @Test
    void noHeader() {
        assertThat(read(ARTISTS.noHeader(), "\ufeff1,\"Abbey, É\",1852\n2,Bo,\n"))
                .isEqualTo(BOTH);
        assertThat(read(ARTISTS.noHeader(), "")).isEmpty();
        refuses(ARTISTS.noHeader(), "1,a\n", "line 1", "Artist has 3");
    }

    @Test
    void anotherCharsetIsNamed() {
        String text = "a,b\n" + "x,y\n".repeat(20_000) + "x,é\n";
        fails(() -> read(PAIRS, text.getBytes(StandardCharsets.ISO_8859_1)), "line 20002", "charset(...)");
        fails(() -> read(PAIRS, "T\né\na,b\n".getBytes(StandardCharsets.ISO_8859_1)), "line 2", "charset(...)");
        for (Charset charset : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            fails(() -> read(PAIRS, text.getBytes(charset)), "line 1", "not UTF-8", "charset(...)");
            assertThat(read(PAIRS.charset(charset), text.getBytes(charset))).endsWith(new Pair("x", "é"));
        }
        fails(() -> read(PAIRS, Arrays.copyOf("a,b\nx,é".getBytes(StandardCharsets.UTF_8), 7)), "line 2", "cut off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,b\n\"|x", "a,b\n|x", "a,b\n|,", "a, b\n\"|x", "|x", "|\n", "|x,y\n", "|\"\n"})
    void endlessInputIsRefused(String startAndRest) {
        byte[] start = startAndRest.split("\\|", -1)[0].getBytes(StandardCharsets.UTF_8);
        String rest = startAndRest.split("\\|", -1)[1];
        InputStream endless = new Bytewise(Integer.MAX_VALUE) {
            private int next;

            @Override
            public int read() {
                return rest.charAt(next++ % rest.length());
            }
        };
        fails(() -> read(PAIRS, new SequenceInputStream(new ByteArrayInputStream(start), endless)), "t.csv");
    }

    @Test
    void theLimitOnARowIsExact() {
        assertThat(read(PAIRS.maxRowLength(5), "a,b\n12,45\n")).hasSize(1);
        refuses(PAIRS.maxRowLength(5), "a,b\n12,456\n", "line 2", "longer than 5", "maxRowLength");
        fails(() -> PAIRS.maxRowLength(5).write(new Pair("12", "456")), "longer than 5");
    }

    @Test
    void aFailureToReadPassesThrough() {
        IOException failure = new IOException("The disk is gone");
        InputStream broken = new Bytewise(1) {
            @Override
            public int read() throws IOException {
                throw failure;
            }
        };
        assertThatThrownBy(() -> read(PAIRS, new SequenceInputStream(trickling("a,b\n1,2\n3,4\n"), broken)))
                .isInstanceOf(UncheckedIOException.class)
                .hasCause(failure);
    }

    @Test
    void aCharacterMayLieAcrossBuffers() {
        for (String header : List.of("a,b\n", "a, b\n")) {
            String cell = "x😀".repeat(30_000);
            assertThat(read(PAIRS, header + cell + ",\n")).containsExactly(new Pair(cell, null));
        }
    }

    private static InputStream trickling(String text) {
        InputStream all = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return new Bytewise(1) {
            @Override
            public int read() throws IOException {
                return all.read();
            }
        };
    }

    /** Gives at most so many bytes at a time. */
    private abstract static class Bytewise extends InputStream {
        private final int most;

        Bytewise(int most) {
            this.most = most;
        }

        @Override
        public int read(byte[] to, int offset, int length) throws IOException {
            return super.read(to, offset, Math.min(length, most));
        }
    }
}
