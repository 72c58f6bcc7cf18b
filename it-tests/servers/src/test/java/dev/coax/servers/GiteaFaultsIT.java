package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.http.Api;
import dev.coax.migrate.Migration;
import dev.coax.migrate.Report;
import dev.coax.sample.gitea.Gitea;
import dev.coax.sample.github.Webhooks;
import dev.coax.servers.FaultProxy.Fault;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moves more than a page of invented issues with the sample's connectors. Many have the same title and text. */
class GiteaFaultsIT {
    private static final int ISSUES = 56;
    private static final String LABEL = "{\"id\": %1$s, \"name\": \"l%1$s\", \"color\": \"00AAFF\"}";
    private static final String DUE = "\"2030-01-31T08:00:00Z\"";

    @TempDir
    Path folder;

    private final GiteaRepository repository = GiteaRepository.create();
    private final Map<Integer, String> issues = new HashMap<>();
    private final Map<Integer, String> comments = new HashMap<>();

    @Test
    void losesAndDoublesNothing() throws IOException {
        try (FaultProxy proxy = new FaultProxy(repository.gitea()).failing(0.15)) {
            for (int id = 0; id < ISSUES; id++) {
                event(id, "Twin", "open", List.of(id % 3, 9), id % 2, id % 2 == 0 ? DUE : "null", "+1");
            }
            assertArrives(proxy.url(), "m0|open||2030-01-31", "m1|open||-");

            // Each of these takes a way of its own in an edit: state, labels, no milestone, no date and a new date.
            event(2, "Renamed", "closed", List.of(), null, "", "Ünsaid");
            event(54, "Twin", "open", List.of(1, 10), 0, "null", "+1");
            event(55, "Twin", "closed", List.of(9), 1, DUE, "+2");
            assertArrives(proxy.url(), "m0|open||-", "m1|open||2030-01-31");

            assertThat(proxy.injected()).contains(Fault.values());
        }
    }

    @Test
    void tellsOfALabelThatGiteaDropsInSilence() throws IOException {
        event(1, "First", "open", List.of(1), null, "", "+1");
        migration(repository.gitea().url()).run();
        repository.delete("/labels/" + repository.all("/labels?").getFirst().get("id"));
        event(2, "Second", "open", List.of(1), null, "", "+1");

        for (int run = 0; run < 2; run++) {
            Report report = Job.reportOf(migration(repository.gitea().url()));

            assertThat(report.isClean()).as("%s", report).isFalse();
            assertThat(report.toString()).contains("issue 2", "labels");
            assertThat(repository.issues()).hasSize(2);
        }
    }

    private void assertArrives(URI server, String... milestones) throws IOException {
        migration(server).run();

        assertThat(repository.issues()).containsExactlyInAnyOrderElementsOf(issues.values());
        assertThat(repository.comments()).containsExactlyInAnyOrderElementsOf(comments.values());
        assertThat(repository.labels()).doesNotHaveDuplicates().contains("l9|00aaff|");
        assertThat(repository.milestones()).containsExactlyInAnyOrder(milestones);
        Report verified = migration(server).verify();
        assertThat(verified.isClean()).as("%s", verified).isTrue();
    }

    private Migration migration(URI server) throws IOException {
        Api api = Tables.patient(Gitea.api(repository.pageAt(server), Servers.giteaToken()));
        return new MovesImpl()
                .tracker(Webhooks.in(folder).connector(), Gitea.at(api))
                .journal(folder.resolve("journal.db"))
                .rejects(folder.resolve("rejects.jsonl"))
                .settlingAfter(Duration.ofSeconds(2));
    }

    /** Writes an issue and its comment, and notes how Gitea should show them. */
    private void event(
            int id,
            String title,
            String state,
            List<Integer> labels,
            @Nullable Integer milestone,
            String due,
            String says)
            throws IOException {
        Files.writeString(folder.resolve(100 + id + ".json"), """
            {"action": "created",
             "issue": {"id": %1$s, "html_url": "https://hub.example/%1$s", "title": "%2$s", "body": "Same",
                       "state": "%3$s", "labels": [%4$s], "milestone": %5$s},
             "comment": {"id": %1$s, "html_url": "https://hub.example/%1$s#c", "body": "%6$s"}}""".formatted(
                        id,
                        title,
                        state,
                        labels.stream().map(LABEL::formatted).collect(Collectors.joining(",")),
                        milestone == null
                                ? null
                                : "{\"id\": %1$s, \"title\": \"m%1$s\", \"state\": \"open\", \"due_on\": %2$s}"
                                        .formatted(milestone, due),
                        says));
        String footer = "\n\n---\nFirst posted at https://hub.example/" + id;
        List<String> names = labels.stream().map(label -> "l" + label).toList();
        issues.put(
                id,
                String.join(
                        "|",
                        title,
                        state,
                        milestone == null ? "-" : "m" + milestone,
                        names.toString(),
                        "Same" + footer));
        comments.put(id, title + "|" + says + footer + "#c");
    }
}
