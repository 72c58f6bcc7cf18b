package dev.coax.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.xml.Messages.Bean;
import dev.coax.xml.Messages.Moments;
import dev.coax.xml.shop.Shop;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.assertj.core.api.recursive.comparison.RecursiveComparisonConfiguration;
import org.junit.jupiter.api.Test;

/** Both directions, against jaxb-runtime. */
class JaxbAgreementTest {
    private static final RecursiveComparisonConfiguration SAME = RecursiveComparisonConfiguration.builder()
            .withIgnoredCollectionOrderInFields("grades")
            .withComparatorForType(Double::compare, Double.class)
            .withComparatorForType(Float::compare, Float.class)
            .build();

    @Test
    void randomOrdersAgreeBothWays() throws Exception {
        JAXBContext jaxb = JAXBContext.newInstance(Shop.Order.class);
        XmlDocument<Shop.Order> format = Xml.document(MessagesXml.ORDER).refusingUnknown();
        for (int seed = 0; seed < 120; seed++) {
            Shop.Order order = new RandomValues(seed).make(Shop.Order.class);
            byte[] ours = (seed % 2 == 0 ? format : format.indented()).write(order);
            byte[] theirs = marshal(jaxb, order);
            String shown = "seed " + seed + ": " + new String(ours, UTF_8);

            assertThat(format.read(ours))
                    .as(shown)
                    .usingRecursiveComparison(SAME)
                    .isEqualTo(order);
            assertThat(unmarshal(jaxb, ours))
                    .as(shown)
                    .usingRecursiveComparison(SAME)
                    .isEqualTo(order);
            assertThat(format.read(theirs))
                    .as(shown)
                    .usingRecursiveComparison(SAME)
                    .isEqualTo(unmarshal(jaxb, theirs));
            assertThat(outline(ours)).as(shown).isEqualTo(outline(theirs));
            assertThat(marshal(jaxb, format.read(ours))).as(shown).isEqualTo(theirs);
        }
    }

    @Test
    void accessorsAndCallbacksAgree() throws Exception {
        JAXBContext jaxb = JAXBContext.newInstance(Bean.class);
        byte[] xml = """
                <bean hidden="h"><stamp>s</stamp><fixed>f</fixed><URL>u</URL><active>1</active><aliases>a</aliases>
                <aliases>b</aliases><entry>e</entry><child><URL>v</URL><active>false</active></child></bean>""".getBytes(UTF_8);

        Bean bean = Xml.document(MessagesXml.BEAN).read(xml);

        assertThat(bean).usingRecursiveComparison().isEqualTo(unmarshal(jaxb, xml));
        assertThat(bean.fixed()).containsExactly("f");
        assertThat(bean.child.events).containsExactly("before null", "after v in true");
        byte[] ours = Xml.document(MessagesXml.BEAN).write(bean);
        assertThat(bean.events).containsExactly("before null", "after u in false", "writing");
        assertThat(outline(ours)).isEqualTo(outline(marshal(jaxb, bean)));
    }

    @Test
    void namesAndInstantsAgree() throws Exception {
        JAXBContext jaxb = JAXBContext.newInstance(Moments.class);
        byte[] xml = """
                <t:moments xmlns:t="urn:time" xmlns:p="urn:p" names="p:a b t:c"><date>1500-02-03T04:05:06.7+01:00</date>
                <calendar>2020-02-03T04:05:06-03:30</calendar><name xmlns:q="urn:q">q:n</name><data>AQ
                ID</data></t:moments>""".getBytes(UTF_8);

        Moments ours = Xml.document(MessagesXml.MOMENTS).read(xml);

        for (byte[] document : List.of(xml, Xml.document(MessagesXml.MOMENTS).write(ours))) {
            Moments theirs = (Moments) unmarshal(jaxb, document);
            assertThat(ours)
                    .usingRecursiveComparison()
                    .ignoringFields("calendar")
                    .isEqualTo(theirs);
            assertThat(ours.calendar.toInstant()).isEqualTo(theirs.calendar.toInstant());
            assertThat(theirs.calendar.getTimeZone().getRawOffset()).isEqualTo(-210 * 60_000);
        }
    }

    @Test
    void prefixesAndRootNamesComeFromTheAnnotations() {
        Shop.Order order = Texts.read(MessagesXml.ORDER, "<order xmlns='urn:shop' id='1'><unit/></order>");
        Shop.Amount sum = Texts.read(MessagesXml.AMOUNT, "<Sum xmlns='urn:shop'>1.50</Sum>");

        assertThat(order).extracting("unit").isEqualTo("piece");
        assertThat(Texts.write(MessagesXml.ORDER, order)).contains("xmlns:ext=\"urn:ext\"", "<ext:note ");
        assertThat(Texts.write(MessagesXml.AMOUNT.named("", "total"), sum)).matches("<total[^>]*>1.50</total>");
    }

    private static byte[] marshal(JAXBContext jaxb, Object message) throws JAXBException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        jaxb.createMarshaller().marshal(message, bytes);
        return bytes.toByteArray();
    }

    private static Object unmarshal(JAXBContext jaxb, byte[] xml) throws JAXBException {
        return jaxb.createUnmarshaller().unmarshal(new ByteArrayInputStream(xml));
    }

    /** The names of the elements in order, each with those of its attributes. */
    private static List<String> outline(byte[] xml) throws XMLStreamException {
        List<String> names = new ArrayList<>();
        XMLStreamReader reader =
                XMLInputFactory.newDefaultFactory().createXMLStreamReader(new ByteArrayInputStream(xml));
        while (reader.hasNext()) {
            if (reader.next() == XMLStreamReader.START_ELEMENT) {
                names.add(reader.getName() + " "
                        + IntStream.range(0, reader.getAttributeCount())
                                .mapToObj(i -> reader.getAttributeName(i).toString())
                                .sorted()
                                .toList());
            }
        }
        return names;
    }
}
