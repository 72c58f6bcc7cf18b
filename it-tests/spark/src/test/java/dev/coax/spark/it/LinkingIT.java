package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.spark.Maker;
import dev.coax.spark.Reject;
import dev.coax.spark.Sifted;
import dev.coax.spark.SparkTable;
import dev.coax.spark.SparkWarehouse;
import dev.coax.spark.it.Register.Person;
import dev.coax.spark.it.Register.PersonRow;
import dev.coax.spark.it.Register.Region;
import dev.coax.spark.it.Register.Skill;
import dev.coax.spark.it.Register.TeamRow;
import dev.coax.warehouse.ConflictException;
import dev.coax.warehouse.Merged;
import dev.coax.warehouse.Rejected;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkingIT {
    private static final int PEOPLE = 1_500;
    private static final int TEAMS = 900;

    private final Random random = new Random(2);
    private final List<PersonRow> staff = new ArrayList<>();
    private final List<TeamRow> teams = new ArrayList<>();
    private final List<PersonRow> payroll = new ArrayList<>();

    @TempDir
    Path folder;

    LinkingIT() {
        IntStream.range(0, TEAMS)
                .forEach(id ->
                        teams.add(new TeamRow(id, sometimes(2, "t" + random.nextInt(3 * TEAMS)), "team " + id % 5)));
        IntStream.range(0, PEOPLE).forEach(id -> staff.add(person(id, id)));
        IntStream.range(0, PEOPLE / 3).forEach(i -> payroll.add(person(random.nextInt(4 * PEOPLE), PEOPLE + i)));
        // People and teams that only their links and ids tell apart.
        IntStream.range(0, 20).forEach(i -> staff.add(bare(20_000 - i, i % 2 == 0 ? i / 4 : null, null, null)));
    }

    private <T> T sometimes(int oneIn, T value) {
        return random.nextInt(oneIn) == 0 ? value : null;
    }

    private PersonRow person(int id, int stamp) {
        return new PersonRow(
                id,
                sometimes(2, random.nextInt(9) == 0 ? " " : "p" + random.nextInt(2 * PEOPLE)),
                sometimes(2, (random.nextBoolean() ? "E" : "e") + random.nextInt(2 * PEOPLE)),
                random.nextBoolean() ? Region.NORTH : Region.SOUTH,
                sometimes(2, "" + random.nextInt(PEOPLE)),
                sometimes(2, random.nextInt(TEAMS)),
                sometimes(2, "s" + random.nextInt(2)),
                sometimes(8, random.nextInt(PEOPLE)),
                sometimes(2, random.nextInt(10)),
                sometimes(2, 10 + random.nextInt(10)),
                stamp,
                random.ints(random.nextInt(3), 0, 6)
                        .mapToObj(skill -> new Skill("skill " + skill))
                        .toList());
    }

    private static PersonRow bare(int id, Integer mentor, Integer low, Integer high) {
        return new PersonRow(id, null, null, null, null, null, null, mentor, low, high, null, List.of());
    }

    private Maker<Merged> onSpark(SparkSession spark, boolean settles, Maker<Boolean> inEachTask) {
        SparkTable<PersonRow> first = SparkTable.of(Inputs.of(spark, staff, PersonRow.class));
        SparkTable<TeamRow> second = SparkTable.of(Inputs.of(spark, teams, TeamRow.class));
        SparkTable<PersonRow> third = SparkTable.of(Inputs.of(spark, payroll, PersonRow.class));
        return () -> {
            var _ = inEachTask.get();
            return (settles
                            ? new Register_SettledImpl(first, second, third)
                            : new Register_StrictImpl(first, second, third))
                    .merged();
        };
    }

    private Merged settled(Consumer<Rejected> rejected) {
        return new Register_SettledImpl(Inputs.local(staff), Inputs.local(teams), Inputs.local(payroll), rejected)
                .merged();
    }

    @Test
    void entitiesAreThoseOfOneMachineThoughAnExecutorDies() throws IOException {
        Kill kill = new Kill(folder);
        SparkSession spark = Cluster.spark().newSession();
        spark.conf().set("spark.coax.edgesPerTask", "300");
        Merged expected = settled(null);
        SparkWarehouse linked = SparkWarehouse.link(onSpark(spark, true, Inputs.killAfter(40, kill)));

        assertThat(expected.entities(Person.class).size()).isBetween(PEOPLE / 2, PEOPLE);
        assertSameTables(linked, expected);
        assertThat(linked.entities(Skill.class)
                        .javaRDD()
                        .map(row -> row.<String>getAs("name"))
                        .collect())
                .contains("skill 0");
        assertThat(linked.settled().collectAsList())
                .map(row -> row.getString(0) + row.getLong(1) + row.getString(2) + row.getString(4) + row.getString(6))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(expected.settled().stream()
                        .map(each -> each.entity().type()
                                + each.entity().number()
                                + each.property()
                                + each.firstOrigin()
                                + each.secondOrigin())
                        .toList());
        kill.assertHappened();
    }

    private void spoil() {
        staff.add(bare(30_000, 99_999, null, null));
        staff.add(bare(30_001, 30_000, null, null));
        staff.add(bare(30_002, 30_001, null, null));
        staff.add(bare(30_003, null, 5, 4));
        staff.add(new PersonRow(30_004, null, null, null, "many", null, null, null, null, null, null, List.of()));
        staff.add(bare(30_005, null, 99, null));
        staff.add(bare(30_006, 30_005, null, null));
        // These break a constraint only once they are merged.
        staff.add(bare(30_007, null, 5, null));
        payroll.add(bare(30_007, null, null, 4));
        staff.add(bare(30_008, 30_009, null, null));
        staff.add(bare(30_009, null, null, null));
        payroll.add(bare(30_009, null, 99, null));
    }

    @Test
    void theSameRecordsAreRejected() throws IOException {
        spoil();
        List<Reject> rejects = new ArrayList<>();
        Merged expected = settled(each -> rejects.add(new Reject(
                each.origin().toString(),
                each.problems().stream().map(Problem::toString).toList())));
        Sifted<SparkWarehouse> sifted = SparkWarehouse.sift(onSpark(Cluster.spark(), true, () -> true));

        assertThat(sifted.rejects().collectAsList()).hasSize(9).containsExactlyInAnyOrderElementsOf(rejects);
        assertSameTables(sifted.values(), expected);
    }

    @Test
    void badRecordsHaltAsOnOneMachine() {
        spoil();
        CoercionException expected = catchThrowableOfType(CoercionException.class, () -> settled(null));

        assertThatThrownBy(() -> SparkWarehouse.link(onSpark(Cluster.spark(), true, () -> true)))
                .isInstanceOf(CoercionException.class)
                .hasMessage(expected.getMessage());
    }

    @Test
    void chainsPastTheLimitAreRefused() {
        SparkSession spark = Cluster.spark().newSession();
        spark.conf().set("spark.coax.mostLevels", "1");
        Stream.of(staff, teams, payroll).forEach(List::clear);
        IntStream.range(0, 3).forEach(id -> staff.add(bare(id, id + 1, null, null)));
        assertThatThrownBy(() -> SparkWarehouse.sift(onSpark(spark, false, () -> true)))
                .hasMessageStartingWith("Rejecting goes along more than 1 links");

        staff.addAll(List.of(bare(3, null, null, null), bare(11, 12, null, null), bare(12, null, null, null)));
        payroll.add(bare(0, 11, null, null));
        assertThatThrownBy(() -> SparkWarehouse.link(onSpark(spark, false, () -> true)))
                .hasMessageStartingWith("Merging goes along more than 1 links");
    }

    @Test
    void aHaltListsAsManyRecordsAsOnOneMachine() {
        Stream.of(staff, teams, payroll).forEach(List::clear);
        IntStream.range(0, 10_002)
                .forEach(id -> staff.add(new PersonRow(
                        id, null, null, null, "many", null, null, null, null, null, null, Arrays.asList((Skill)
                                null))));
        CoercionException expected = catchThrowableOfType(CoercionException.class, () -> settled(null));
        CoercionException thrown = catchThrowableOfType(
                CoercionException.class, () -> SparkWarehouse.link(onSpark(Cluster.spark(), true, () -> true)));

        assertThat(thrown.problems().getFirst().reason()).isEqualTo("There are more bad records than these 10000");
        assertThat(thrown.problems().stream().map(Problem::toString).sorted().toList())
                .isEqualTo(expected.problems().stream()
                        .map(Problem::toString)
                        .sorted()
                        .toList());
    }

    @Test
    void conflictsHaltAsOnOneMachine() {
        Stream.of(staff, teams, payroll).forEach(List::clear);
        staff.addAll(List.of(bare(1, null, 1, 7), bare(2, null, 0, null), bare(3, null, 2, null)));
        payroll.addAll(List.of(bare(1, null, 3, 8), bare(3, null, 4, null)));
        ConflictException expected = catchThrowableOfType(
                ConflictException.class,
                () -> new Register_StrictImpl(Inputs.local(staff), Inputs.local(teams), Inputs.local(payroll)));

        assertThatThrownBy(() -> SparkWarehouse.link(onSpark(Cluster.spark(), false, () -> true)))
                .isInstanceOf(ConflictException.class)
                .hasMessageStartingWith("3 conflicts")
                .hasMessage(expected.getMessage());
    }

    private void assertSameTables(SparkWarehouse linked, Merged expected) throws IOException {
        Path files = folder.resolve("tables");
        assertThat(linked.tableNames())
                .containsExactlyInAnyOrderElementsOf(expected.tables()
                        .withProvenance()
                        .writeCsv(files)
                        .rows()
                        .keySet());
        for (String table : linked.tableNames()) {
            List<String> lines = Files.readAllLines(files.resolve(table + ".csv"));
            Dataset<Row> rows = linked.table(table);

            assertThat(String.join(",", rows.columns())).isEqualTo(lines.getFirst());
            assertThat(rows.collectAsList().stream()
                            .map(LinkingIT::line)
                            .sorted()
                            .toList())
                    .as(table)
                    .isNotEmpty()
                    .isEqualTo(lines.stream()
                            .skip(1)
                            .map(line -> line.replace("\"", ""))
                            .sorted()
                            .toList());
        }
    }

    private static String line(Row row) {
        return IntStream.range(0, row.size())
                .mapToObj(i -> Objects.toString(row.get(i), ""))
                .collect(Collectors.joining(","));
    }
}
