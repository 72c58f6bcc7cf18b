package dev.coax.migrate.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 3, 100})
    void scratchKeepsItsValuesWhereverItGrowsAndReturnsItsPages(int pages) {
        Semaphore spare = new Semaphore(pages);
        try (Scratch scratch = new Scratch(spare)) {
            for (long i = 0; i < 50_000; i++) {
                scratch.atLeast(i + 1);
                scratch.set(i, scratch.get(i) + ~i);
                // Another table closes, after this one has begun its file.
                spare.release(i == 20_000 ? 5 : 0);
            }
            assertThat(LongStream.range(0, 50_000).filter(i -> scratch.get(i) != ~i))
                    .isEmpty();
        }
        assertThat(spare.availablePermits()).isEqualTo(pages + 5);
    }

    @Test
    void aTableFindsNumbersAndTextsOfEveryLength() {
        List<String> keys = IntStream.range(0, 6_000)
                .mapToObj(
                        i -> i % 2 == 0 ? Integer.toString(i * 513) : "\u00e9".repeat(i % 19) + i + "\0".repeat(i % 3))
                .toList();
        try (IdTable table = new IdTable(1)) {
            keys.forEach(table::enter);

            assertThat(keys.stream().mapToInt(table::find).toArray())
                    .isEqualTo(IntStream.range(0, keys.size()).toArray());
            assertThat(IntStream.range(0, table.size()).mapToObj(table::key)).isEqualTo(keys);
            assertThat(table.find("\u00e91")).isEqualTo(IdTable.NONE);
            assertThat(table.key(table.enter(""))).isEmpty();
        }
    }
}
