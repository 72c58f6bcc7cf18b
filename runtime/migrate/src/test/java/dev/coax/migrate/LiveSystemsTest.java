package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.migrate.Tracker.ProjectDto;
import dev.coax.migrate.Tracker.TagDto;
import dev.coax.migrate.Tracker.TaskDto;
import dev.coax.runtime.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Systems that change, or fail, while a run is under way or between two runs. */
class LiveSystemsTest extends ApiCase {
    private final Tracker.Lists source = new Tracker.Lists(1);
    private final Tracker.Rows target = new Tracker.Rows(100);

    LiveSystemsTest() {
        source.tags.add(new TagDto(null, "urgent"));
        source.tasks.add(new TaskDto(null, "dig", 1, null));
        source.projects.add(new ProjectDto(null, "garden", 1L, List.of(1L), List.of(1L)));
    }

    private Migration migration() {
        return kept(Tracker.move(source, target));
    }

    @Test
    void rowThatTwoPagesGiveBringsItsLinksOnce() {
        source.projects.paging = all -> List.of(all.getFirst(), all.getFirst());

        migration().run();

        assertThat(target.content()).isEqualTo(source.content());
    }

    @Test
    void pairThatOneScanMissesIsNotDeleted() {
        migration().run();
        int[] scans = {0};
        source.projects.paging = all -> ++scans[0] == 3 ? List.of() : all;

        assertThat(migration().deleting().run().count(Result.DELETED)).isZero();
        assertThat(scans[0]).isEqualTo(4);
        assertThat(target.content()).isEqualTo(source.content());
    }

    @Test
    void recordStaysWhileOneThatFailedMayLinkToIt() {
        migration().run();
        source.projects.records.clear();
        source.projects.add(new ProjectDto(null, "yard", null, List.of(1L), List.of()));
        target.tasks.objection = _ -> new Outcome.Refused("Locked");

        assertThat(survive(migration().deleting()).findings().toString())
                .contains("stays, because TaskDto 1 has failed");
        assertThat(target.projects.records).hasSize(2);

        target.tasks.objection = _ -> null;
        migration().deleting().run();
        assertThat(target.content()).isEqualTo(source.content());
    }

    @Test
    void rejectOutlastsAnOutageThoughOnlyChangesAreRead() {
        source.tags.feeds = true;
        target.tags.objection = _ -> new Outcome.Refused("Not now");
        source.projects.set("1", "tagIds", List.of());
        survive(migration());
        target.tags.objection = _ -> new Outcome.Stopped(new IllegalStateException("down"));
        assertThatThrownBy(migration()::run).hasMessage("down");
        target.tags.objection = _ -> null;

        migration().run();

        assertThat(target.content()).isEqualTo(source.content());
    }

    @Test
    void changeToARecordThatALinkHasBroughtInIsNotMissed() {

        Tracker.Rows rows = new Tracker.Rows(1);
        rows.hold(source.projects(), source.tasks());
        rows.tags.add(new TagDto(null, "urgent"));
        rows.apis().forEach(api -> api.feeds = true);

        kept(Tracker.move(rows, target))
                .onProgress(_ -> rows.tasks.set("1", "effort", 2))
                .run();

        assertThat(target.content()).isEqualTo(rows.content());
    }

    @Test
    void changeThatCannotBeReadComesAgain() {
        source.tags.feeds = true;
        migration().run();
        source.tags.set("1", "name", "calm");
        source.tags.garbled.add("1");
        assertThat(survive(migration()).count(Result.REJECTED)).isOne();
        source.tags.garbled.clear();

        migration().run();

        assertThat(target.content()).isEqualTo(source.content());
    }

    @Test
    void emptiedTargetIsNotUpToDate() {
        migration().run();
        target.apis().forEach(api -> api.records.clear());

        assertThatThrownBy(migration()::run).hasMessageContaining("The target is empty");
        migration().named("again").run();
        assertThat(target.content()).isEqualTo(source.content());
    }
}
