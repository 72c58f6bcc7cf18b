package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.Identified;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class PushTest {
    private final Shop shop = new Shop();
    private final Shop.Connector target = shop.connect();
    private final Shop.Song air = new Shop.Song("Air");
    private final Shop.Song gigue = new Shop.Song("Gigue");
    private final Shop.Sale ida = new Shop.Sale("Ida", List.of(new Shop.Line(gigue, 1), new Shop.Line(air, 2)));
    private final Shop.Sale max = new Shop.Sale("Max", List.of(new Shop.Line(air, 3)));
    private final Shop.Mix mix = new Shop.Mix("Bach", List.of(gigue, air));

    @Test
    void writesEachTypeInOneCallAndInOrder() {
        assertThat(target.sales().pushId(List.of(ida, max, ida))).containsExactly("700", "701", "700");

        assertThat(shop.lines.rows)
                .containsExactly(
                        new Shop.LineDto("700", "700", "700", "1"),
                        new Shop.LineDto("701", "700", "701", "2"),
                        new Shop.LineDto("702", "701", "701", "3"));
        assertThat(List.of(shop.songs.pushes, shop.sales.pushes, shop.lines.pushes))
                .containsOnly(1);
    }

    @Test
    void writesAnObjectOnceAndEqualObjectsTwice() {
        target.mixes().push(List.of(mix));
        target.mixes().push(List.of(mix));

        assertThat(target.songs().pushId(List.of(air, new Shop.Song("Air")))).containsExactly("701", "702");
        assertThat(shop.entries.rows).containsExactly(new Shop.Entry("700", "700"), new Shop.Entry("700", "701"));
        assertThat(target.songs().pullId(List.of("701")).get(0)).isSameAs(air);
        assertThat(Identified.of(target.mixes()).idOf(mix)).contains("700");
    }

    @Test
    void doesNotWriteWhatItRead() {
        shop.stocked();

        assertThat(target.sales().pushId(target.sales().pull().toList())).containsExactly("1", "2", "3");
        assertThat(shop.sales.pushes + shop.lines.pushes + shop.songs.pushes).isZero();
    }

    @Test
    void refusesNullsAndContestedElementsBeforeAnyWrite() {
        Shop.Line line = ida.lines().get(0);
        Shop.Line twice = new Shop.Line(air, 9);
        Shop.Sale bad = new Shop.Sale("Tom", Arrays.asList(line, null, twice, twice));

        assertThat(Checks.problems(() -> target.sales().push(Arrays.asList(ida, null, bad))))
                .containsExactly(
                        "[1]: the value is null, which cannot be written as a record",
                        "Sale [2], lines[0]: the Line also belongs to Sale [0], but can have only one owner",
                        "Sale [2], lines[1]: the value is null, which cannot be written as a record",
                        "Sale [2], lines[3]: the Line is held twice by its owner, but can be written only once");
        assertThat(shop.songs.pushes + shop.sales.pushes).isZero();
    }

    @Test
    void refusesAnOwnerThatHasGainedElementsSinceItWasWritten() {
        Shop.Song song = new Shop.Song("Air");
        Shop.Sale sale = new Shop.Sale("Eva", new ArrayList<>());
        Shop.Mix mix = new Shop.Mix("Bach", new ArrayList<>(List.of(song)));
        target.sales().push(List.of(sale));
        target.mixes().push(List.of(mix));
        sale.lines().add(new Shop.Line(song, 1));
        mix.songs().add(song);

        assertThat(Checks.problems(() -> target.sales().push(List.of(sale))))
                .containsExactly(
                        "Sale [0]: the Sale has changed since it was read or written, but a push only adds records");
        assertThat(Checks.problems(() -> target.mixes().push(List.of(mix))))
                .singleElement()
                .asString()
                .contains("has changed");
    }

    @Test
    void refusesAnElementThatWasWrittenWithoutItsOwner() {
        target.lines().push(max.lines());

        assertThat(shop.lines.rows).containsExactly(new Shop.LineDto("700", null, "700", "3"));
        assertThat(Checks.problems(() -> target.sales().push(List.of(max))))
                .singleElement()
                .asString()
                .startsWith("Sale [0], lines[0]: the Line was already written without this owner");
    }

    @Test
    void reportsAllOfABatchBySourceRecordOrPosition() {
        Shop source = new Shop().stocked();
        source.lines.add(new Shop.LineDto("4", "2", "1", "-4"));
        Shop.Sale pulled = source.connect().sales().pullId(List.of("2")).get(0);
        Shop.Sale made = new Shop.Sale("Tom", List.of(new Shop.Line(air, -1)));

        assertThat(Checks.problems(() -> target.sales().push(List.of(pulled, made))))
                .containsExactly("Line 4, quantity: -4 is negative", "Line [1].lines[0], quantity: -1 is negative");
    }

    @Test
    void refusesTooFewIdsOrANull() {
        for (List<String> ids : List.of(List.of("1"), Arrays.asList("1", null))) {
            Table<Shop.SongDto> broken = new Table<>("Song", Shop.SongDto::id, (id, song) -> song) {
                @Override
                public List<String> pushId(List<Shop.SongDto> values) {
                    return ids;
                }
            };
            Wiring wiring = new Wiring();
            wiring.writes(Shop.Song.class, Shop.SongDto.class, broken, (song, links) -> new Shop.SongDto(null, ""))
                    .withIds();

            assertThatThrownBy(() -> wiring.repository(Shop.Song.class).push(List.of(air, gigue)))
                    .hasMessageStartingWith("Song must give one id for each record, but gave 1 ");
        }
    }

    @Test
    void pushingAgainWritesWhatIsMissing() {
        shop.lines.pushesUntilFailure = 0;
        shop.entries.pushesUntilFailure = 0;
        assertThatThrownBy(() -> target.sales().push(List.of(ida, max))).hasMessage("Line is down");
        assertThatThrownBy(() -> target.mixes().push(List.of(mix))).hasMessage("Entry is down");

        for (int again = 0; again < 2; again++) {
            target.sales().push(List.of(ida));
            target.sales().push(List.of(ida, max));
            target.mixes().push(List.of(mix));
        }

        assertWhole();
    }

    @Test
    void aRollbackMakesItWriteAgain() {
        List<Table<?>> tables = List.of(shop.entries, shop.mixes, shop.lines, shop.sales, shop.songs);
        pushAll();
        for (int count = 1; count <= tables.size(); count++) {
            tables.subList(0, count).forEach(Table::rollBack);

            pushAll();

            assertWhole();
        }
        shop.songs.rollBack();
        assertThat(Identified.of(target.songs()).idOf(air)).isEmpty();
    }

    @Test
    void writesATableThatBothSidesHoldOnce() {
        Wiring wiring = new Wiring();
        wiring.writes(Shop.Mix.class, Shop.MixDto.class, shop.mixes, (value, links) -> new Shop.MixDto(null, ""))
                .withIds()
                .joins(
                        "songs",
                        Shop.Song.class,
                        shop.entries,
                        (value, all) -> value.songs().forEach(all),
                        Shop.Entry::new);
        wiring.writes(Shop.Song.class, Shop.SongDto.class, shop.songs, (value, links) -> new Shop.SongDto(null, ""))
                .withIds()
                .joins(
                        "mixes",
                        Shop.Mix.class,
                        shop.entries,
                        (song, all) -> all.accept(mix),
                        (song, in) -> new Shop.Entry(in, song));

        wiring.repository(Shop.Song.class).push(List.of(gigue, air, new Shop.Song("Unlisted")));

        assertThat(shop.entries.rows).extracting(Shop.Entry::songId).containsExactly("700", "701", "702");
    }

    @Test
    void threadsThatPushTheSameObjectsWriteThemOnce() throws Exception {
        int threads = 4;
        CyclicBarrier start = new CyclicBarrier(threads);
        Callable<Void> task = () -> {
            start.await();
            pushAll();
            return null;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Void> done : pool.invokeAll(Collections.nCopies(threads, task))) {
                done.get();
            }
        } finally {
            pool.shutdown();
        }

        assertWhole();
    }

    private void pushAll() {
        target.sales().push(List.of(ida, max));
        target.mixes().push(List.of(mix));
    }

    private void assertWhole() {
        assertThat(shop.connect().sales().pull()).containsExactly(ida, max);
        assertThat(shop.connect().mixes().pull()).containsExactly(mix);
        assertThat(shop.songs.rows).hasSize(2);
        assertThat(shop.lines.rows).hasSize(3);
    }
}
