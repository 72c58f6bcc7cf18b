package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ClusterIT {
    @Test
    void tasksRunInOtherJvmsWithAnotherZoneAndLocale() {
        List<List<String>> seen =
                Cluster.context().parallelize(List.of(1, 2), 2).map(_ -> here()).collect();

        assertThat(seen).hasSize(2).allSatisfy(there -> assertThat(there).doesNotContainAnyElementsOf(here()));
    }

    private static List<String> here() {
        return List.of(
                Long.toString(ProcessHandle.current().pid()),
                ZoneId.systemDefault().getId(),
                Locale.getDefault().toLanguageTag());
    }
}
