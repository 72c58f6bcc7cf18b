package dev.coax.ubl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.XmlMessages;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.xml.Xml;
import dev.coax.xml.XmlBinding;
import dev.coax.xml.XmlDocument;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.JAXBException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import oasis.names.specification.ubl.schema.xsd.creditnote_2.CreditNoteType;
import oasis.names.specification.ubl.schema.xsd.invoice_2.InvoiceType;
import oasis.names.specification.ubl.schema.xsd.order_2.OrderType;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** The OASIS examples, in both directions against jaxb-runtime. */
@XmlMessages({InvoiceType.class, OrderType.class, CreditNoteType.class})
class UblIT {
    private static final Path UBL = Path.of(System.getProperty("ubl"));

    private static JAXBContext jaxb;
    private static Schema schema;

    @BeforeAll
    static void load() throws JAXBException, SAXException {
        jaxb = JAXBContext.newInstance(InvoiceType.class, OrderType.class, CreditNoteType.class);
        schema = SchemaFactory.newDefaultInstance()
                .newSchema(Stream.of("Invoice", "Order", "CreditNote")
                        .map(name -> new StreamSource(UBL.resolve("xsdrt/maindoc/UBL-" + name + "-2.1.xsd")
                                .toFile()))
                        .toArray(StreamSource[]::new));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2.0-Example",
                "2.0-Example-NS1",
                "2.0-Example-NS2",
                "2.0-Example-NS3",
                "2.0-Example-NS4",
                "2.1-Example",
                "2.1-Example-Trivial"
            })
    void invoices(String name) throws Exception {
        agree(UblITXml.INVOICE_TYPE, example("Invoice-" + name));
    }

    @Test
    void ordersAndCreditNotes() throws Exception {
        agree(UblITXml.ORDER_TYPE, example("Order-2.1-Example"));
        agree(UblITXml.CREDIT_NOTE_TYPE, example("CreditNote-2.1-Example"));
    }

    @Test
    void anExtensionGoesThroughJaxb() throws Exception {
        InvoiceType invoice =
                agree(UblITXml.INVOICE_TYPE, extended("<x:stamp xmlns:x='urn:x' by='me'>a<b xmlns=''/>c</x:stamp>"));

        Object content = invoice.getUBLExtensions()
                .getUBLExtension()
                .get(0)
                .getExtensionContent()
                .getAny();
        assertThat(((Node) content).getTextContent()).isEqualTo("ac");
    }

    @Test
    void badValuesAreProblems() throws IOException {
        String xml = example("Invoice-2.1-Example-Trivial")
                .replace(">2011-09-22<", ">2011-02-30<")
                .replace(">100.00</cbc:Pay", ">1,5</cbc:Pay");

        CoercionException failure = catchThrowableOfType(
                CoercionException.class,
                () -> Xml.document(UblITXml.INVOICE_TYPE).read(xml.getBytes(UTF_8)));

        assertThat(failure.problems()).extracting(Problem::value).containsExactly("2011-02-30", "1,5");
        assertThat(failure.problems())
                .extracting(Problem::path)
                .containsExactly("IssueDate", "LegalMonetaryTotal.PayableAmount");
    }

    @Test
    void theReportNamesTheOnlyClassThatIsLeftToJaxb() throws IOException {
        try (Stream<String> lines = Files.lines(Path.of("target/coax/coax-test-report.json"))) {
            assertThat(lines.filter(line -> line.contains("jaxb-runtime")))
                    .hasSize(3)
                    .allMatch(line -> line.contains("ExtensionContentType") && line.contains("any has @XmlAnyElement"));
        }
    }

    private static String example(String name) throws IOException {
        return Files.readString(UBL.resolve("xml/UBL-" + name + ".xml"));
    }

    private static String extended(String content) throws IOException {
        String extension = """
                <e:UBLExtensions xmlns:e="urn:oasis:names:specification:ubl:schema:xsd:CommonExtensionComponents-2">
                <e:UBLExtension><e:ExtensionContent>%s</e:ExtensionContent></e:UBLExtension></e:UBLExtensions>""".formatted(content);
        return example("Invoice-2.1-Example-Trivial").replaceFirst("<cbc:ID>", extension + "<cbc:ID>");
    }

    private static <T> T agree(XmlBinding<T> binding, String xml) throws Exception {
        XmlDocument<T> format = Xml.document(binding).refusingUnknown();
        T ours = format.read(xml.getBytes(UTF_8));
        String expected = print(unmarshal(xml.getBytes(UTF_8), format.type()), format.type());
        byte[] written = format.write(ours);

        assertThat(print(ours, format.type())).isEqualTo(expected);
        assertThat(print(unmarshal(written, format.type()), format.type())).isEqualTo(expected);
        schema.newValidator().validate(new StreamSource(new ByteArrayInputStream(written)));
        return ours;
    }

    private static <T> T unmarshal(byte[] xml, Class<T> type) throws JAXBException {
        return jaxb.createUnmarshaller()
                .unmarshal(new StreamSource(new ByteArrayInputStream(xml)), type)
                .getValue();
    }

    /** xjc's classes have no equals, so JAXB's text for an object stands for it. A DOM keeps unused declarations. */
    private static <T> String print(T message, Class<T> type) throws JAXBException {
        StringWriter text = new StringWriter();
        jaxb.createMarshaller().marshal(new JAXBElement<>(new QName("message"), type, message), text);
        return text.toString().replaceAll(" xmlns(:\\w+)?=\"[^\"]*\"", "");
    }
}
