package dev.coax.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Mediator;
import dev.coax.Query;
import dev.coax.Source;
import dev.coax.runtime.query.Searchable;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A mediator's own names may be those of the classes and packages that its generated code needs. */
class OwnNamesTest {
    record Host(String name, int cores) {}

    @Mediator
    @SuppressWarnings({"JavaLangClash", "AvoidCommonTypeNames"})
    interface Hosts {
        int Checks = 0;
        int Arithmetic = 0;

        class Object {}

        @Source
        Searchable<Host> dev();

        static String shout(String text) {
            return text + "!";
        }

        @Query("select shout(h.name) from Host h where h.cores + 1 in (3, 5)")
        List<String> small();
    }

    @Test
    void constantsTypesAndSourcesHideNothing() {
        Hosts hosts = new OwnNamesTest_HostsImpl(new Recorded<>(List.of(new Host("a", 2), new Host("b", 8))));

        assertThat(hosts.small()).containsExactly("a!");
    }
}
