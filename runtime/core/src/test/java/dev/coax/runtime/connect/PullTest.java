package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Identified;
import dev.coax.runtime.ReadRepository;
import java.lang.ref.WeakReference;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PullTest {
    private final Shop shop = new Shop().stocked();

    @Test
    void followsLinksAndCollectionsWithOneCallEach() {
        List<Shop.Sale> sales = shop.connect().sales().pull().toList();

        Shop.Song gigue = new Shop.Song("Gigue");
        assertThat(sales)
                .containsExactly(
                        new Shop.Sale("Ida", List.of(new Shop.Line(gigue, 5), new Shop.Line(new Shop.Song("Air"), 7))),
                        new Shop.Sale("Max", List.of(new Shop.Line(gigue, 6))),
                        new Shop.Sale("Eva", List.of()));
        assertThat(sales.get(0).lines().get(0).song())
                .isSameAs(sales.get(1).lines().get(0).song());
        assertThat(shop.songs.asked).containsExactly(List.of("2", "1"));
        assertThat(shop.lines.scans).isEqualTo(1);
        assertThat(shop.sales.openStreams + shop.lines.openStreams).isZero();
    }

    @Test
    void scansOncePerPullOrLooksUpOncePerChunk() {
        Shop indexed = new Shop(true).stocked();
        for (int id = 4; id <= 2_500; id++) {
            shop.mixes.add(new Shop.MixDto("" + id, "empty"));
            indexed.mixes.add(new Shop.MixDto("" + id, "empty"));
        }

        assertThat(indexed.connect().mixes().pull().toList())
                .isEqualTo(shop.connect().mixes().pull().toList());
        assertThat(shop.entries.scans).isEqualTo(1);
        assertThat(indexed.entries.scans).as("the search for orphans").isOne();
        assertThat(((Table.Indexed<?>) indexed.entries).lookups)
                .as("chunks of 32, 1000, 1000 and 468")
                .isEqualTo(4);
    }

    @Test
    void doesNotAskForObjectsThatAreAlive() {
        Shop.Connector connector = shop.connect();
        List<Shop.Song> songs = connector.songs().pull().toList();

        Shop.Mix mix = connector.mixes().pull().toList().get(0);

        assertThat(shop.songs.asked).isEmpty();
        assertThat(mix.songs().get(0)).isSameAs(songs.get(2)).isNotSameAs(songs.get(0));
        assertThat(Identified.of(connector.songs()).idOf(songs.get(2))).contains("3");
        assertThat(Identified.of(connector.songs()).idOf(new Shop.Song("Air"))).isEmpty();
    }

    @Test
    void pullIdAnswersInOrderAndMissesNothing() {
        IdRepository<Shop.Song> songs = shop.connect().songs();

        List<Shop.Song> found = songs.pullId(List.of("2", "1", "2"));

        assertThat(found).extracting(Shop.Song::title).containsExactly("Gigue", "Air", "Gigue");
        assertThat(found.get(0)).isSameAs(found.get(2));
        assertThat(songs.pullId(List.of())).isEmpty();
        assertThat(shop.songs.asked).hasSize(1);
        assertThat(Checks.problems(() -> songs.pullId(List.of("1", "9"))))
                .containsExactly("Song 9: \"9\" is not the id of any Song");
    }

    @Test
    void reportsEveryProblemOnceInTheSystemsNames() {
        shop.lines.add(new Shop.LineDto("4", "1", "9", "many")).add(new Shop.LineDto("5", "2", "1", "few"));

        assertThat(Checks.problems(() -> shop.connect().sales().pull().forEach(sale -> {})))
                .containsExactly(
                        "Line 4, SongId: \"9\" is not the id of any Song",
                        "Line 4, Quantity: \"many\" is not a number",
                        "Line 5, Quantity: \"few\" is not a number");
        assertThat(shop.sales.openStreams).isZero();
    }

    @Test
    void aFailedStreamKeepsFailing() {
        shop.lines.add(new Shop.LineDto("4", "1", "9", "1"));
        Iterator<Shop.Sale> sales = shop.connect().sales().pull().iterator();

        assertThat(Checks.problems(sales::next)).isEqualTo(Checks.problems(sales::next));
    }

    @Test
    void namesJoinRowsWithNoElement() {
        shop.entries.add(new Shop.Entry("2", "9")).add(new Shop.Entry("2", null));

        assertThat(Checks.problems(() -> shop.connect().mixes().pullId(List.of("2"))))
                .containsExactly(
                        "Entry 2,9, SongId: \"9\" is not the id of any Song",
                        "Entry 2,null, SongId: the value is missing, but is required");
    }

    @Test
    void namesRowsWithNoOwnerAtTheEndOfAPull() {
        shop.entries.add(new Shop.Entry("8", "1"));
        shop.lines.add(new Shop.LineDto("4", "8", "1", "1")).add(new Shop.LineDto("5", null, "1", "1"));

        assertThat(Checks.problems(() -> shop.connect().mixes().pull().forEach(mix -> {})))
                .containsExactly("Entry 8,1, MixId: \"8\" is not the id of any Mix");
        assertThat(Checks.problems(() -> shop.connect().sales().pull().forEach(sale -> {})))
                .containsExactly("Line 4, SaleId: \"8\" is not the id of any Sale");
    }

    @Test
    void twoRecordsWithOneIdAreAProblemHoweverTheyAreRead() {
        shop.songs.add(new Shop.SongDto("1", "Other"));
        shop.lines.add(new Shop.LineDto("2", "3", "2", "8"));
        String song = "Song 1: \"1\" is the id of more than one record";

        assertThat(Checks.problems(() -> shop.connect().songs().pull().forEach(any -> {})))
                .containsExactly(song);
        assertThat(Checks.problems(() -> shop.connect().sales().pull().forEach(any -> {})))
                .containsExactly("Line 2: \"2\" is the id of more than one record", song);
    }

    @Test
    void anIdThatComesAgainInALaterChunkIsAProblem() {
        IntStream.rangeClosed(4, 1_500).forEach(id -> shop.songs.add(new Shop.SongDto("" + id, "Air")));
        shop.songs.add(new Shop.SongDto("2", "Other"));

        assertThat(Checks.problems(() -> shop.connect().songs().pull().forEach(any -> {})))
                .containsExactly("Song 2: \"2\" is the id of more than one record");
    }

    @Test
    void aMessageThatIsRepeatedUnchangedIsOneRecord() {
        shop.songs.add(new Shop.SongDto("2", "Gigue"));

        assertThat(shop.connect().songs().pull()).hasSize(3);
    }

    @Test
    void aNullIdIsAProblemOnlyWhereLinksNeedIt() {
        shop.songs.add(new Shop.SongDto(null, "A")).add(new Shop.SongDto(null, "B"));
        shop.sales.add(new Shop.SaleDto(null, "Tom"));

        assertThat(shop.connect().songs().pull()).hasSize(5);
        assertThat(Checks.problems(() -> shop.connect().sales().pull().forEach(any -> {})))
                .containsExactly("Sale #4: the SaleDto has no id, but its links need one");
    }

    @Test
    void anElementWithNoIdIsOneObjectFromEitherSide() {
        Shop.Connector connector = new Shop(true).stocked().withoutLineIds().connect();

        List<Shop.Line> lines = connector.lines().pull().toList();

        assertThat(connector.sales().pullId(List.of("1")).get(0).lines().get(1)).isSameAs(lines.get(2));
    }

    @Test
    void streamsAnEndlessSourceAndLetsObjectsGo() {
        AtomicInteger read = new AtomicInteger();
        AtomicBoolean closed = new AtomicBoolean();
        ReadRepository<Shop.SongDto> endless =
                () -> Stream.generate(() -> new Shop.SongDto("" + read.incrementAndGet(), "Air"))
                        .onClose(() -> closed.set(true));
        Wiring wiring = new Wiring();
        wiring.reads(Shop.Song.class, Shop.SongDto.class, endless, (song, links) -> new Shop.Song(song.title()))
                .id(Shop.SongDto::id);

        try (Stream<Shop.Song> stream = wiring.repository(Shop.Song.class).pull()) {
            assertThat(read).hasValue(0);
            Iterator<Shop.Song> songs = stream.iterator();
            WeakReference<Shop.Song> first = new WeakReference<>(songs.next());
            assertThat(read).hasValue(1_000);
            for (int i = 0; i < 50_000; i++) {
                songs.next();
            }
            Checks.collect(first);
            assertThat(closed).isFalse();
        }
        assertThat(closed).isTrue();
    }

    @Test
    void readsALinkedRecordOnceThoughGarbageIsCollected() {
        Table<Shop.SongDto> songs = shop.songs;
        ReadRepository<Integer> plays = () -> IntStream.range(0, 3_001).boxed();
        Wiring wiring = new Wiring();
        wiring.reads(Shop.Song.class, Shop.SongDto.class, songs, (song, _) -> new Shop.Song(song.title()))
                .id(Shop.SongDto::id);
        wiring.reads(
                        Shop.Line.class,
                        Integer.class,
                        plays,
                        (play, links) -> new Shop.Line(links.resolve(Shop.Song.class, songOf(play)), play))
                .link("song", Shop.Song.class, (play, each) -> each.accept(songOf(play)));

        try (Stream<Shop.Line> stream = wiring.repository(Shop.Line.class).pull()) {
            Iterator<Shop.Line> lines = stream.iterator();
            WeakReference<Shop.Line> first = new WeakReference<>(lines.next());
            IntStream.range(0, 2_500).forEach(_ -> lines.next());
            Checks.collect(first);
            lines.forEachRemaining(_ -> {});
        }
        assertThat(songs.asked).containsExactly(List.of("1", "2"));
    }

    private static String songOf(int play) {
        return play % 3_000 == 0 ? "1" : "2";
    }
}
