package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.migrate.Tracker.ProjectDto;
import dev.coax.migrate.Tracker.TagDto;
import dev.coax.migrate.Tracker.TaskDto;
import dev.coax.runtime.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random edits, faults and deaths, after which the target must hold just what the source does. */
class ModelTest extends ApiCase {
    private static final int SEEDS = Integer.getInteger("seeds", 16);

    private static final class Outage extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Test
    void migrationEndsAsTheSourceIs() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Tracker source = seed % 2 == 0 ? new Tracker.Lists(1) : new Tracker.Rows(1);
            Tracker target = seed / 2 % 2 == 0 ? new Tracker.Lists(100) : new Tracker.Rows(100);
            boolean feeds = seed / 4 % 2 == 0;
            boolean keepsKeys = seed / 8 % 2 == 0;
            source.apis().forEach(api -> api.feeds = feeds);
            target.apis().forEach(api -> api.keepsKeys = keepsKeys);
            IntStream.range(0, 3).forEach(tag -> source.tags.add(new TagDto(null, "Tag" + (tag + 1))));
            Migration migration =
                    kept(Tracker.move(source, target)).named("seed " + seed).deleting();
            long[] lastId = {0};
            for (int round = 0; round < 3; round++) {
                for (int attempt = 0; attempt < 4; attempt++) {
                    edit(source, random, lastId);
                    disturb(target.apis(), random);
                    attempt(migration);
                }
                calm(target.apis());
                survive(migration).findings().stream()
                        .filter(finding -> finding.result() == Result.IN_DOUBT)
                        .forEach(finding -> settle(migration, finding, target));
                assertThat(survive(migration).findings())
                        .as("seed %d", seed)
                        .noneMatch(finding -> finding.result().isFailure());

                // Only a full run finds deletions, and it must find nothing else.
                assertThat(target.content())
                        .as("seed %d", seed)
                        .containsAll(source.content().stream()
                                .filter(line ->
                                        !feeds || target instanceof Tracker.Lists || !line.startsWith("Project"))
                                .toList());
                assertThat(migration.full().run().count(Result.CREATED))
                        .as("seed %d", seed)
                        .isZero();
                assertThat(target.content()).as("seed %d", seed).isEqualTo(source.content());
                assertThat(migration.verify().findings()).as("seed %d", seed).isEmpty();
            }
        }
    }

    @Test
    void idempotencyKeysLeaveNothingOfACycleInDoubt() {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            Random random = new Random(seed);
            Tracker source = new Tracker.Lists(1);
            Tracker target = new Tracker.Rows(100);
            IntStream.range(0, 3).forEach(tag -> source.tags.add(new TagDto(null, "Tag" + (tag + 1))));
            long[] lastId = {0};
            IntStream.range(0, 5).forEach(_ -> edit(source, random, lastId));
            target.apis().forEach(api -> api.keepsKeys = true);
            unsettle(target.apis(), random);

            Report report = survive(kept(Tracker.move(source, target)).named("seed " + seed));

            assertThat(report.findings()).as("seed %d", seed).isEmpty();
            assertThat(target.content()).as("seed %d", seed).isEqualTo(source.content());
        }
    }

    @Test
    void syncCarriesCollectionsAndDeletions() {
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            Random random = new Random(seed);
            Tracker.Lists lists = new Tracker.Lists(1);
            Tracker.Lists moreLists = new Tracker.Lists(100);
            Tracker.Rows rows = new Tracker.Rows(1);
            Tracker.Rows moreRows = new Tracker.Rows(100);
            Tracker edited = seed % 2 == 0 ? lists : rows;
            Tracker other = seed % 2 == 0 ? moreLists : moreRows;
            List<Sync> syncs = List.of(
                    Tracker.MOVES.sync(lists.connector(), moreLists.connector()),
                    Tracker.MOVES.sync(rows.connector(), moreRows.connector()),
                    Tracker.MOVES.sync(moreLists.connector(), lists.connector()),
                    Tracker.MOVES.sync(moreRows.connector(), rows.connector()));
            Sync sync = kept(syncs.get(seed % 4)).named("seed " + seed).deleting();
            IntStream.range(0, 3).forEach(tag -> edited.tags.add(new TagDto(null, "Tag" + (tag + 1))));
            long[] lastId = {0};
            for (int round = 0; round < 6; round++) {
                edit(edited, random, lastId);
                List<String> expected = edited.content();

                assertThat(survive(sync).findings()).as("seed %d", seed).isEmpty();
                assertThat(other.content()).as("seed %d", seed).isEqualTo(expected);
                assertThat(edited.apis()).as("seed %d", seed).allMatch(api -> api.writes == 0);
            }
        }
    }

    @Test
    void syncLosesNoEdit() {
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            Random random = new Random(seed);
            List<Firm> firms = List.of(Firm.random(random, 8), new Firm(100));
            boolean feeds = seed % 2 == 0;
            firms.forEach(firm -> firm.apis().forEach(api -> api.feeds = feeds));
            Sync sync = kept(Firm.MOVES.sync(
                            firms.getFirst().directory(), firms.getLast().directory()))
                    .named("seed " + seed)
                    .deleting();
            sync.run();
            for (int round = 0; round < 3; round++) {
                List<String> expected = new ArrayList<>();
                for (int attempt = 0; attempt < 4; attempt++) {
                    Firm firm = firms.get(random.nextInt(2));
                    String mark = round + "." + attempt;
                    String member = firm.idOf("m" + (2 * attempt + random.nextInt(2)));
                    long team = firm.members.records.get(member).teamId();
                    long added = Long.parseLong(
                            firm.members.add(new Firm.MemberDto(null, "n" + mark, "new", team, Long.valueOf(member))));
                    firm.members.set(member, "role", "role " + mark);
                    firm.members.set(member, "mentorId", added);
                    firm.has.add(new Firm.Has(
                            added,
                            firm.skills.records.values().iterator().next().id()));
                    expected.addAll(firm.content().stream()
                            .filter(line -> line.contains(mark))
                            .toList());
                    firms.forEach(each -> disturb(each.apis(), random));
                    attempt(sync);
                }
                firms.forEach(each -> calm(each.apis()));
                survive(sync);
                survive(sync);
                int writes = firms.getFirst().writes() + firms.getLast().writes();

                assertThat(survive(sync).findings()).as("seed %d", seed).isEmpty();
                assertThat(firms.getFirst().writes() + firms.getLast().writes())
                        .as("seed %d", seed)
                        .isEqualTo(writes);
                assertThat(firms.getLast().content())
                        .as("seed %d", seed)
                        .isEqualTo(firms.getFirst().content())
                        .containsAll(expected)
                        .hasSize(22 + 8 * (round + 1));
            }
        }
    }

    private static void attempt(Job<?> job) {
        try {
            job.run();
        } catch (IncompleteException | FakeApi.Death | Outage _) {
            // The next run must make up for it.
        }
    }

    private static void disturb(List<FakeApi<?>> apis, Random random) {
        unsettle(apis, random);
        apis.forEach(api -> api.objection = _ -> switch (api.keepsKeys ? -1 : random.nextInt(12)) {
            case 0 -> new Outcome.Refused("Not now");
            case 1 -> new Outcome.Stopped(new Outage());
            default -> null;
        });
    }

    private static void calm(List<FakeApi<?>> apis) {
        apis.forEach(api -> {
            api.faults = () -> FakeApi.Fault.NONE;
            api.objection = _ -> null;
        });
    }

    /** Does what a person would. */
    private static void settle(Migration migration, Finding doubt, Tracker target) {
        String id = target.idOf(doubt.type() + doubt.sourceId());
        if (id == null) {
            migration.forget(doubt.type(), doubt.sourceId());
        } else {
            migration.confirm(doubt.type(), doubt.sourceId(), id);
        }
    }

    private static void edit(Tracker tracker, Random random, long[] lastId) {
        List<TaskDto> before = tracker.tasks();
        List<Long> ids = new ArrayList<>(before.stream().map(TaskDto::id).toList());
        ids.removeIf(_ -> random.nextInt(12) == 0);
        ids.addAll(List.of(++lastId[0], ++lastId[0]));
        // A link stays, mostly, and if what it leads to does.
        UnaryOperator<Long> link = old ->
                (old == null || ids.contains(old)) && random.nextInt(3) > 0 ? old : ids.get(random.nextInt(ids.size()));
        List<TaskDto> tasks = new ArrayList<>();
        for (long id : ids) {
            TaskDto old = before.stream()
                    .filter(task -> task.id() == id)
                    .findFirst()
                    .orElse(new TaskDto(id, "Task" + id, 0, id));
            tasks.add(new TaskDto(
                    id,
                    old.name(),
                    random.nextInt(5) == 0 ? 1 - old.effort() : old.effort(),
                    link.apply(old.blockerId())));
        }
        List<ProjectDto> old = new ArrayList<>(tracker.projects());
        if (old.isEmpty() || random.nextInt(3) == 0) {
            old.add(new ProjectDto(old.size() + 1L, "Project" + (old.size() + 1), null, List.of(), List.of()));
        }
        List<ProjectDto> projects = new ArrayList<>();
        for (ProjectDto project : old) {
            projects.add(new ProjectDto(
                    project.id(),
                    project.name(),
                    link.apply(project.pinnedId()),
                    ids.stream()
                            .filter(id -> id % old.size() == projects.size())
                            .toList(),
                    random.nextBoolean()
                            ? project.tagIds()
                            : random.longs(random.nextInt(4), 1, 4).boxed().toList()));
        }
        tracker.hold(projects, tasks);
    }
}
