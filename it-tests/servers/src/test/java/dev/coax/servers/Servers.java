package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Collectors;

/** What the scripts in {@code .ci} start, and the shared files. Anything missing fails the test. */
final class Servers {
    private Servers() {}

    /** A new, empty schema. */
    static Sql newPostgres() {
        String url = variable("COAX_POSTGRES_URL", "with-postgres");
        String schema = "s" + UUID.randomUUID().toString().replace("-", "");
        new Sql(url).execute("CREATE SCHEMA " + schema);
        return new Sql(url + "&currentSchema=" + schema);
    }

    /** The official script's data, with ids that no other system will give by chance. */
    static Sql chinookInPostgres() throws IOException {
        String script = Files.readString(shared("chinook/Chinook_PostgreSql.sql"));
        Sql postgres = newPostgres().execute(script.substring(script.indexOf("CREATE TABLE")));
        String shifts =
                postgres.query("""
                        SELECT format('UPDATE %1$I SET %2$I = %2$I + 100000', table_name, column_name) AS shift
                        FROM information_schema.columns
                        WHERE table_schema = current_schema AND column_name ~ '_id$|reports_to'""").stream().map(row -> row.get("shift")).collect(Collectors.joining(";"));
        // A replica checks no foreign key.
        return postgres.execute("SET session_replication_role = replica;" + shifts);
    }

    /** The json-server, with every collection emptied. */
    static Web emptyJsonServer() {
        Web server = new Web(URI.create(variable("COAX_JSON_SERVER_URL", "with-apis")), null);
        server.send("DELETE", "/db", null);
        return server;
    }

    static Web gitea() {
        return new Web(URI.create(variable("COAX_GITEA_URL", "with-apis")), giteaToken());
    }

    static String giteaToken() {
        return variable("COAX_GITEA_TOKEN", "with-apis");
    }

    static Path shared(String path) {
        return inCheckout("../shared/data/" + path);
    }

    static Path inCheckout(String path) {
        Path file = Path.of(System.getProperty("coax.root")).resolve(path).normalize();
        assertThat(file).exists();
        return file;
    }

    private static String variable(String name, String script) {
        String value = System.getenv(name);
        assertThat(value).as("%s, which .ci/%s sets", name, script).isNotBlank();
        return value;
    }
}
