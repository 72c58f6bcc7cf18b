package dev.coax.sample.ubl;

import static dev.coax.sample.ubl.Namespaces.AGGREGATE;
import static dev.coax.sample.ubl.Namespaces.BASIC;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.XmlMessages;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** The document. Coax writes its reader, {@code UblInvoiceXml}, and its conversion. */
@XmlMessages
@XmlRootElement(name = "Invoice", namespace = Namespaces.INVOICE)
@Coerces(to = InvoiceSummary.class)
@NullUnmarked
public class UblInvoice {
    @XmlElement(name = "ID", namespace = BASIC, required = true)
    String id;

    @XmlElement(name = "IssueDate", namespace = BASIC, required = true)
    @Field(value = "issued", via = "day")
    String issueDate;

    @XmlElement(name = "AccountingSupplierParty", namespace = AGGREGATE, required = true)
    Supplier supplier;

    @XmlElement(name = "LegalMonetaryTotal", namespace = AGGREGATE, required = true)
    Total total;

    @XmlElement(name = "InvoiceLine", namespace = AGGREGATE, required = true)
    @Field(via = "count")
    List<Line> lines = new ArrayList<>();

    /** An {@code xs:date} may end in its issuer's offset, which does not change the day. */
    static LocalDate day(String text) {
        return LocalDate.parse(text.strip(), DateTimeFormatter.ISO_DATE);
    }

    static int count(List<Line> lines) {
        return lines.size();
    }

    static class Total {
        @XmlElement(name = "PayableAmount", namespace = BASIC, required = true)
        BigDecimal payableAmount;
    }

    static class Line {}
}
