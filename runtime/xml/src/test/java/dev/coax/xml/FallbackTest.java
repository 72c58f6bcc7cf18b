package dev.coax.xml;

import static dev.coax.xml.Texts.XSI;
import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.read;
import static dev.coax.xml.Texts.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.xml.Messages.Article;
import dev.coax.xml.Messages.Item;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types that jaxb-runtime binds, inside generated ones. */
class FallbackTest {
    private static final String START =
            "<article " + XSI + " xmlns:s='http://www.w3.org/2001/XMLSchema' xmlns:h='urn:h'>";

    @Test
    void mixedContentMapsAndObjectsAreReadAndWritten() {
        Article article = read(MessagesXml.ARTICLE, START + """
                <person id="a"/><body level="2" author="a">x&#13;y<item><count>1</count></item><h:b c="1&#9;">z</h:b></body>
                <extras><counts><entry><key>k</key><value>7</value></entry></counts><any xsi:type="s:int">8</any></extras>
                <title>t</title></article>""");

        for (Article each : List.of(article, read(MessagesXml.ARTICLE, write(MessagesXml.ARTICLE, article)))) {
            assertThat(each.title).isEqualTo("t");
            assertThat(each.body.level).isEqualTo(2);
            assertThat(each.body.author).isSameAs(each.person.get(0));
            assertThat(each.body.content)
                    .satisfiesExactly(
                            text -> assertThat(text).isEqualTo("x\ry"),
                            item -> assertThat(((Item) item).count).isEqualTo(1),
                            other -> assertThat(((org.w3c.dom.Element) other).getAttribute("c"))
                                    .isEqualTo("1\t"));
            assertThat(each.extras.counts).isEqualTo(Map.of("k", 7));
            assertThat(each.extras.any).isEqualTo(8);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <body level='4294967297'/>                                              | body.@level
            <body author='nobody'/>                                                 | "nobody" is the id of no element
            <body><item><count>1</count><sold>True</sold></item></body>             | body.item[0].sold
            <body><team id='t'><lead>t</lead></team></body>                         | Team, not Person
            <body><person id='p'/></body><person id='p'/>                           | earlier element
            <extras><any xsi:type='s:int'>4294967297</any></extras>                 | extras.any
            <extras><counts><entry><value>x</value></entry></counts></extras>       | extras.counts.entry[0].value
            <extras><counts><entry><key/></entry><entry><key/></entry></counts></extras> | earlier entry
            """)
    void badValuesAreProblems(String content, String expected) {
        assertThat(problems(MessagesXml.ARTICLE, START + content + "</article>"))
                .singleElement()
                .asString()
                .contains(expected);
    }
}
