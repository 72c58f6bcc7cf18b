package dev.coax.xml;

import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.files.Format;
import dev.coax.xml.shop.Shop;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Encodings, entities, limits and files that are cut off. */
class BadDocumentsTest {
    private static final Format<Messages.Item> ITEMS = Xml.elements(MessagesXml.ITEM);

    @ParameterizedTest
    @CsvSource({
        "UTF-8,UTF-8,true",
        "UTF-16,UTF-16LE,false",
        "UTF-16,UTF-16LE,true",
        "UTF-16,UTF-16BE,true",
        "ISO-8859-1,ISO-8859-1,false",
        "windows-1252,windows-1252,false"
    })
    void theDeclaredEncodingIsRead(String declared, String actual, boolean hasMark) {
        String xml = (hasMark ? "\ufeff" : "") + "<?xml version='1.0' encoding='" + declared
                + "'?>\r\n<item code='é'><name>ñ\r\nü</name><count>1</count></item>";

        assertThat(Xml.document(MessagesXml.ITEM).read(xml.getBytes(Charset.forName(actual))))
                .extracting("code", "name")
                .containsExactly("é", "ñ\nü");
    }

    @Test
    void anUndeclaredEncodingIsNamedAsTheCause() {
        assertThat(problems(() -> Xml.document(MessagesXml.TEAM).read("<team id='Zoë Ann'/>".getBytes(ISO_8859_1))))
                .singleElement()
                .asString()
                .contains("line 1", "encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "windows-1252"})
    void aDeclarationMayNotContradictTheByteOrderMark(String declared) {
        assertThat(problems(MessagesXml.TEAM, "\ufeff<?xml version='1.0' encoding='" + declared + "'?><team id='é'/>"))
                .singleElement()
                .asString()
                .contains("encoding", "byte order mark");
    }

    @Test
    void bytesThatAreNotOfTheDeclaredEncodingAreNeverReplaced() {
        byte[] xml = "<?xml version='1.0' encoding='windows-1252'?>\n<team id='Łódź'/>".getBytes(UTF_8);
        Format<Messages.Team> format = Xml.document(MessagesXml.TEAM);

        assertThat(problems(() -> format.read(xml)))
                .isEqualTo(problems(() -> format.read(new ByteArrayInputStream(xml), "the input")))
                .singleElement()
                .asString()
                .contains("line 2, column 12", "not in the encoding");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version='1.0'?>\n\n  ",
                "<?xml\r\nversion='1.0'?><!-- a -->\r\n  ",
                "\ufeff<!DOCTYPE a>\r\r  "
            })
    void aPlaceIsThatOfTheTagItself(String prolog) {
        assertThat(problems(MessagesXml.ITEM, prolog + "<other/>"))
                .singleElement()
                .asString()
                .startsWith("a.xml, line 3, column 3: The root");
        assertThat(problems(MessagesXml.ITEM, prolog + "<item>\n<!-- b --><count\n>x</count></item>"))
                .singleElement()
                .asString()
                .startsWith("a.xml, line 4, column 11, count");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<item><Name>a</Name>|Found Name in no namespace, but expected name",
                "<item name='a'>|Found the attribute name in no namespace, but expected the element name",
                "<item><code>a</code>|Found the element code in no namespace, but expected the attribute code",
            })
    void aNameThatNearlyFitsIsNotSkipped(String start, String reason) {
        assertThat(problems(MessagesXml.ITEM, start + "<count>1</count></item>"))
                .singleElement()
                .asString()
                .contains(reason);
    }

    @Test
    void aConstantIsReadAsAToken() {
        assertThat(read(MessagesXml.ITEM, "<item><count>1</count><status> on\n hold</status></item>").status)
                .isEqualTo(Shop.Status.HELD);
    }

    @Test
    void textIsNoObject() {
        assertThat(problems(MessagesXml.TEAM, "<team><person>Ann</person></team>"))
                .containsExactly(
                        "a.xml, line 1, column 7, person[0]: Found only text, where the elements of Person are expected");
        assertThat(read(MessagesXml.TEAM, "<team id='a'><id>b</id><person>\n</person></team>").id)
                .isEqualTo("a");
    }

    @Test
    void everyPrefixOfADocumentIsCutOff() {
        String xml =
                "<?xml version='1.0'?><all><!-- c --><item code='a'><name>&amp;<![CDATA[x]]></name><count>1</count></item><b/></all>";
        for (int end = 0; end < xml.length(); end++) {
            String start = xml.substring(0, end);
            assertThat(problems(() -> Texts.readAll(ITEMS, start)))
                    .as(start)
                    .singleElement()
                    .asString()
                    .contains("a.xml, line 1", "cut off");
        }
        assertThat(problems(() -> Texts.readAll(ITEMS, xml + "<all/>")))
                .singleElement()
                .asString()
                .contains("malformed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<title>a&e;b</title>",
                "<title>&e;</title>",
                "<other>a&e;</other>",
                "<body>a&e;</body>",
                "<body level='&e;'/>",
                " &e;"
            })
    void entitiesAreNeverReadNorDropped(String content, @TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "s3cret");
        for (String entity : List.of("'s3cret'", "SYSTEM '" + secret.toUri() + "'")) {
            String xml = "<!DOCTYPE article [<!ENTITY e " + entity + ">]><article>" + content + "</article>";

            assertThat(problems(MessagesXml.ARTICLE, xml))
                    .singleElement()
                    .asString()
                    .contains("entity")
                    .doesNotContain("s3cret");
        }
    }

    @Test
    void aDoctypeIsPassedOverUnlessItHoldsValues(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("team.dtd"), "not a DTD");

        assertThat(read(MessagesXml.TEAM, "<!DOCTYPE team SYSTEM '" + dtd.toUri() + "'><team id='a'/>").id)
                .isEqualTo("a");
        assertThat(problems(MessagesXml.TEAM, "<!DOCTYPE team [<!ATTLIST team id CDATA 'a'>]><team/>"))
                .singleElement()
                .asString()
                .contains("default values");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<item>|<part>", "<item>|<other>", "<article><body><item>|<part>", "<article><body>|<b>"})
    void depthIsLimited(String shape) {
        String[] tags = shape.split("\\|", -1);
        XmlBinding<?> binding = shape.startsWith("<item") ? MessagesXml.ITEM : MessagesXml.ARTICLE;

        assertThat(problems(binding, tags[0] + tags[1].repeat(100_000)))
                .singleElement()
                .asString()
                .contains("200 deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<item><name>", "<item code='"})
    void anEndlessValueIsRefused(String start) {
        InputStream letters = new InputStream() {
            @Override
            public int read() {
                return 'a';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) 'a');
                return length;
            }
        };
        InputStream endless = new SequenceInputStream(new ByteArrayInputStream(start.getBytes(UTF_8)), letters);

        assertThat(problems(() -> Xml.document(MessagesXml.ITEM).read(endless, "a.xml")))
                .singleElement()
                .asString()
                .contains("32 MiB");
    }

    @Test
    void prefixesAreLimited() {
        String content = IntStream.range(0, 11_000)
                .mapToObj(i -> "<a xmlns:n" + i + "='urn:n'/>")
                .collect(Collectors.joining());

        assertThat(problems(MessagesXml.TEAM, "<team>" + content + "</team>"))
                .singleElement()
                .asString()
                .contains("10000 different");
    }

    @Test
    void aFailureOfTheStreamIsNotBadInput() throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        InputStream failing = new SequenceInputStream(new ByteArrayInputStream("<item><name>".getBytes(UTF_8)), closed);

        assertThatThrownBy(() -> Xml.document(MessagesXml.ITEM).read(failing, "a.xml"))
                .isInstanceOf(UncheckedIOException.class)
                .hasRootCauseMessage("Stream closed");
    }

    @Test
    void aFaultQuotesNothingOfAMessageWithSecrets() {
        assertThat(problems(MessagesXml.ITEM, "<item><pin>1<s3cret</pin></item>"))
                .singleElement()
                .asString()
                .endsWith("The XML is malformed");
        assertThat(problems(MessagesXml.ITEM, "<item><count>1</count><pin>1<s3cret/></pin></item>"))
                .singleElement()
                .asString()
                .endsWith("pin: Found an element, where only text is expected");
        assertThat(problems(MessagesXml.TEAM, "<team><a></b></team>"))
                .singleElement()
                .asString()
                .contains("</a>");
    }
}
