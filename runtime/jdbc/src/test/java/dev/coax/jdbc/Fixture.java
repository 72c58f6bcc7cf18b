package dev.coax.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.IdReadRepository;
import dev.coax.runtime.Problem;
import dev.coax.runtime.row.ColumnType;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty database. */
abstract class Fixture {
    final Engine engine;
    String url;
    Database db;
    private int tables;

    Fixture(Engine engine) {
        this.engine = engine;
    }

    @BeforeEach
    void open(@TempDir Path directory) {
        url = engine.emptyDatabase(directory);
        db = Database.open(url);
    }

    @AfterEach
    void close() {
        if (db != null) {
            db.close();
        }
    }

    void sql(String script) {
        db.execute(engine.sql(script));
    }

    Table<Song> songs() {
        sql(Song.TABLE);
        return db.table(SongBinding.INSTANCE);
    }

    /** The titles that another connection sees. */
    List<String> committedTitles() {
        try (Database other = Database.open(url)) {
            return titles(all(other.table(SongBinding.INSTANCE)));
        }
    }

    /** A new table with one column, {@code v}, that holds these SQL literals. */
    Table<List<Object>> cells(String sqlType, ColumnType carrier, String... literals) {
        String name = "t" + ++tables;
        sql("CREATE TABLE " + name + " (v " + sqlType + ")");
        for (String literal : literals) {
            sql("INSERT INTO " + name + " VALUES (" + literal + ")");
        }
        return db.table(ListBinding.of(name, ListBinding.column("v", carrier)));
    }

    Object read(String sqlType, String literal, ColumnType carrier) {
        return all(cells(sqlType, carrier, literal)).get(0).get(0);
    }

    Object roundTrip(String sqlType, ColumnType carrier, Object value) {
        Table<List<Object>> table = cells(sqlType, carrier);
        table.push(List.of(ListBinding.row(value)));
        return all(table).get(0).get(0);
    }

    void assertUnreadable(String sqlType, String literal, ColumnType carrier, String reason) {
        Table<List<Object>> table = cells(sqlType, carrier, literal);
        assertOneProblem(table, () -> all(table), reason);
    }

    void assertUnwritable(String sqlType, ColumnType carrier, Object value, String reason) {
        Table<List<Object>> table = cells(sqlType, carrier);
        assertOneProblem(table, () -> table.push(List.of(ListBinding.row(value))), reason);
        assertThat(all(table)).isEmpty();
    }

    private static void assertOneProblem(Table<?> table, Runnable action, String reason) {
        assertThat(problems(action)).singleElement().satisfies(problem -> {
            assertThat(problem.origin()).isEqualTo(table.name() + " row 1");
            assertThat(problem.path()).isEqualTo(table.nameOf("v"));
            assertThat(problem.reason()).contains(reason);
        });
    }

    /** The name as the database keeps it when it is created without quotes. */
    String stored(String name) {
        return engine == Engine.H2 ? name.toUpperCase(Locale.ROOT) : name;
    }

    static List<Problem> problems(Runnable action) {
        CoercionException thrown = catchThrowableOfType(CoercionException.class, action::run);
        assertThat(thrown).as("the problems").isNotNull();
        return thrown.problems();
    }

    static <T> List<T> all(IdReadRepository<T> repository) {
        try (Stream<T> rows = repository.pull()) {
            return rows.toList();
        }
    }

    static List<String> titles(List<Song> songs) {
        return songs.stream().map(Song::title).toList();
    }

    static List<Song> newSongs(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> Song.titled(prefix + i)).toList();
    }

    /** Everything that a log would show. */
    static String trace(Runnable action) {
        RuntimeException thrown = catchThrowableOfType(RuntimeException.class, action::run);
        assertThat(thrown).isNotNull();
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
}
