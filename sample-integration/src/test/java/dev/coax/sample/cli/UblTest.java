package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UblTest {
    private static final String INVOICE = """
            <Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"
                xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
                xmlns:b="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2">
              <b:ID>007</b:ID>
              <b:IssueDate>2024-02-29+13:00</b:IssueDate>
              <a:AccountingSupplierParty><a:Party>
                <a:PartyName><b:Name>Söhne &amp; Co</b:Name></a:PartyName>
                <a:PartyLegalEntity><b:RegistrationName>Söhne GmbH</b:RegistrationName></a:PartyLegalEntity>
              </a:Party></a:AccountingSupplierParty>
              <a:LegalMonetaryTotal><b:PayableAmount currencyID="EUR">12345678901234567.50</b:PayableAmount></a:LegalMonetaryTotal>
              <a:InvoiceLine><b:ID>1</b:ID><a:SubInvoiceLine/></a:InvoiceLine>
              <a:InvoiceLine><b:ID>2</b:ID></a:InvoiceLine>
            </Invoice>
            """;
    private static final String PRINTED = """
            {"id":"007","issued":"2024-02-29","supplier":"Söhne & Co","payable":"12345678901234567.50","lines":2}
            """;

    @TempDir
    Path folder;

    @Test
    void printsEachInvoice() throws IOException {
        String unnamed = INVOICE.replaceFirst("<a:PartyName>.*", "");
        assertThat(Outcome.of("ubl", file("a.xml", INVOICE), file("b.xml", unnamed)))
                .isEqualTo(new Outcome(0, PRINTED + PRINTED.replace("& Co", "GmbH"), ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            567.50           | 567,50      | line 10
            2024-02-29       | 2023-02-29  | 2023-02-29
            </Invoice>       | ''          | cut off
            Invoice-2        | Order-2     | Order-2
            <b:ID>007</b:ID> | ''          | ID
            """)
    void namesABadFileAndGoesOn(String good, String bad, String said) throws IOException {
        Outcome outcome = Outcome.of("ubl", file("bad.xml", INVOICE.replace(good, bad)), file("good.xml", INVOICE));
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out()).isEqualTo(PRINTED);
        assertThat(outcome.err()).contains("bad.xml, line", said);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
