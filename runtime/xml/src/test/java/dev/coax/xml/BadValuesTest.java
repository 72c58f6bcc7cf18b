package dev.coax.xml;

import static dev.coax.xml.Texts.XSI;
import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.xml.Messages.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What JAXB would read as null, zero or only a part. Each item is also read inside a type that JAXB binds. */
class BadValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <count>12x</count>                                      | count: "12x" is not a number
            <count/>                                                | count: "" is not a number
            <count>4294967297</count>                               | count: "4294967297" does not fit an int exactly
            <count>19.99</count>                                    | count: "19.99" does not fit an int exactly
            <name/>                                                 | count: the value is missing
            <count xsi:nil='true'/>                                 | count: the value is nil
            <count>1</count><count>2</count>                        | count: The element is repeated
            <count>1</count><sold>maybe</sold>                      | sold: "maybe" is not a boolean
            <count>1</count><status>OLD</status>                    | status: "OLD" is no
            <count>1</count><weight>1e999</weight>                  | weight: "1e999"
            <count>1</count><name>a<b/>c</name>                     | name: Found the element b
            <count>1</count><name xsi:nil='1'>a</name>              | name: "a" is in an element that is also nil
            <count>1</count><name xmlns='urn:x'>a</name>            | name: Found name in the namespace urn:x, but expected name in no namespace
            <count>1</count><part><count>1</count></part><part/>    | part[1].count: the value is missing
            <count>1</count><part xsi:type='other'/>                | part[0]: "other" is an xsi:type
            <count>1</count><part xsi:nil='true' code='a'/>         | part[0]: The element is nil but has attributes
            <count>1</count><pin>s3cret</pin>                       | pin: the value is not a number
            <count>1</count><tags>a</tags><tags>a</tags>            | equal items
            """)
    void isOneProblem(String content, String expected) {
        String item = "<item " + XSI + ">" + content + "</item>";

        assertThat(problems(MessagesXml.ITEM, item)).singleElement().asString().contains(expected);
        assertThat(problems(MessagesXml.ARTICLE, "<article><body>See " + item + ".</body></article>"))
                .singleElement()
                .asString()
                .contains("body.item[0]", expected);
    }

    @Test
    void everyProblemHasItsPlace() {
        assertThat(problems(MessagesXml.ORDER, """
                <order xmlns="urn:shop" id="x" slots="1 b">
                  <issued>2021-02-30</issued>
                  <lines><line><quantity>1</quantity></line>
                    <line><quantity>2</quantity><price>1,5</price></line></lines>
                  <payment/>
                </order>"""))
                .satisfiesExactly(
                        p -> assertThat(p).isEqualTo("a.xml, line 1, column 1, @id: \"x\" is not a number"),
                        p -> assertThat(p).isEqualTo("a.xml, line 1, column 1, @slots: \"b\" is not a number"),
                        p -> assertThat(p).startsWith("a.xml, line 2, column 3, issued: \"2021-02-30\" was refused"),
                        p -> assertThat(p)
                                .isEqualTo("a.xml, line 4, column 33, lines.line[1].price: \"1,5\" is not a number"),
                        p -> assertThat(p)
                                .startsWith("a.xml, line 5, column 3, payment: The element needs an xsi:type"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<date>2020-01-02T03:04:05</date>",
                "<date>2020-01-02T03:04:05.0001Z</date>",
                "<calendar>2020-01-02</calendar>",
                "<day>2021-02-29</day>",
                "<day>2021-1-2</day>",
                "<day/>",
                "<name>p:a</name>",
                "<name/>",
                "<data>AQI</data>",
                "<data>A!ID</data>"
            })
    void otherKindsOfValue(String content) {
        assertThat(problems(MessagesXml.MOMENTS, "<t:moments xmlns:t='urn:time'>" + content + "</t:moments>"))
                .hasSize(1);
    }

    @Test
    void otherSpellingsGiveTheValue() {
        Item item = read(MessagesXml.ITEM, "<item " + XSI + """
                ><count> +07
                </count><sold>True</sold><status> on hold </status><weight xsi:nil="true"/>
                <name>a<!-- b -->&amp;<![CDATA[<c>]]><?d?></name><name xmlns="urn:x"/><other><name/></other></item>""");

        assertThat(item)
                .extracting("count", "retries", "sold", "weight", "name")
                .containsExactly(7, 3, true, null, "a&<c>");
        assertThat(item.status).hasToString("HELD");
    }

    @Test
    void unknownContentCanBeRefused() {
        String xml = "<item size='1' " + XSI + " xsi:schemaLocation='a b'><count unit='m'>1</count>text<other/></item>";

        assertThat(problems(() -> Texts.readAll(Xml.document(MessagesXml.ITEM).refusingUnknown(), xml)))
                .map(problem -> problem.substring(problem.indexOf(": ") + 2))
                .containsExactly(
                        "The attribute size in no namespace is unknown",
                        "The attribute unit in no namespace is unknown",
                        "There is text, which Item has no property for",
                        "The element other in no namespace is unknown");
    }

    @Test
    void anotherRootIsNamed() {
        assertThat(problems(MessagesXml.ORDER, "<order/>"))
                .containsExactly(
                        "a.xml, line 1, column 1: The root element is order in no namespace, not order in the namespace urn:shop");
    }
}
