package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.jdbc.Database;
import dev.coax.migrate.Migration;
import dev.coax.migrate.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Carries all of Chinook from PostgreSQL to json-server and on to SQLite, and compares every value and link. */
class ChinookIT {
    private static final int PAGE = 500;
    private static final int RECORDS = 15_607;

    /** Each table after those that it links to. */
    private static final List<String> TABLES =
            List.of("artist album genre media_type track playlist playlist_track employee customer invoice invoice_line"
                    .split(" "));

    @TempDir
    Path folder;

    @Test
    void arrivesEqualWithACallForEachWriteAndEachPage() throws IOException {
        Sql postgres = Servers.chinookInPostgres();
        Web jsonServer = Servers.emptyJsonServer();
        Sql sqlite = emptyChinook();
        Map<String, List<String>> original = describe(postgres);
        assertThat(original.values().stream().mapToInt(List::size).sum()).isEqualTo(RECORDS);

        try (FaultProxy proxy = new FaultProxy(jsonServer);
                Database first = Database.open(postgres.url());
                Database last = Database.open(sqlite.url())) {
            Tables api = Tables.in(Tables.jsonServer(proxy.url(), PAGE)
                    .timeout(Duration.ofSeconds(30))
                    .concurrency(4));
            Migration up = migration(Tables.in(first), api).journal(folder.resolve("journal.db"));
            Migration down = migration(api, Tables.in(last));
            int pages = original.values().stream()
                    .mapToInt(rows -> Math.ceilDiv(rows.size(), PAGE))
                    .sum();

            assertThat(up.run().count(Result.CREATED)).isEqualTo(RECORDS);
            // The one read looks for join rows that are there already.
            assertThat(proxy.takeRequests()).isEqualTo(Map.of("POST", RECORDS, "GET", 1));
            assertThat(up.run().count(Result.UNCHANGED)).isEqualTo(RECORDS);
            // This one sees that the target has not been emptied.
            assertThat(proxy.takeRequests()).isEqualTo(Map.of("GET", 1));

            assertThat(down.run().count(Result.CREATED)).isEqualTo(RECORDS);
            Map<String, Integer> requests = proxy.takeRequests();
            System.out.println(RECORDS + " records on " + pages + " pages were read by " + requests);
            assertThat(requests).containsOnlyKeys("GET");
            assertThat(requests.get("GET")).isBetween(pages, pages + TABLES.size());

            proxy.failing(0.05);
            assertThat(up.verify().isClean()).isTrue();
            assertThat(down.run().count(Result.UNCHANGED)).isEqualTo(RECORDS);
        }

        assertSame(describe(table -> jsonServer.of(table.replace("_", ""))), original);
        assertSame(describe(table -> sqlite.of(table.replace("_", ""))), original);
    }

    private Migration migration(Tables from, Tables to) {
        return new MovesImpl().shop(Shop.in(from), Shop.in(to)).rejects(folder.resolve("rejects.jsonl"));
    }

    private Sql emptyChinook() throws IOException {
        Path file = folder.resolve("chinook.sqlite");
        Files.write(file, Files.readAllBytes(Servers.shared("chinook/Chinook_Sqlite.sqlite")));
        return Sql.sqlite(file)
                .execute(TABLES.stream()
                        .map(table -> "DELETE FROM " + table.replace("_", ""))
                        .collect(Collectors.joining(";")));
    }

    private static void assertSame(Map<String, List<String>> copy, Map<String, List<String>> original) {
        TABLES.forEach(table -> assertThat(copy.get(table)).as(table).isEqualTo(original.get(table)));
    }

    /** Each table's records, sorted, with no ids: a link is the whole description of the record that it leads to. */
    private static Map<String, List<String>> describe(Rows system) {
        Map<String, Map<String, String>> byId = new HashMap<>();
        Map<String, List<String>> tables = new HashMap<>();
        for (String table : TABLES) {
            String own = table.replace("_", "") + "id";
            List<Map<String, String>> rows = system.of(table);
            for (Map<String, String> row : rows) {
                // json-server calls every id "id", and gives one to a join row too.
                String id = row.containsKey("id") ? row.remove("id") : row.remove(own);
                byId.put(own + id, row);
            }
            tables.put(
                    table,
                    rows.stream().map(row -> describe(row, byId)).sorted().toList());
        }
        return tables;
    }

    private static String describe(Map<String, String> row, Map<String, Map<String, String>> byId) {
        Map<String, String> values = new TreeMap<>(row);
        values.replaceAll((column, value) -> switch (column) {
            case "reportsto", "supportrepid" -> describe(byId.get("employeeid" + value), byId);
            case "birthdate", "hiredate", "invoicedate" ->
                LocalDateTime.parse(value.replace(' ', 'T')).toString();
            default -> column.endsWith("id") ? describe(byId.get(column + value), byId) : value;
        });
        return values.toString();
    }
}
