package dev.coax.xml;

import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.readAll;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Identifier;
import dev.coax.XmlMessages;
import dev.coax.files.FileRepository;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Documents that are long enough to be read in blocks, and to be indexed on disk. */
@XmlMessages({LongDocumentsTest.Row.class, LongDocumentsTest.Counted.class, LongDocumentsTest.Bean.class})
@NullUnmarked
class LongDocumentsTest {
    private static final int COUNT = 12_000;
    private static final String START =
            "\ufeff<?xml version='1.0'?>\n<db xmlns:a='urn:a'><g xmlns:b='urn:b' c='&#xa;'>";
    private static final String END = "</g></db>";
    private static final XmlStream<Row> ROWS =
            Xml.elements(LongDocumentsTestXml.ROW).under("db", "g");

    @XmlRootElement
    static class Row {
        @Identifier
        @XmlAttribute
        public Integer id;

        public QName kind;
        public String text;
    }

    @XmlRootElement(name = "row")
    static class Counted {
        @XmlJavaTypeAdapter(Counter.class)
        public Integer text;
    }

    @XmlRootElement(name = "row")
    static class Bean {
        private String thread;

        public String getText() {
            return thread;
        }

        public void setText(String ignored) {
            thread = Thread.currentThread().getName();
        }
    }

    static class Counter extends XmlAdapter<String, Integer> {
        private int count;

        @Override
        public Integer unmarshal(String text) {
            return count++;
        }

        @Override
        public String marshal(Integer number) {
            return number.toString();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\r\n  ",
                "<rows/><other>x</other>",
                "<!-- <row id='-1'/><row id='-2'/> -->",
                "<![CDATA[<row id='-1'/><row id='-2'/>]]>",
                "<g><row id='-1'/><row id='-2'/></g>",
                "</g><h><row id='-1'/></h><g xmlns:b='urn:b'>"
            })
    void whateverStandsBetweenMessagesEachIsReadOnceAndInOrder(String between) {
        List<Row> all = readAll(ROWS, START + rows(0, COUNT / 2, "\n") + rows(COUNT / 2, COUNT, between) + END);

        assertThat(all.stream().map(LongDocumentsTest::print).toList()).isEqualTo(expected(COUNT));
    }

    @Test
    void aPrefixMeansWhatItsOwnGroupSays() {
        String xml = START + rows(0, COUNT, "") + "</g><g xmlns:b='urn:c'>" + rows(0, COUNT, "") + END;

        assertThat(readAll(ROWS, xml).stream()
                        .collect(Collectors.groupingBy(row -> row.kind.getNamespaceURI(), Collectors.counting())))
                .containsEntry("urn:b", (long) COUNT)
                .containsEntry("urn:c", (long) COUNT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\r\n\t"})
    void aProblemHasItsPlaceAndFollowsAllEarlierMessages(String between) {
        String before = START + rows(0, COUNT, between);
        String place = "a.xml, line " + before.concat("<").lines().count() + ", column "
                + before.substring(before.lastIndexOf('\n')).getBytes(UTF_8).length;
        String after = rows(0, COUNT, between) + END;
        List<String> given = new ArrayList<>();

        assertThat(problems(() -> stream(before + "<row id='x'/>" + after).forEach(row -> given.add(print(row)))))
                .singleElement()
                .asString()
                .startsWith(place + ", @id: \"x\"");
        assertThat(given).isEqualTo(expected(COUNT));
        assertThat(problems(() -> ROWS.stream(bytes(before + "<row/>" + after), "a.xml", row -> row.id + 1)
                        .forEach(_ -> {})))
                .singleElement()
                .asString()
                .startsWith(place + ":");
        assertThat(problems(() -> readAll(ROWS, before)))
                .singleElement()
                .asString()
                .contains("cut off");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, COUNT / 2})
    void aMisspeltMessageIsNotSkipped(int at) {
        String xml = START + rows(0, at, "") + "\n<Row id='-1'/>" + rows(at, COUNT, "") + END;

        assertThat(problems(() -> readAll(ROWS, xml)))
                .containsExactly(
                        "a.xml, line 3, column 1: Found Row in no namespace, but expected row in no namespace");
    }

    @Test
    void prefixesAreNotUsedUp() {
        List<Row> rows = readAll(ROWS, START + rows(0, 3, "") + END);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        ROWS.write(rows.stream(), out);

        assertThat(out.toString(UTF_8)).doesNotContain("_2");
        assertThat(readAll(ROWS, out.toString(UTF_8)))
                .map(LongDocumentsTest::print)
                .isEqualTo(expected(3));
    }

    @Test
    void aFailureOfTheStreamIsNotAnEnd() throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        InputStream failing = new SequenceInputStream(bytes(START + rows(0, COUNT, "")), closed);
        List<Row> given = new ArrayList<>();

        assertThatThrownBy(() -> ROWS.stream(failing, "a.xml").forEach(given::add))
                .isInstanceOf(UncheckedIOException.class);
        assertThat(given).hasSize(COUNT);
    }

    @Test
    void oneAdapterSeesAllMessagesInOrder() {
        List<Counted> all =
                readAll(Xml.elements(LongDocumentsTestXml.COUNTED).under("db", "g"), START + rows(0, COUNT, "") + END);

        assertThat(all.stream().map(row -> row.text).toList())
                .isEqualTo(IntStream.range(0, COUNT).boxed().toList());
    }

    @Test
    void aSetterRunsOnTheCallersThread() {
        List<Bean> all =
                readAll(Xml.elements(LongDocumentsTestXml.BEAN).under("db", "g"), START + rows(0, COUNT, "") + END);

        assertThat(all).map(Bean::getText).containsOnly(Thread.currentThread().getName());
    }

    @Test
    void aLookupReadsALateMessageBackFromDisk(@TempDir Path folder) throws IOException {
        String xml = START.substring(1) + rows(0, 3 * COUNT, "\n") + END;
        FileRepository<Row> file = ROWS.file(Files.writeString(folder.resolve("a.xml"), xml, UTF_16));
        List<String> last = List.of(Integer.toString(3 * COUNT - 1));

        Row found = file.pullId(last).getFirst();

        assertThat(print(found)).isEqualTo(expected(3 * COUNT).getLast());
        assertThat(file.pullId(last).getFirst()).isNotSameAs(found);
    }

    private static String rows(int from, int to, String between) {
        return IntStream.range(from, to)
                .mapToObj(i -> "<row id='" + i + "'><kind>b:k</kind><text>é&amp;&#xd;" + i + "</text></row>" + between)
                .collect(Collectors.joining());
    }

    private static List<String> expected(int count) {
        return IntStream.range(0, count).mapToObj(i -> i + "{urn:b}ké&\r" + i).toList();
    }

    private static String print(Row row) {
        return row.id + row.kind.toString() + row.text;
    }

    private static InputStream bytes(String xml) {
        return new ByteArrayInputStream(xml.getBytes(UTF_8));
    }

    private static Stream<Row> stream(String xml) {
        return ROWS.stream(bytes(xml), "a.xml");
    }
}
