package dev.coax.xml;

import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.readAll;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.XmlMessages;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Scanned.Found;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Streams of elements, and files of them. */
class ElementsTest {
    private static final XmlStream<Note> NOTES = Xml.elements(ElementsTest_NoteXml.INSTANCE);

    @TempDir
    Path folder;

    @NullUnmarked
    record Memo(String text, LocalDate due) {}

    @XmlMessages
    @XmlRootElement(namespace = "urn:n")
    @Coerces(to = Memo.class, from = Memo.class)
    @NullUnmarked
    static class Note {
        @Identifier
        @XmlAttribute
        public String id;

        public String text;

        @XmlAttribute(name = "by")
        public String due;
    }

    @Connector(messages = Note.class)
    interface Board {
        IdRepository<Memo> memos();
    }

    @Test
    void onlyTheElementsOnThePathAreRead() {
        String xml = """
                <db xmlns:n="urn:n"><n:note id="0"/><old><n:note id="0"/></old>
                <g><n:note id="1"/><x><n:note id="0"/></x><n:note id="2"/></g><g/><n:g><n:note id="3"/></n:g></db>""";

        assertThat(readAll(NOTES.under("db", "g"), xml))
                .extracting(note -> note.id)
                .containsExactly("1", "2", "3");
        assertThat(readAll(NOTES.under("db", "{urn:n}g"), xml))
                .extracting(note -> note.id)
                .containsExactly("3");
    }

    @Test
    void matchingNothingIsExplained() {
        assertThat(problems(() -> readAll(NOTES.allowingNone(), "<db><a/>\n<note/></db>")))
                .singleElement()
                .asString()
                .contains("There is no note in the namespace urn:n, only note in no namespace");
        assertThat(problems(() -> readAll(NOTES, "<db><a/><b/></db>")))
                .singleElement()
                .asString()
                .contains("only a in no namespace, b in no namespace");
        assertThat(problems(() -> readAll(NOTES.under("db", "g"), "<db><h/></db>")))
                .singleElement()
                .asString()
                .contains("There is no g, only h");
        assertThat(problems(() -> readAll(NOTES.under("all"), "<db/>")))
                .singleElement()
                .asString()
                .contains("The root element is db");
        assertThat(problems(() -> readAll(NOTES, "<note xmlns='urn:n' id='1'/>")))
                .singleElement()
                .asString()
                .contains("Xml.document");
        assertThat(readAll(NOTES.allowingNone(), "<db><a/></db>")).isEmpty();
        assertThat(readAll(NOTES, "<db> </db>")).isEmpty();
    }

    @Test
    void aPushKeepsAllElseOfTheFile() throws IOException {
        String before = """
                <!DOCTYPE db SYSTEM "db.dtd" [<!ELEMENT a ANY>]>
                <!-- kept -->
                <db xmlns="urn:db" xmlns:ns1="urn:other" xmlns:n="urn:n" v="1&#xa;">
                <?keep this?>
                <n:note id="1" extra="é"><more><![CDATA[<]]>&#xd;</more></n:note>%s
                <ns1:a> </ns1:a>
                </db>""";
        Path file = Files.writeString(folder.resolve("a.xml"), before.formatted(""), UTF_16);

        NOTES.file(file).push(List.of(note("2")));

        assertThat(Texts.body(Files.readString(file)))
                .isEqualTo(before.formatted(
                        "\n<ns1:note xmlns=\"\" xmlns:ns1=\"urn:n\" id=\"2\"><text>t</text></ns1:note>"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<db/>",
                "<db><a><g/></a></db>",
                "<db><g/><g><a/></g><a/></db>",
                "<db xmlns='urn:db'><g>x</g></db>"
            })
    void aPushMakesThePathThatIsMissing(String before) throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), before);
        XmlStream<Note> format = NOTES.under("db", "g", "{urn:h}h");

        format.file(file).push(List.of(note("1"), note("2")));
        format.file(file).push(List.of(note("3")));

        assertThat(readAll(format, Files.readString(file)))
                .extracting(note -> note.id + note.text)
                .containsExactly("1t", "2t", "3t");
    }

    @Test
    void replacingKeepsTheOtherElements() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.xml"),
                "<db xmlns:ns1='urn:n'>\n<ns1:note id='1'/>\n<a/>\n<ns1:note id='2'/>\n<b/></db>");

        NOTES.file(file).replace(Stream.of(note("3")));

        assertThat(Texts.body(Files.readString(file)))
                .isEqualTo("<db xmlns:ns1=\"urn:n\">\n<a/>\n<ns1:note id=\"3\"><text>t</text></ns1:note>\n<b/></db>");
    }

    @Test
    void aFileThatIsCutOffIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "<db><a>");

        assertThat(problems(() -> NOTES.file(file).push(List.of(note("1")))))
                .singleElement()
                .asString()
                .contains("cut off");
        assertThat(file).hasContent("<db><a>");
    }

    @Test
    void aFileServesAConnector() {
        Path file = folder.resolve("a.xml.gz");
        List<Memo> memos = List.of(new Memo("a", LocalDate.of(2020, 1, 2)), new Memo("b", null));

        List<String> ids =
                new ElementsTest_BoardImpl(NOTES.indented().file(file)).memos().pushId(memos);

        assertThat(new ElementsTest_BoardImpl(NOTES.file(file)).memos().pullId(List.of(ids.get(1), ids.get(0))))
                .containsExactly(memos.get(1), memos.get(0));
    }

    @Test
    void aConversionsProblemHasThePlaceAndTheXmlName() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "<db>\n <note xmlns='urn:n' by='soon'/></db>");

        assertThat(problems(() -> NOTES.file(file)
                        .pull(ElementsTest_NoteCoercions::toMemo)
                        .forEach(memo -> {})))
                .singleElement()
                .asString()
                .contains("a.xml, line 2, column 2, @by: \"soon\"");
    }

    private static Note note(String id) {
        Note note = new Note();
        note.id = id;
        note.text = "t";
        return note;
    }

    @Test
    void goesOnPastBadValuesButNotBadSyntax() throws IOException {
        String notes = IntStream.range(0, 40_000)
                .mapToObj(i -> "<note id='" + i + "'><text xmlns=''>" + (i % 10_000 == 9 ? "a<b/>" : "text " + i)
                        + "</text></note>\n")
                .collect(Collectors.joining());
        Path path = Files.writeString(folder.resolve("bad.xml"), "<notes xmlns='urn:n'>" + notes + "</notes>");
        List<Unreadable> bad = new ArrayList<>();

        assertThat(NOTES.file(path).scan(bad::add).map(Found::message).count()).isEqualTo(39_996);
        assertThat(bad).hasSize(4).allMatch(each -> each.problems().size() == 1);
        assertThat(NOTES.file(path)
                        .index((message, keys) -> keys.accept(message.id))
                        .find(List.of("39010", "30010"), bad::add))
                .map(Found::message)
                .extracting(note -> note.text)
                .containsExactly("text 30010", "text 39010");

        Files.writeString(path, "<notes xmlns='urn:n'><note><text xmlns=''>a<b/></text></note><note></notes>");
        assertThat(problems(() ->
                        NOTES.file(path).scan(bad::add).map(Found::message).forEach(_ -> {})))
                .hasSize(1);
        assertThat(bad).hasSize(5);
    }
}
