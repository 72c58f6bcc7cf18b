package dev.coax.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.query.Aggregation;
import dev.coax.runtime.query.Comparison;
import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Term;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Selects over SQLite's columns, which may hold anything. */
class SqliteSelectTest extends SelectFixture {
    private static final LocalDateTime NOON = LocalDateTime.of(2024, 3, 1, 12, 0);

    SqliteSelectTest() {
        super(Engine.SQLITE);
    }

    @Test
    void tellsOfACellOfTheWrongTypeThatWouldChangeAnAnswer() {
        for (String bad : List.of("'abc'", "2.5", "x'31'")) {
            Table<List<Object>> table = cells("INTEGER UNIQUE", ColumnType.LONG, "1", bad, "3");

            List<Select> selects = List.of(
                    aggregate(table, Aggregation.SUM, V),
                    aggregate(table, Aggregation.MIN, V),
                    aggregate(table, Aggregation.COUNT, V),
                    select(table, COUNT).groupBy(List.of(V), List.of()),
                    select(table, COUNT)
                            .where(List.of(compare(V, Comparison.GREATER, 2)))
                            .groupBy(List.of(), List.of()),
                    select(table, new Term.Value(1))
                            .orderBy(List.of(new Select.Order(V, true, false)))
                            .limit(2, 0));
            for (Select select : selects) {
                assertThat(problems(() -> rows(select))).singleElement().satisfies(problem -> {
                    assertThat(problem.origin()).isEqualTo(table.name());
                    assertThat(problem.path()).isEqualTo("v");
                });
            }
            assertThat(firsts(where(table, compare(V, Comparison.EQUAL, 3)))).containsExactly(3L);
        }
    }

    @Test
    void doesNotTakeTextForAHighNumber() {
        Term isLow = compare(V, Comparison.LESS, 2);
        Table<List<Object>> plain = cells("INTEGER", ColumnType.LONG, "1", "'0 s'", "3");
        assertThat(problems(() -> rows(where(plain, isLow)))).hasSize(1);
        assertThat(problems(() -> rows(select(plain, V).hinting(List.of(isLow)))))
                .hasSize(1);
        assertThat(problems(() -> rows(least(plain)))).hasSize(1);

        Table<List<Object>> indexed = cells("INTEGER UNIQUE", ColumnType.LONG, "1", "'0 s'", "3");
        assertThat(accepts(where(indexed, isLow))).isFalse();
        assertThat(accepts(least(indexed))).isFalse();
        assertThat(plan("INTEGER", ColumnType.LONG, "1", isLow)).startsWith("SEARCH");
    }

    private static Select least(Table<List<Object>> table) {
        return select(table, V)
                .orderBy(List.of(new Select.Order(V, false, true)))
                .limit(1, 0);
    }

    @Test
    void readsOnlyValidTextAsText() {
        assertThat(firsts(select(cells("TEXT", ColumnType.TEXT, "''", "NULL", "char(65533, 0, 97)"), V)))
                .containsExactly("", null, "\uFFFD\0a");
        Map.of("x'61'", "binary data", "CAST(x'61C3' AS TEXT)", "UTF-8")
                .forEach((bad, reason) -> assertThat(trace(() -> rows(select(cells("TEXT", ColumnType.TEXT, bad), V))))
                        .contains(reason));
    }

    @Test
    void findsNoRowForAValueThatThePropertyCannotHold() {
        sql(Item.table(engine, "item") + "; INSERT INTO item (id, small) VALUES (1, 1)");
        Select select = select(db.table(ItemBinding.INSTANCE), property("id"));
        assertThat(rows(select.where(List.of(compare(property("small"), Comparison.EQUAL, Long.MAX_VALUE)))))
                .isEmpty();
    }

    @Test
    void declinesColumnsThatCompareUnlikeTheirValues() {
        assertThat(accepts(where(cells("TEXT", ColumnType.LONG, "'007'"), compare(V, Comparison.EQUAL, 7))))
                .isFalse();
        assertThat(accepts(where(cells("INTEGER", ColumnType.TEXT, "7"), compare(V, Comparison.EQUAL, "007"))))
                .isFalse();
        assertThat(accepts(where(cells("", ColumnType.LONG, "7", "'7'"), compare(V, Comparison.EQUAL, 7))))
                .isFalse();
        assertThat(firsts(where(cells("", ColumnType.LONG, "7", "8"), compare(V, Comparison.EQUAL, 7))))
                .containsExactly(7L);
    }

    @Test
    void distrustsAStrictColumnOfAnyType() {
        sql("CREATE TABLE loose (v ANY) STRICT; INSERT INTO loose VALUES ('7')");
        assertThat(db.table(ListBinding.of("loose", ListBinding.column("v", ColumnType.LONG)))
                        .findsBy("v"))
                .isFalse();
    }

    @Test
    void distrustsTheTypesOfACompoundQuery() {
        sql("CREATE TABLE words (v TEXT); INSERT INTO words VALUES ('7')");
        Query<List<Object>> both = db.query(
                ListBinding.of("", ListBinding.column("v", ColumnType.TEXT)), "SELECT v FROM words UNION ALL SELECT 7");
        assertThat(accepts(where(both, compare(V, Comparison.EQUAL, "7")))).isFalse();
    }

    @Test
    void distrustsTheTypesOfAQueryOverACompoundView() {
        sql("""
                CREATE TABLE words (v TEXT); CREATE TABLE counts (v INTEGER);
                INSERT INTO words VALUES ('7'); INSERT INTO counts VALUES (7);
                CREATE VIEW "It's" AS SELECT v FROM words UNION ALL SELECT v FROM counts;
                CREATE VIEW mixed AS SELECT v FROM 'it''s'; CREATE VIEW plain AS SELECT v FROM counts""");
        ListBinding binding = ListBinding.of("mixed", ListBinding.column("v", ColumnType.LONG));
        List<Term> isSeven = List.of(compare(V, Comparison.EQUAL, 7));
        assertThat(firsts(select(db.query(binding, "SELECT v FROM MIXED"), V).hinting(isSeven)))
                .containsExactly(7L, 7L);
        assertThat(firsts(select(db.table(binding), V).hinting(isSeven))).containsExactly(7L, 7L);
        assertThat(firsts(select(db.query(binding, "SELECT v FROM plain"), V).where(isSeven)))
                .containsExactly(7L);
    }

    @Test
    void anEqualityFindsEveryCellThatReadsAsItsNumber() {
        List<String> numerals = List.of("7", "+7", "07", "7.0", "7.", "7e0", ".7E1");
        List<String> spaces = IntStream.range(0, Character.MAX_VALUE)
                .filter(Character::isWhitespace)
                .mapToObj(Character::toString)
                .toList();
        String cells = numerals.stream()
                .flatMap(n -> spaces.stream().flatMap(space -> Stream.of(space + n, n + space)))
                .collect(Collectors.joining("'), ('", "'", "'"));
        Map.of("INTEGER", ColumnType.LONG, "NUMERIC", ColumnType.DECIMAL, "REAL", ColumnType.DOUBLE)
                .forEach((type, carrier) -> {
                    Table<List<Object>> table = cells(type, carrier, cells);
                    try (Stream<List<Object>> readable = table.pull(_ -> {})) {
                        assertThat(rows(where(table, compare(V, Comparison.EQUAL, 7))))
                                .hasSameSizeAs(readable.toList())
                                .isNotEmpty();
                    }
                });
        assertUnreadable("INTEGER", "'7' || char(12288)", ColumnType.LONG, "is text, not a number");
        assertThat(read("TEXT", "'7' || char(12288)", ColumnType.LONG)).isEqualTo(7L);
    }

    @Test
    void writesOneStatementForSelectsThatDifferOnlyInValues() {
        Table<List<Object>> table = cells("INTEGER", ColumnType.LONG, "1");
        Selections kept = new Selections(table.origin);
        Function<Select, Selection> statement = select -> kept.with(select, (selection, _) -> selection);
        Selection first = statement.apply(where(table, compare(V, Comparison.EQUAL, 1)));
        Select second = where(table, compare(V, Comparison.EQUAL, 2));
        assertThat(statement.apply(second)).isSameAs(first);
        assertThat(kept.<Sql>with(second, (_, sql) -> sql).values()).containsExactly(2L);

        for (int most = 0; most < Selections.MOST; most++) {
            assertThat(statement.apply(second.limit(most, 0))).isNotSameAs(first);
        }
        assertThat(statement.apply(second)).isNotSameAs(first);
    }

    @Test
    void reusesAStatementOnlyWhereItsWordsSuit() {
        Table<List<Object>> table = cells("INTEGER UNIQUE", ColumnType.LONG, "1", "2", "3");
        Function<Object, Select> below = bound -> where(table, compare(V, Comparison.LESS, bound));
        assertThat(firsts(below.apply(2))).containsExactly(1L);
        assertThat(firsts(below.apply(2.5))).containsExactly(1L, 2L);
        assertThat(firsts(below.apply(null))).isEmpty();
        assertThat(accepts(below.apply(Double.NaN))).isFalse();
        assertThat(firsts(select(table, V).hinting(below.apply(Double.NaN).where())))
                .hasSize(3);
        assertThat(firsts(select(table, V).hinting(below.apply(2).where()))).containsExactly(1L);
        assertThat(firsts(below.apply(3))).containsExactly(1L, 2L);
        assertThat(accepts(least(table))).isTrue();
        sql("INSERT INTO " + table.name() + " VALUES ('0 s')");
        assertThat(accepts(below.apply(3))).isFalse();
        assertThat(accepts(least(table))).isFalse();
    }

    @Test
    void runsOfOneStatementShareNoProblems() {
        Table<List<Object>> table = cells("INTEGER", ColumnType.DECIMAL, "1", "'abc'", "2");
        try (Stream<Object[]> open = table.select(select(table, V))) {
            assertThat(problems(() -> rows(select(table, V)))).hasSize(1);
            assertThat(open.findFirst().orElseThrow()).containsExactly(BigDecimal.ONE);
        }
    }

    @Test
    void addsDecimalsExactlyOrNotAtAll() {
        assertThat(firsts(aggregate(
                        cells("NUMERIC(10,2)", ColumnType.DECIMAL, "0.1", "0.2", "0.995", "3"), Aggregation.SUM, V)))
                .containsExactly(new BigDecimal("4.295"));
        assertThat(accepts(aggregate(cells("NUMERIC(10,2)", ColumnType.DECIMAL, "0.1 + 0.2"), Aggregation.SUM, V)))
                .isFalse();
    }

    @Test
    void declinesDatesThatItCannotCompareAsText() {
        for (String odd :
                List.of("'2024-02-30 00:00:00'", "' 2024-03-01 12:00:00'", "'2024-03-01 24:00:00'", "1709294400")) {
            Table<List<Object>> table = cells("DATETIME", ColumnType.DATE_TIME, "'2024-03-01 12:00:00'", odd);
            assertThat(accepts(where(table, compare(V, Comparison.EQUAL, NOON))))
                    .as(odd)
                    .isFalse();
            assertThat(table.findsBy("v")).isFalse();
        }
    }

    @Test
    void noticesASpellingThatAnyConnectionAdds() {
        Table<List<Object>> table = cells("DATETIME", ColumnType.DATE_TIME, "'2024-03-01 12:00:00'");
        Select select = where(table, compare(V, Comparison.EQUAL, NOON));
        assertThat(rows(select)).hasSize(1);
        table.push(List.of(List.of(NOON)));
        assertThat(rows(select)).hasSize(2);
        try (Database other = Database.open(url)) {
            other.execute("INSERT INTO " + table.name() + " VALUES ('2024-03-01 12:00')");
        }
        assertThat(rows(select)).hasSize(3);
    }

    @Test
    void noticesASpellingThatARollbackRestores() {
        Table<List<Object>> table =
                cells("DATETIME", ColumnType.DATE_TIME, "'2024-03-01 12:00:00'", "'2024-03-01T12:00'");
        Select select = where(table, compare(V, Comparison.EQUAL, NOON));
        assertThatThrownBy(() -> db.inTransaction(() -> {
                    sql("DELETE FROM " + table.name() + " WHERE rowid = 2");
                    assertThat(rows(select)).hasSize(1);
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
        assertThat(rows(select)).hasSize(2);
    }

    @Test
    void keepsTheUseOfIndexes() {
        assertThat(plan("INTEGER", ColumnType.LONG, "1", compare(V, Comparison.GREATER, 5)))
                .startsWith("SEARCH");
        assertThat(plan("TEXT COLLATE NOCASE", ColumnType.TEXT, "'a'", compare(V, Comparison.EQUAL, "a")))
                .startsWith("SEARCH");
        assertThat(plan("DATETIME", ColumnType.DATE_TIME, "'2024-03-01 12:00:00'", compare(V, Comparison.LESS, NOON)))
                .startsWith("SEARCH");
        List<Object> many =
                IntStream.range(0, 99).<Object>mapToObj(Integer::toString).toList();
        assertThat(plan("TEXT", ColumnType.TEXT, "'a'", new Term.In(V, many))).startsWith("SEARCH");
    }

    private String plan(String type, ColumnType carrier, String cell, Term condition) {
        Table<List<Object>> table = cells(type + " UNIQUE", carrier, cell);
        Sql sql = new Selections(table.origin).with(where(table, condition), (_, filled) -> filled);
        return (String) table.origin.firstRow(Sql.of("EXPLAIN QUERY PLAN #", sql), 4)[3];
    }

    @Test
    void endsOtherStreamsAtACancelAndGoesOn() {
        Table<List<Object>> table = cells("INTEGER", ColumnType.LONG, "1", "2", "3");
        try (Stream<List<Object>> other = table.pull()) {
            try (Stream<Object[]> cancelled = table.select(select(table, V))) {
                assertThat(table.cancel()).isTrue();
                assertThatThrownBy(cancelled::toList).isInstanceOf(DatabaseException.class);
            }
            assertThat(all(table)).hasSize(3);
            assertThatThrownBy(other::toList).hasMessageContaining("cancelled");
        }
    }
}
