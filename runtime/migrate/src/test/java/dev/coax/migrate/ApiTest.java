package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.jdbc.Database;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ApiTest extends ApiCase {
    private final FakeApi<Shop.Buyer> buyers = new FakeApi<>(1);
    private final FakeApi<Shop.Sale> sales = new FakeApi<>(1);
    private final FakeApi<Shop.SaleItem> items = new FakeApi<>(1);
    private final List<FakeApi<?>> shop = List.of(buyers, sales, items);

    private Migration copy(Firm from, Firm to) {
        return kept(Firm.MOVES.copy(from.directory(), to.directory()));
    }

    private Migration move(Database source) {
        return kept(Shop.MOVES.move(
                Shop.old(source), new Shop_NewImpl(buyers, new FakeApi<>(1), sales, items, new FakeApi<>(1))));
    }

    @Test
    void cyclesArriveWholeThroughAnyFaults() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Firm from = Firm.random(random, 12);
            Firm to = new Firm(100);
            boolean keepsKeys = seed % 2 == 0;
            to.apis().forEach(api -> api.keepsKeys = keepsKeys);
            unsettle(to.apis(), random);
            Migration migration = copy(from, to).named("seed " + seed).deleting();

            assertThat(survive(migration).findings()).as("seed %d", seed).isEmpty();
            assertThat(to.content()).as("seed %d", seed).isEqualTo(from.content());

            from.members.set("3", "role", "chief");
            from.members.set("4", "mentorId", 4L);
            from.has.records.keySet().removeIf(_ -> random.nextBoolean());
            survive(migration);
            survive(migration);
            assertThat(to.content()).as("seed %d", seed).isEqualTo(from.content());
            assertThat(migration.verify().findings()).as("seed %d", seed).isEmpty();
        }
    }

    @Test
    void cycleThatCannotBeClosedIsRefusedBeforeAnyWrite() {
        Firm from = Firm.random(new Random(1), 1);
        Firm to = new Firm(100);
        to.apis().forEach(api -> api.updates = false);

        assertThatThrownBy(copy(from, to)::run).hasMessageContainingAll("Nothing was written", "cycle", "MemberDto 1");
        assertThat(to.writes()).isZero();

        List.of("1", "2", "3").forEach(team -> from.teams.set(team, "leadId", null));
        from.members.set("1", "mentorId", null);
        copy(from, to).run();
        assertThat(to.content()).isEqualTo(from.content());
    }

    @Test
    void dryRunCountsWithoutWriting() {
        Firm from = Firm.random(new Random(2), 12);
        Firm to = new Firm(100);

        Report dry = copy(from, to).dryRun();

        assertThat(to.writes()).isZero();
        assertThat(dry.byName()).isEqualTo(copy(from, to).run().byName());
    }

    @Test
    void linksThatAreNeededOnlyForTheirIdsAreNotRead() {
        Firm from = Firm.random(new Random(3), 50);
        Firm to = new Firm(100);
        copy(from, to).run();
        from.apis().forEach(api -> api.lookups = 0);

        copy(from, to).run();

        assertThat(from.apis()).allMatch(api -> api.lookups == 0);
    }

    @Test
    void idempotencyKeysSettleWhatHasNoNaturalKey() {
        try (Database source = Sql.sqlite(folder.resolve("old.db"), Shop.OLD_TABLES)) {
            shop.forEach(api -> api.keepsKeys = true);
            Queue<FakeApi.Fault> faults = new ArrayDeque<>(List.of(FakeApi.Fault.values()));
            buyers.faults = () -> faults.isEmpty() ? FakeApi.Fault.NONE : faults.remove();

            assertThat(survive(move(source)).findings()).isEmpty();
            assertThat(buyers.pull().map(Shop.Buyer::name)).containsExactly("root", "branch", "leaf");
        }
    }

    @Test
    void writeThatNothingCanSettleIsListedUntilAPersonDoes() {
        try (Database source = Sql.sqlite(folder.resolve("old.db"), Shop.OLD_TABLES)) {
            Queue<FakeApi.Fault> faults =
                    new ArrayDeque<>(List.of(FakeApi.Fault.LOSE_REPLY, FakeApi.Fault.LOSE_REQUEST));
            sales.faults = () -> faults.isEmpty() ? FakeApi.Fault.NONE : faults.remove();
            Migration migration = move(source);

            for (int run = 0; run < 2; run++) {
                assertThat(survive(migration).count(Result.IN_DOUBT)).isEqualTo(2);
                assertThat(sales.records).hasSize(1);
                assertThat(items.records).isEmpty();
            }
            assertThatThrownBy(() -> migration.confirm(Shop.Purchase.class, "100", "9"))
                    .hasMessageContaining("no Sale 9");
            migration.confirm(Shop.Purchase.class, "100", "1");
            migration.forget(Shop.Purchase.class, "200");

            migration.run();
            assertThat(sales.records).hasSize(2);
            assertThat(migration.verify().findings()).isEmpty();
        }
    }

    @Test
    void writeInDoubtIsSettledThoughTheSourceHasLostItsRecord() {
        for (FakeApi.Fault fault : List.of(FakeApi.Fault.DIE_BEFORE, FakeApi.Fault.DIE_AFTER)) {
            Firm from = new Firm(1);
            Firm to = new Firm(100);
            from.skills.add(new Firm.SkillDto(null, "brief"));
            to.skills.faults = () -> fault;
            Migration migration = kept(Firm.MOVES.copy(from.directory(), to.directory()))
                    .named(fault.name())
                    .deleting();
            assertThatThrownBy(migration::run).isInstanceOf(FakeApi.Death.class);
            to.skills.faults = () -> FakeApi.Fault.NONE;
            from.skills.records.clear();

            migration.run();

            assertThat(to.content()).isEmpty();
        }
    }

    @Test
    void longChainThatPointsAheadArrives() {
        Firm from = new Firm(1);
        from.teams.add(new Firm.TeamDto(null, "t", null));
        int length = 21_000;
        for (long i = 1; i <= length; i++) {
            from.members.add(new Firm.MemberDto(null, "m" + i, "clerk", 1, i == length ? null : i + 1));
        }
        Firm to = new Firm(100);

        assertThat(copy(from, to).dryRun().count(Firm.Member.class, Result.CREATED))
                .isEqualTo(length);
    }
}
