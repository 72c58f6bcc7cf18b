package dev.coax.jdbc;

import static dev.coax.jdbc.ListBinding.column;
import static dev.coax.jdbc.ListBinding.key;
import static dev.coax.runtime.row.ColumnType.DATE_TIME;
import static dev.coax.runtime.row.ColumnType.LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.row.ColumnType;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reading what has changed. */
abstract class FeedCases extends Fixture {
    private String cursor;

    FeedCases(Engine engine) {
        super(engine);
    }

    @Test
    void readsTiesNullsAndTheOverlapAgain() {
        var feed =
                table("BIGINT", LONG, "(1, 10), (2, 96), (3, 100), (4, NULL)").changedBy("v", 5);
        assertThat(changed(feed)).containsExactly(1L, 2L, 3L, 4L);
        sql("INSERT INTO t VALUES (5, 100), (6, 95), (7, 200)");
        assertThat(changed(feed)).containsExactly(2L, 3L, 4L, 5L, 6L, 7L);
        sql("UPDATE t SET v = 201 WHERE id = 1");
        assertThat(changed(feed)).containsExactly(1L, 4L, 7L);
    }

    @Test
    void readsEverythingAfterAChangeLandsBelowTheOverlap() {
        var feed = table("BIGINT", LONG, "(1, 10), (2, 100)").changedBy("v", 5);
        changed(feed);
        sql("INSERT INTO t VALUES (3, 20)");
        assertThat(changed(feed)).containsExactly(1L, 2L, 3L);
        assertThat(changed(feed)).containsExactly(2L);
        sql("UPDATE t SET v = 30 WHERE id = 1");
        assertThat(changed(feed)).containsExactly(1L, 2L, 3L);
    }

    @Test
    void comparesTimesAsTimes() {
        var feed = table("TIMESTAMP", DATE_TIME, "(1, '2020-01-01T01:00:00'), (2, '2020-01-01 12:00:00.5')")
                .changedBy("v");
        changed(feed);
        sql("INSERT INTO t VALUES (3, '2020-01-01 10:30:00')");
        assertThat(changed(feed)).containsExactly(2L, 3L);
    }

    @Test
    void aRowFromTheFutureHidesNoChange() {
        var feed = table(
                        "TIMESTAMP",
                        DATE_TIME,
                        "(1, '2020-01-01 00:00:00'), (2, '2020-01-01 00:00:00')," + " (3, '2999-01-01 00:00:00')")
                .changedBy("v", Duration.ofMinutes(1));
        changed(feed);
        sql("UPDATE t SET v = '" + LocalDateTime.now(ZoneOffset.ofHours(-11)).withNano(1000) + "' WHERE id = 2");
        assertThat(changed(feed)).containsExactly(2L, 3L);
    }

    @Test
    void needsAColumnAndAnOverlapOfItsKind() {
        var table = table("BIGINT", LONG, "(1, 1)");
        assertThat(table.canPullChanged()).isFalse();
        assertThat(table.changedBy("v").canPullChanged()).isTrue();
        assertThatThrownBy(() -> table.changedBy("w")).hasMessageContaining("its properties are [id, v]");
        assertThatThrownBy(() -> table.changedBy("v", Duration.ZERO)).hasMessageContaining("must be a number");
    }

    Table<List<Object>> table(String sqlType, ColumnType carrier, String rows) {
        sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v " + sqlType + "); INSERT INTO t VALUES " + rows);
        return db.table(ListBinding.of("t", key("id", LONG), column("v", carrier)));
    }

    List<Object> changed(Table<List<Object>> feed) {
        var changed = feed.pullChanged(cursor, Selector::fail);
        try (Stream<List<Object>> rows = changed.records()) {
            List<Object> ids = rows.map(List::getFirst).toList();
            cursor = changed.cursor().get();
            return ids;
        }
    }
}
