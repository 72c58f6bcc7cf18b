package dev.coax.benchmarks.json;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each benchmark's set-up fails unless its contender agrees with Jackson and MapStruct. */
class JsonAgreementTest {
    private static final List<String> CONTENDERS = List.of("Coax", "MapStruct");

    @ParameterizedTest
    @ValueSource(strings = {"Order", "Payment", "Tour", "Ticket", "Shipment"})
    void onMessages(String workload) {
        for (JsonMessage.Reading state : List.of(new JsonMessage.OnJackson(), new JsonMessage.OnFastjson2())) {
            for (String contender : CONTENDERS) {
                state.workload = workload;
                state.contender = contender;
                assertDoesNotThrow(() -> state.prepare());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gzip", "Array", "Connector"})
    void onFiles(String workload) throws IOException {
        for (String contender : CONTENDERS) {
            JsonFiles.OtherLayouts state = new JsonFiles.OtherLayouts();
            state.count = 500;
            state.workload = workload;
            state.contender = contender;
            assertDoesNotThrow(() -> state.prepare());
            state.delete();
        }
    }

    @Test
    void aDifferenceIsNoticed() {
        assertThrows(IllegalStateException.class, () -> Shape.check("Coax", List.of(1), List.of(2)));
    }
}
