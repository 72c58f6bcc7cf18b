package dev.coax.xml;

import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.read;
import static dev.coax.xml.Texts.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.files.Format;
import dev.coax.xml.Messages.Article;
import dev.coax.xml.Messages.Body;
import dev.coax.xml.Messages.Item;
import dev.coax.xml.Messages.Moments;
import dev.coax.xml.shop.Shop;
import jakarta.xml.bind.JAXBElement;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.namespace.QName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written reads back equal, or is a problem. */
class WritingTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 999, 5_000})
    void aCharacterReadsBackOrIsAProblemWhereverItStands(int offset) {
        for (int c : IntStream.concat(
                        IntStream.range(0, 0xA1), IntStream.of(0xD800, 0xDC00, 0xFFFD, 0xFFFE, 0xFFFF, 0x1F600))
                .toArray()) {
            boolean isAllowed =
                    c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < 0xD800) || c == 0xFFFD || c > 0xFFFF;
            for (String after : List.of("", "b")) {
                String text = "a".repeat(offset) + Character.toString(c) + after;
                Messages.Item item = Messages.Item.of(text);
                item.code = text;
                if (isAllowed) {
                    assertThat(Texts.read(MessagesXml.ITEM, Texts.write(MessagesXml.ITEM, item)))
                            .extracting("code", "name")
                            .containsExactly(text, text);
                } else {
                    assertThat(Texts.problems(() -> Texts.write(MessagesXml.ITEM, item)))
                            .hasSize(2)
                            .allMatch(problem -> problem.contains("which XML cannot hold"));
                }
            }
        }
    }

    @Test
    void everyCharacterSurvivesOrIsAProblem() {
        StringBuilder allowed = new StringBuilder("\t\r\n\r]]>");
        IntStream.concat(IntStream.range(' ', 0xD800), IntStream.range(0xE000, 0xFFFE))
                .forEach(allowed::appendCodePoint);
        Item item = Item.of(allowed + "😀".repeat(9_000));
        item.code = item.name;

        assertThat(read(MessagesXml.ITEM, write(MessagesXml.ITEM, item)))
                .usingRecursiveComparison()
                .isEqualTo(item);
        for (String bad : List.of("\0", "\u001b", "\ud83d", "\ude00a", "\ufffe", "\uffff")) {
            Item outer = Item.of(bad);
            outer.part = List.of(Item.of("a"), Item.of("a" + bad));
            assertThat(problems(() -> write(MessagesXml.ITEM, outer)))
                    .allMatch(problem -> problem.endsWith("which XML cannot hold"))
                    .satisfiesExactly(
                            p -> assertThat(p).contains(", name: "),
                            p -> assertThat(p).contains(", part[1].name: "));
            assertThat(problems(() -> write(MessagesXml.ARTICLE, holding(outer))))
                    .hasSize(2)
                    .last()
                    .asString()
                    .contains("body.item.part.name");
        }
    }

    @Test
    void anObjectThatHoldsItselfIsRefused() {
        Item item = Item.of("a");
        item.part = List.of(item, item);

        assertThat(problems(() -> write(MessagesXml.ITEM, item)))
                .singleElement()
                .asString()
                .contains("holds itself");
        assertThat(problems(() -> write(MessagesXml.ARTICLE, holding(item))))
                .singleElement()
                .asString()
                .contains("body: the value was refused");
    }

    @Test
    void valuesThatWouldChangeAreProblems() {
        Moments moments = new Moments();
        moments.day = DatatypeFactory.newDefaultInstance().newXMLGregorianCalendar("2020-01-02T03:04:05Z");
        moments.names = Arrays.asList(new QName("a b"), null);
        Shop.Order order = new Shop.Order() {
            {
                unit = "";
                events = List.of("text");
                payment = new Shop.Card() {
                    @SuppressWarnings("UnusedVariable")
                    private final int extra = hashCode();
                };
                fee = new JAXBElement<>(new QName("other"), Shop.Amount.class, new Shop.Amount());
            }
        };

        assertThat(problems(() -> write(MessagesXml.MOMENTS, moments)))
                .hasSize(3)
                .last()
                .asString()
                .contains("not an xs:date");
        assertThat(problems(() -> write(MessagesXml.AMOUNT, new Shop.Amount())))
                .singleElement()
                .asString()
                .contains("is absent");
        assertThat(problems(() -> write(MessagesXml.ORDER, order)))
                .satisfiesExactly(
                        p -> assertThat(p).contains("payment: ", "@XmlSeeAlso"),
                        p -> assertThat(p).contains("[0]: \"text\" is of no class"),
                        p -> assertThat(p).contains("fee: ", "no element other"),
                        p -> assertThat(p).contains("unit: ", "default value"));
    }

    @Test
    void aDocumentIsOneMessage() {
        Format<Item> format = Xml.document(MessagesXml.ITEM);
        for (Stream<Item> items : List.of(Stream.<Item>of(), Stream.of(Item.of("a"), Item.of("b")))) {
            assertThat(problems(() -> format.write(items, OutputStream.nullOutputStream())))
                    .singleElement()
                    .asString()
                    .contains("one");
        }
    }

    private static Article holding(Item item) {
        Article article = new Article();
        article.body = new Body();
        article.body.content.add(item);
        return article;
    }
}
