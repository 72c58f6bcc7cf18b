package dev.coax.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Identifier;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

class ChinookIT {
    private static final Path EXPORT = Path.of("../../../shared/data/chinook/ChinookData.json");
    private static final Json<Invoice> INVOICES = Json.array(Invoice.class).at("/Invoice");

    @JsonNaming(PropertyNamingStrategies.UpperCamelCaseStrategy.class)
    record Invoice(@Identifier Long invoiceId, LocalDate invoiceDate, BigDecimal total) {}

    @Test
    void theInvoicesAddUp() {
        try (Stream<BigDecimal> totals = INVOICES.file(EXPORT).pull(Invoice::total)) {
            assertThat(totals.reduce(BigDecimal::add)).contains(new BigDecimal("2328.60"));
        }
    }

    @Test
    void aPushChangesNothingElse(@TempDir Path folder) throws IOException {
        Path copy = Files.copy(EXPORT, folder.resolve("copy.json"));
        Invoice invoice = new Invoice(null, LocalDate.of(2024, 1, 31), new BigDecimal("1.10"));
        assertThat(INVOICES.file(copy).pushId(List.of(invoice))).containsExactly("413");
        String added = ",{\"InvoiceId\":413,\"InvoiceDate\":\"2024-01-31\",\"Total\":1.10}";
        assertThat(Files.readString(copy)).contains(added);
        assertThat(Files.readString(copy).replace(added, "")).isEqualTo(Files.readString(EXPORT));
    }
}
