package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.migrate.Finding;
import dev.coax.migrate.Report;
import dev.coax.migrate.Result;
import dev.coax.servers.Job.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One company, a new target for it, and the job between them. An API stands behind the proxy. */
record Trial(Job job, Sql source, Rows target, FaultProxy proxy) implements AutoCloseable {
    static Trial of(Setup setup, Path folder, int people) throws IOException {
        Web server = Servers.emptyJsonServer();
        FaultProxy proxy = new FaultProxy(server);
        if (setup == Setup.API_WITH_IDEMPOTENCY_KEYS) {
            proxy.keepingKeys();
        }
        Rows target = switch (setup) {
            case SQLITE, SQLITE_WITH_JOURNAL_APART ->
                Sql.sqlite(folder.resolve("target.sqlite")).execute(Staff.SQLITE_TABLES);
            case POSTGRES -> Servers.newPostgres().execute(Staff.POSTGRES_TABLES);
            default -> server;
        };
        Job job = new Job(
                setup,
                folder,
                target instanceof Sql sql ? sql.url() : proxy.url().toString());
        return new Trial(job, Staff.inSqlite(job.source(), people), target, proxy);
    }

    /**
     * Runs the job to a clean end, and tells how many writes were left to a person on the way. That takes one run,
     * unless there is no key by which to settle a write.
     */
    int finish() {
        int listed = 0;
        Report report = job.run();
        while (job.setup() == Setup.API_WITH_NO_KEYS && report.count(Result.IN_DOUBT) > 0) {
            assertNothingIsMissingInSilence(report);
            for (Finding finding : report.findings()) {
                if (finding.result() == Result.IN_DOUBT) {
                    settle(finding);
                    listed++;
                }
            }
            assertThat(listed).as("%s", report).isLessThan(100);
            report = job.run();
        }
        assertThat(report.isClean()).as("%s", report).isTrue();
        return listed;
    }

    private void assertNothingIsMissingInSilence(Report report) {
        Census census = Census.of(target);
        assertThat(census.doubled()).isEmpty();
        List<String> told = report.findings().stream()
                .filter(finding -> typeOf(finding) != null)
                .flatMap(finding -> nameOf(finding).map(name -> tableOf(finding) + " " + name).stream())
                .toList();
        assertThat(census.lostFrom(Census.of(source)))
                .filteredOn(key -> !key.startsWith("ability"))
                .as("%s", report)
                .isSubsetOf(told);
    }

    /** Does what a person would: looks for the record in the target, and tells the journal. */
    private void settle(Finding finding) {
        Class<?> type = typeOf(finding);
        assertThat(type).as("the type of %s", finding).isNotNull();
        String name = nameOf(finding).orElseThrow();
        Optional<String> id = target.of(tableOf(finding)).stream()
                .filter(row -> row.get("name").equals(name))
                .map(row -> row.get("id"))
                .findFirst();
        job.with(migration -> {
            id.ifPresentOrElse(
                    found -> migration.confirm(type, finding.sourceId(), found),
                    () -> migration.forget(type, finding.sourceId()));
            return null;
        });
    }

    private Optional<String> nameOf(Finding finding) {
        return source.query("SELECT name FROM " + tableOf(finding) + " WHERE id = " + finding.sourceId()).stream()
                .map(row -> row.get("name"))
                .findFirst();
    }

    private static @Nullable Class<?> typeOf(Finding finding) {
        return Map.of("Team", Company.Team.class, "Person", Company.Person.class, "Skill", Company.Skill.class)
                .get(finding.type());
    }

    private static String tableOf(Finding finding) {
        return finding.type().toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() {
        proxy.close();
    }
}
