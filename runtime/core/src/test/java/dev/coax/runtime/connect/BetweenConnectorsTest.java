package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.Identified;
import dev.coax.runtime.InMemoryRepository;
import dev.coax.runtime.Transfer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BetweenConnectorsTest {
    private final Shop from = new Shop(true).stocked();
    private final Shop to = new Shop();

    @Test
    void recordsThatAreCollectedAndReadAgainArriveOnce() {
        Shop.Connector source = from.withoutLineIds().connect();
        Shop.Connector target = to.withoutLineIds().connect();

        Checks.copyAndCollect(source.songs(), target.songs());
        for (int again = 0; again < 2; again++) {
            Checks.copyAndCollect(source.sales(), target.sales());
            Checks.copyAndCollect(source.lines(), target.lines());
            Checks.copyAndCollect(source.mixes(), target.mixes());
        }

        assertThat(from.songs.asked).isNotEmpty();
        assertArrived();
    }

    @Test
    void elementsThatArePushedFirstBringTheirOwners() {
        Shop.Connector source = from.connect();
        Shop.Connector target = to.connect();

        Checks.copyAndCollect(source.lines(), target.lines());

        assertThat(to.lines.rows).extracting(Shop.LineDto::saleId).containsExactly("700", "701", "700");
        assertThat(to.sales.pushes).isOne();
        everything(source, target).run();
        assertArrived();
    }

    @Test
    void aFailedTransferIsResumedFromNewObjects() {
        Transfer transfer = everything(from.withoutLineIds().connect(), to.connect());
        to.lines.pushesUntilFailure = 0;
        assertThatThrownBy(transfer::run).hasMessage("Line is down");
        assertThat(from.sales.openStreams).isZero();
        Checks.collect(new WeakReference<>(new Object()));

        assertThat(transfer.run()).hasToString("3 Line, 2 Mix, 1 Song, 3 Mix.songs");
        assertArrived();
    }

    @Test
    void aRollbackEmptiesTheLedger() {
        Shop.Connector source = from.connect();
        Shop.Connector target = to.connect();
        Checks.copyAndCollect(source.songs(), target.songs());

        to.songs.rollBack();
        everything(source, target).run();

        assertArrived();
    }

    @Test
    void anIdThatIsGivenOutAgainAfterARollbackIsAnotherRecord() {
        Shop middle = new Shop();
        Shop.Connector first = middle.connect();
        Shop.Connector second = to.connect();

        for (String title : List.of("Air", "Gigue")) {
            List<Shop.Song> songs = List.of(new Shop.Song(title));
            assertThat(first.songs().pushId(songs)).containsExactly("700");
            second.songs().push(songs);
            middle.songs.rollBack();
        }

        assertThat(to.songs.rows).extracting(Shop.SongDto::title).containsExactly("Air", "Gigue");
    }

    @Test
    void copiesThatAreReadAgainStillStandForTheirOriginals() {
        Shop third = new Shop();
        Shop.Connector source = from.connect();
        Shop.Connector target = to.connect();
        Shop.Connector last = third.connect();

        Checks.copyAndCollect(source.songs(), target.songs());
        Checks.copyAndCollect(target.songs(), source.songs());
        Checks.copyAndCollect(target.songs(), last.songs());
        Checks.copyAndCollect(source.songs(), last.songs());

        assertThat(from.songs.rows).hasSize(3);
        assertThat(third.songs.rows).hasSize(3);
    }

    @Test
    void aCopyOfARecordThatWasRolledBackIsWrittenAgain() {
        Shop origin = new Shop();
        Shop.Connector source = origin.connect();
        Shop.Connector target = to.connect();
        Checks.copyAndCollect(() -> Stream.of(new Shop.Song("Air")), source.songs());
        Checks.copyAndCollect(source.songs(), target.songs());
        origin.songs.rollBack();

        Checks.copyAndCollect(target.songs(), source.songs());
        Checks.copyAndCollect(target.songs(), source.songs());

        assertThat(origin.songs.rows).extracting(Shop.SongDto::title).containsExactly("Air");
    }

    @Test
    void twoSourcesWithTheSameIdsStayApart() {
        Shop.Connector target = to.connect();

        target.songs().push(from.connect().songs().pull().toList());
        target.songs().push(new Shop().stocked().connect().songs().pull().toList());

        assertThat(to.songs.rows).hasSize(6);
    }

    @Test
    void twoLiveObjectsForOneRecordAreWrittenOnce() {
        Place place = new Place(new Object(), "7", 0, "Song", null, List.of());
        List<Shop.Song> songs = List.of(new Shop.Song("Air"), new Shop.Song("Air"));
        songs.forEach(song -> Places.add(new Sighting(song, place, null)));

        assertThat(to.connect().songs().pushId(songs)).containsExactly("700", "700");
    }

    @Test
    void elementsThatWereEmbeddedInTheirOwnerAreKnownByPosition() {
        Place place = new Place(new Object(), "7", 0, "Sale", null, List.of());
        Shop.Song song = new Shop.Song("Air");
        Shop.Connector target = to.connect();

        for (int reading = 0; reading < 2; reading++) {
            Shop.Sale sale = new Shop.Sale("Ida", List.of(new Shop.Line(song, 1), new Shop.Line(song, 1)));
            Places.add(new Sighting(sale, place, null));
            target.sales().push(List.of(sale));
            // Leaves the sale unfinished, so that its lines are looked at again.
            to.songs.rollBack();
        }

        assertThat(to.sales.rows).hasSize(1);
        assertThat(to.lines.rows).hasSize(2);
    }

    @Test
    void countsWhatTheTargetWrote() {
        List<Long> progress = new ArrayList<>();
        Transfer transfer = everything(from.connect(), to.connect())
                .inBatchesOf(2)
                .onProgress(counts -> progress.add(counts.total()));

        Transfer.Counts counts = transfer.run();

        assertThat(counts.byName()).isEqualTo(Map.of("Song", 3L, "Sale", 3L, "Line", 3L, "Mix", 2L, "Mix.songs", 3L));
        assertThat(counts.of(Shop.Line.class)).isEqualTo(3);
        assertThat(counts.of(Shop.Mix.class, "songs")).isEqualTo(3);
        assertThat(progress).containsExactly(7L, 8L, 14L, 14L, 14L);
        assertThat(transfer.run()).hasToString("nothing");
        assertArrived();
    }

    @Test
    void aTransferLeavesNoOrphanBehindInSilence() {
        from.lines.add(new Shop.LineDto("4", "8", "1", "1"));

        assertThat(Checks.problems(everything(from.connect(), to.connect())::run))
                .containsExactly("Line 4, SaleId: \"8\" is not the id of any Sale");
    }

    @Test
    void aPlainPullReportsOrphansThatNoLookupMeets() {
        from.lines.add(new Shop.LineDto("4", "8", "1", "1"));

        assertThat(Checks.problems(() -> from.connect().sales().pull().forEach(sale -> {})))
                .containsExactly("Line 4, SaleId: \"8\" is not the id of any Sale");
    }

    @Test
    void transfersToAnyRepository() {
        InMemoryRepository<Shop.Song> plain = InMemoryRepository.withoutIds();

        assertThat(Transfer.of(from.connect().songs(), plain).run()).hasToString("3 Song");
        assertThat(plain.all()).hasSize(3);
        assertThatThrownBy(() -> Identified.of(plain)).hasMessageContaining("not a connector's repository");
    }

    private static Transfer everything(Shop.Connector source, Shop.Connector target) {
        return Transfer.of(source.sales(), target.sales())
                .and(source.mixes(), target.mixes())
                .and(source.songs(), target.songs());
    }

    private void assertArrived() {
        assertThat(to.connect().sales().pull().toList())
                .isEqualTo(from.connect().sales().pull().toList());
        assertThat(to.connect().mixes().pull().toList())
                .isEqualTo(from.connect().mixes().pull().toList());
        assertThat(to.songs.rows).hasSize(3);
        assertThat(to.lines.rows).hasSize(3);
    }
}
