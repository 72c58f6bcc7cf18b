package dev.coax.benchmarks.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coax", "Jaxb", "JaxbAalto", "JaxbStreaming"})
    void everyContenderReadsTheSamples(String contender) throws Exception {
        assertThat(read("orders", contender)).isEqualTo(Orders.samples(20));
        assertThat(read("statements", contender)).isEqualTo(Statements.samples(20));
        assertThat(read("books", contender)).isEqualTo(Books.samples(20));
    }

    private static List<Object> read(String workload, String contender) throws Exception {
        List<Object> all = new ArrayList<>();
        Work.of(workload, contender, 20).readAll(all::add);
        return all;
    }
}
