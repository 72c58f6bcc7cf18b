package dev.coax.benchmarks.csv;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvAgreementTest {
    @ParameterizedTest
    @ValueSource(strings = {"small", "large", "text", "quoted", "wide", "log", "untuned"})
    void everyContenderReadsTheSameRows(String workload) throws Exception {
        for (String reader : List.of("Coax", "Jackson", "Univocity")) {
            Table.of(workload, 200).check("Coax", reader);
        }
    }

    @Test
    void everyContenderWritesTheSameRows() throws Exception {
        for (String writer : List.of("Coax", "Jackson", "Univocity")) {
            Table.of("large", 200).check(writer, "CoaxConnector");
        }
    }
}
