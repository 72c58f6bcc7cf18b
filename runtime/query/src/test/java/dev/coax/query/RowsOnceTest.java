package dev.coax.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Mediator;
import dev.coax.Query;
import dev.coax.Source;
import dev.coax.runtime.query.Searchable;
import java.time.OffsetTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each row comes once, however the sources overlap and whatever they give beyond what was asked. */
class RowsOnceTest {
    record Visit(String page, int year) {}

    record Hit(String page) {}

    @Mediator
    interface Logs {
        @Source(holds = "year < 2020", complete = true)
        Searchable<Visit> archive();

        @Source(holds = "year >= 2020", complete = true)
        Searchable<Visit> recent();

        @Source(of = Visit.class)
        Searchable<Hit> cache();

        @Query("select page from Visit")
        Answer<String> pages();

        @Query("select v.page from :pages page join Visit v on v.page = page")
        Answer<String> among(List<String> pages);
    }

    record Part(String name, OffsetTime made) {}

    @Coerces(to = Part.class)
    record PartDto(@Identifier long id, String name, OffsetTime made) {}

    @Mediator
    interface Depots {
        @Source(filters = "name")
        Searchable<PartDto> north();

        @Source(filters = "name")
        Searchable<PartDto> south();

        @Query("select p.name from :names name join Part p on p.name = name")
        Answer<String> among(List<String> names);

        @Query("select name from Part where made = :time")
        Answer<String> madeAt(OffsetTime time);

        @Query("select name from Part limit 1")
        Answer<String> any();

        @Query("select name from Part")
        Answer<String> names();
    }

    private static final OffsetTime NOON = OffsetTime.parse("12:00Z");

    private final Recorded<Visit> archive = new Recorded<>(List.of(new Visit("a", 2010), new Visit("b", 2011)));
    private final Recorded<Visit> recent = new Recorded<>(List.of(new Visit("a", 2021)));
    private final Logs logs = new RowsOnceTest_LogsImpl(
            archive, recent, new Recorded<>(List.of(new Hit("a"), new Hit("a"), new Hit("b"))));

    private static Depots depots(Recorded<PartDto> north, PartDto... south) {
        return new RowsOnceTest_DepotsImpl(north, new Recorded<>(List.of(south)));
    }

    @Test
    void keepsEqualRowsOfSlicesThatDoNotMeet() {
        assertThat(logs.pages().toList()).containsExactlyInAnyOrder("a", "a", "b");
        assertThat(logs.among(List.of("a")).toList()).containsExactly("a", "a");
        archive.failAfter(1);
        assertThat(logs.pages().toList()).containsExactlyInAnyOrder("a", "a", "b");
    }

    @Test
    void refusesARowThatTwoSourcesHaveUnderDifferentJoinKeys() {
        Depots depots = depots(new Recorded<>(List.of(new PartDto(1, "bolt", NOON))), new PartDto(1, "nut", NOON));
        assertThatThrownBy(depots.among(List.of("bolt", "nut"))::toList).hasMessageContaining("disagree");
    }

    @Test
    void refusesARowWhoseRivalAConditionLeavesOut() {
        Depots depots = depots(
                new Recorded<>(List.of(new PartDto(1, "bolt", NOON), new PartDto(2, "pin", NOON.plusHours(1)))),
                new PartDto(1, "nut", NOON.plusHours(2)));
        assertThatThrownBy(depots.among(List.of("bolt"))::toList).hasMessageContaining("disagree");
        assertThatThrownBy(depots.madeAt(NOON)::toList).hasMessageContaining("disagree");
        assertThat(depots.among(List.of("pin")).toList()).containsExactly("pin");
    }

    @Test
    void refusesARowWhoseRivalComesAfterTheLastThatIsWanted() {
        Recorded<PartDto> north = new Recorded<>(List.of(new PartDto(1, "bolt", NOON)));
        // The rival is the last of more rows than are ever read ahead.
        int count = 40_000;
        Depots depots = depots(
                north,
                IntStream.range(0, count)
                        .mapToObj(i -> new PartDto(count - i, "nut", NOON))
                        .toArray(PartDto[]::new));
        assertThatThrownBy(depots.any()::toList).hasMessageContaining("disagree");
        try (Answer<String> names = depots.names()) {
            assertThatThrownBy(() -> names.stream().findFirst().orElseThrow()).hasMessageContaining("disagree");
        }
        assertThat(depots(north, new PartDto(1, "bolt", NOON)).any().toList()).containsExactly("bolt");
    }

    @Test
    void givesARowForEachRowThatItJoins() {
        PartDto bolt = new PartDto(1, "bolt", NOON);
        Depots depots = depots(new Recorded<>(List.of(bolt)), bolt);
        assertThat(depots.among(List.of("bolt", "bolt")).toList()).containsExactly("bolt", "bolt");
        assertThat(depots.madeAt(OffsetTime.parse("13:00+01:00")).toList()).containsExactly("bolt");
    }

    @Test
    void readsASourceThatIgnoresItsKeysOnlyAFewTimes() {
        List<String> names = IntStream.range(0, 3_000).mapToObj(i -> "n" + i).toList();
        Recorded<PartDto> north = new Recorded<>(IntStream.range(0, names.size())
                .mapToObj(i -> new PartDto(i, names.get(i), NOON))
                .toList());
        assertThat(depots(north).among(names).toList()).isEqualTo(names);
        // The last is for the other rows with those ids.
        assertThat(north.searches).hasSize(6);
    }
}
