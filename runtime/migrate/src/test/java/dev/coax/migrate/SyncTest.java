package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.Outcome;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SyncTest extends ApiCase {
    private final Firm left = Firm.random(new Random(5), 6);
    private final Firm right = new Firm(100);

    private Sync sync() {
        return kept(Firm.MOVES.sync(left.directory(), right.directory()));
    }

    @Test
    void goesOnFromAMigrationAndEchoesNothing() {
        kept(Firm.MOVES.copy(left.directory(), right.directory())).run();
        int written = right.writes();
        left.members.set("1", "role", "from the left");
        right.members.set(right.idOf("m1"), "role", "from the right");
        right.members.add(new Firm.MemberDto(null, "new", "clerk", 100, 100L));

        Report dry = sync().dryRun();
        Report report = sync().run();
        sync().run();

        assertThat(right.content()).isEqualTo(left.content()).anyMatch(line -> line.contains("from the right"));
        assertThat(List.of(left.writes(), right.writes() - written)).containsExactly(2, 1);
        assertThat(List.of(dry, report))
                .allMatch(each -> each.count(Result.UPDATED) == 2 && each.count(Result.CREATED) == 1);
    }

    @Test
    void changeOnBothSidesIsOneConflictUntilTheyAgree() {
        sync().run();
        left.members.set("1", "role", "mine");
        right.members.set(right.idOf("m0"), "role", "yours");

        for (int run = 0; run < 2; run++) {
            assertThat(survive(sync()).findings())
                    .singleElement()
                    .asString()
                    .contains("conflict: MemberDto 1", "differ in role");
        }
        assertThat(left.content()).anyMatch(line -> line.contains("mine"));
        assertThat(right.content()).anyMatch(line -> line.contains("yours"));

        left.members.set("1", "role", "yours");
        sync().run();
        right.members.set(right.idOf("m0"), "role", "ours");
        sync().run();
        assertThat(left.members.records.get("1").role()).isEqualTo("ours");
    }

    @Test
    void deletionIsNotUndoneAndYieldsToAChange() {
        String first = left.skills.add(new Firm.SkillDto(null, "plain"));
        String second = left.skills.add(new Firm.SkillDto(null, "edited"));
        sync().run();
        left.skills.records.keySet().removeAll(List.of(first, second));
        right.skills.set("104", "name", "edited again");

        Report told = survive(sync());
        assertThat(List.of(told.count(Result.GONE), told.count(Result.CONFLICT)))
                .containsExactly(1L, 1L);
        assertThat(left.skills.records).hasSize(3);

        survive(sync().deleting());
        assertThat(right.content()).contains("edited again").doesNotContain("plain");
    }

    @Test
    void deletionYieldsToANewLinkFromTheOtherSide() {
        String team = left.teams.add(new Firm.TeamDto(null, "short-lived", null));
        sync().run();
        left.teams.records.remove(team);
        long twin = Long.parseLong(sync().targetIdOf(Firm.Team.class, team).orElseThrow());
        right.members.add(new Firm.MemberDto(null, "joiner", "clerk", twin, null));
        left.members.objection = _ -> new Outcome.Refused("There is no such team");

        survive(sync().deleting());

        assertThat(right.content()).contains("joiner clerk in short-lived under -");
    }

    @Test
    void recordsThatMeetByNaturalKeyMustAgree() {
        right.teams.add(new Firm.TeamDto(null, "own", null));
        right.skills.add(new Firm.SkillDto(null, "s1"));
        right.members.add(new Firm.MemberDto(null, "solo", "chief", 100, null));
        left.teams.add(new Firm.TeamDto(null, "own", null));
        left.members.add(new Firm.MemberDto(null, "solo", "clerk", 4, null));

        assertThat(survive(sync()).findings())
                .singleElement()
                .extracting(Finding::result)
                .isEqualTo(Result.CONFLICT);
        assertThat(right.skills.records).hasSize(3);
    }

    @Test
    void convergesThroughAnyFaults() {
        for (int seed = 0; seed < 5; seed++) {
            Random random = new Random(seed);
            Firm one = Firm.random(random, 8);
            Firm two = new Firm(100);
            unsettle(one.apis(), random);
            unsettle(two.apis(), random);
            Sync sync = kept(Firm.MOVES.sync(one.directory(), two.directory()))
                    .named("seed " + seed)
                    .deleting();
            survive(sync);
            for (int round = 0; round < 3; round++) {
                one.members.set("1", "role", "left " + round);
                two.members.set(two.idOf("m1"), "role", "right " + round);
                long added = Long.parseLong(two.members.add(new Firm.MemberDto(null, "n" + round, "new", 100, null)));
                two.teams.add(new Firm.TeamDto(null, "u" + round, added));
                two.has.add(new Firm.Has(added, 100));
                one.has.records.remove("" + (round + 1));

                survive(sync);
                assertThat(survive(sync).findings()).as("seed %d", seed).isEmpty();
                assertThat(two.content())
                        .as("seed %d", seed)
                        .isEqualTo(one.content())
                        .hasSize(22 + 2 * (round + 1));
                assertThat(one.members.records.get("2").role()).isEqualTo("right " + round);
            }
        }
    }
}
