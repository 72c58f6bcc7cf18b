package dev.coax.sample.cli;

import dev.coax.files.Format;
import dev.coax.sample.ubl.InvoiceSummary;
import dev.coax.sample.ubl.UblInvoice;
import dev.coax.sample.ubl.UblInvoiceCoercions;
import dev.coax.sample.ubl.UblInvoiceXml;
import dev.coax.xml.Xml;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "ubl",
        description = "Prints a summary of each UBL 2 invoice, as JSON Lines. A bad file does not stop the others.")
final class UblCommand implements Callable<Integer> {
    private final OutputStream out;
    private final PrintWriter err;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The invoices.")
    private List<Path> files = List.of();

    UblCommand(OutputStream out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        Format<UblInvoice> format = Xml.document(UblInvoiceXml.INSTANCE);
        JsonLines<InvoiceSummary> lines = new JsonLines<>(InvoiceSummary.class, out, err);
        for (Path file : files) {
            lines.print(format.file(file).pull(UblInvoiceCoercions::toInvoiceSummary));
        }
        return lines.exitCode();
    }
}
