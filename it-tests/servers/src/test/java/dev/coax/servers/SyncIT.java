package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.jdbc.Database;
import dev.coax.migrate.IncompleteException;
import dev.coax.migrate.Result;
import dev.coax.migrate.Sync;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps a company the same in SQLite and json-server, while both change. */
class SyncIT {
    @TempDir
    Path folder;

    @Test
    void carriesChangesBothWaysAndEchoesNone() throws IOException {
        Sql sqlite = Staff.inSqlite(folder.resolve("company.sqlite"), 16);
        Web server = Servers.emptyJsonServer();
        server.send("POST", "/team", Map.of("name", "remote team"));

        try (FaultProxy proxy = new FaultProxy(server);
                Database database = Database.open(sqlite.url())) {
            Sync sync = new MovesImpl()
                    .mirror(Company.in(Tables.in(database)), Company.in(Tables.in(Tables.jsonServer(proxy.url(), 10))))
                    .journal(folder.resolve("journal.db"))
                    .rejects(folder.resolve("rejects.jsonl"))
                    .deleting();
            Runnable settles = () -> {
                sync.run();
                Census synced = Census.of(sqlite);
                Census.of(server).assertSameAs(synced, "after a sync");
                proxy.takeRequests();
                sync.run();
                assertThat(proxy.takeRequests()).containsOnlyKeys("GET");
                assertThat(Census.of(sqlite)).isEqualTo(synced);
            };

            settles.run();
            assertThat(Census.of(sqlite).keys()).contains("team remote team", "person person 15");

            sqlite.execute(Staff.CHANGES);
            server.send(
                    "POST", "/person", Map.of("name", "remote hand", "team", 1, "manager", idOf(server, "person 1")));
            server.send("PATCH", "/person/" + idOf(server, "person 4"), Map.of("note", "from afar"));
            settles.run();
            assertThat(Census.of(sqlite).records())
                    .contains("person {manager=person 1, name=remote hand, team=remote team}")
                    .contains("person {manager=person 2, name=person 4, note=from afar, team=team 1}")
                    .contains("team {lead=new lead, name=new team}")
                    .doesNotContain("skill {name=skill 1}");

            server.send("DELETE", "/person/" + idOf(server, "remote hand"), null);
            settles.run();
            assertThat(Census.of(sqlite).keys()).doesNotContain("person remote hand");

            sqlite.execute("UPDATE person SET note = 'here' WHERE name = 'person 4'");
            server.send("PATCH", "/person/" + idOf(server, "person 4"), Map.of("note", "there"));
            assertThatThrownBy(sync::run)
                    .isInstanceOfSatisfying(
                            IncompleteException.class,
                            e -> assertThat(e.report().count(Result.CONFLICT)).isEqualTo(1));
            assertThat(Census.of(sqlite).records()).anyMatch(person -> person.contains("person 4, note=here"));
            assertThat(Census.of(server).records()).anyMatch(person -> person.contains("person 4, note=there"));

            sqlite.execute("UPDATE person SET note = 'there' WHERE name = 'person 4'");
            settles.run();
        }
    }

    private static long idOf(Web server, String name) {
        return server.get("/person?name=" + name.replace(' ', '+'))
                .get(0)
                .get("id")
                .asLong();
    }
}
