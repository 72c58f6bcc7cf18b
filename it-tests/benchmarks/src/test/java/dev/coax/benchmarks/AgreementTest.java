package dev.coax.benchmarks;

import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgreementTest {
    @ParameterizedTest
    @EnumSource
    void everyContenderGivesTheSameResults(Workload workload) {
        for (String name : Compare.CONTENDERS) {
            assertThatCode(() -> workload.check(Mapping.named(name))).as(name).doesNotThrowAnyException();
        }
    }
}
