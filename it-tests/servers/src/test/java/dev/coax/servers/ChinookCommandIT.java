package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged sample on PostgreSQL, and compares its store with the one that SQLite's Chinook gives. */
class ChinookCommandIT {
    private static final String CONTENT = """
            SELECT song.title, disc.title AS disc, performer.name, genre, format, length_ms, song.price_cents,
                sold_at, total_cents, quantity, buyer.email, staff.hired_on, boss.email AS boss,
                (SELECT count(*) FROM mix_song WHERE mix_song.song_id = song.id) AS mixes
            FROM song JOIN disc ON disc.id = disc_id JOIN performer ON performer.id = performer_id
            JOIN sale_item ON sale_item.song_id = song.id JOIN sale ON sale.id = sale_id
            JOIN buyer ON buyer.id = buyer_id JOIN staff ON staff.id = agent_id
            JOIN staff boss ON boss.id = staff.manager_id
            ORDER BY sale_item.id""";

    @TempDir
    Path folder;

    @Test
    void migratesFromAndToPostgres() throws IOException, InterruptedException {
        Sql source = Servers.chinookInPostgres();
        Sql store = Servers.newPostgres();
        Sql expected = Sql.sqlite(folder.resolve("expected.sqlite"));
        migrate(Servers.shared("chinook/Chinook_Sqlite.sqlite"), expected.url()).succeeded();

        assertThat(migrate(source.url(), store.url(), "--dry-run").succeeded()).contains("3,503");
        assertThat(store.query("SELECT 1 FROM pg_tables WHERE schemaname = current_schema"))
                .isEmpty();
        migrate(source.url(), store.url(), "--atomic").succeeded();
        migrate(source.url(), store.url()).succeeded();
        migrate(source.url(), store.url(), "--verify").succeeded();

        assertThat(store.query(CONTENT)).hasSize(2240).isEqualTo(expected.query(CONTENT));
        assertThat(store.of("song")).hasSize(3503);
    }

    @Test
    void showsNoPassword() throws IOException, InterruptedException {
        String empty = Servers.newPostgres().url();
        String wrong = empty.replaceFirst("password=\\w+", "password=opensesame");

        assertThat(migrate(empty, "store.sqlite").failed()).contains("is not a Chinook database");
        assertThat(migrate(wrong, "store.sqlite").failed()).contains("authentication failed");
        assertThat(folder).isEmptyDirectory();
    }

    private Sample migrate(Object from, String to, String... options) throws IOException, InterruptedException {
        Sample sample = Sample.run(
                folder,
                Map.of(),
                Stream.concat(Stream.of("chinook", "--from", from, "--to", to), Stream.of(options))
                        .toArray());
        Pattern.compile("password=(\\w+)")
                .matcher(from + " " + to)
                .results()
                .forEach(password -> assertThat(sample.output()).doesNotContain(password.group(1)));
        return sample;
    }
}
