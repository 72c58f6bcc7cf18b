package dev.coax.benchmarks.jdbc;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcAgreementTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coax", "CoaxNewQuery", "Jdbi", "FloorResultSet"})
    void everyContenderReadsWhatWasWritten(String contender) throws SQLException {
        for (String workload : List.of("small", "large")) {
            JdbcRows benchmark = new JdbcRows();
            benchmark.workload = workload;
            benchmark.contender = contender;
            benchmark.rows = 50;
            try {
                benchmark.prepare();
            } finally {
                benchmark.close();
            }
        }
    }
}
