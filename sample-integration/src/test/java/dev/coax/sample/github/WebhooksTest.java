package dev.coax.sample.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.Label;
import dev.coax.sample.tracker.Milestone;
import dev.coax.sample.tracker.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebhooksTest {
    private static final String BUG = "{\"id\": 7, \"name\": \"bug\", \"color\": \"D73A4A\", \"description\": null}";
    private static final String MILESTONE =
            "{\"id\": 8, \"title\": \"v1\", \"state\": \"open\", \"due_on\": \"2030-01-31T08:00:00Z\"}";
    private static final String COMMENT = "{\"id\": 9, \"html_url\": \"https://hub.example/1#9\", \"body\": \"+1\"}";

    @TempDir
    Path folder;

    @Test
    void takesTheLatestCopyAndAmongEqualsTheLastFile() throws IOException {
        event("a", "edited", issue("Tied, but first", 2));
        event("b/nested", "edited", issue("Wins", 2));
        event("c", "opened", issue("Older", 1));
        event("d", "pinned", issue("Has no state", 3).replaceFirst("\"state\": \"open\",", ""));
        event("e", "edited", "\"label\": " + BUG.replace("bug", "defect"));

        assertThat(Webhooks.in(folder).connector().issues().pull())
                .containsExactly(new Issue(
                        "https://hub.example/1",
                        "nora",
                        "",
                        "Wins",
                        State.OPEN,
                        List.of(new Label("defect", "d73a4a", "")),
                        new Milestone("v1", "", State.OPEN, LocalDate.of(2030, 1, 31))));
    }

    @Test
    void takesADeletedLabelAndMilestoneOffTheirIssue() throws IOException {
        event("a", "deleted", "\"label\": " + BUG);
        event("b", "deleted", "\"milestone\": " + MILESTONE);
        event("c", "deleted", issue("Stays", 1) + ", \"comment\": " + COMMENT);
        Webhooks webhooks = Webhooks.in(folder);

        assertThat(webhooks.dropDeleted()).isEqualTo(3);

        GitHub left = webhooks.connector();
        assertThat(left.issues().pull().map(issue -> issue.title() + issue.labels() + issue.milestone()))
                .containsExactly("Stays[]null");
        assertThat(left.comments().pull()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deleted", "transferred"})
    void dropsTheCommentsOfAnIssueThatIsGone(String action) throws IOException {
        event("a", action, issue("Goes", 1));
        event("b", "created", issue("Goes", 2) + ", \"comment\": " + COMMENT);
        Webhooks webhooks = Webhooks.in(folder);
        assertThat(webhooks.connector()
                        .comments()
                        .pull()
                        .map(comment -> comment.issue().title()))
                .containsExactly("Goes");

        assertThat(webhooks.dropDeleted()).isEqualTo(2);

        assertThat(webhooks.connector().comments().pull()).isEmpty();
        assertThat(webhooks.connector().labels().pull()).hasSize(1);
    }

    @Test
    void refusesAFolderWithNothingToMoveOrWithABadFile() throws IOException {
        assertThatThrownBy(() -> Webhooks.in(folder.resolve("none"))).hasMessageContaining("no folder");
        assertThatThrownBy(() -> Webhooks.in(folder)).hasMessageContaining("No .json file");
        event("commit", "created", "\"comment\": " + COMMENT);
        assertThatThrownBy(() -> Webhooks.in(folder)).hasMessageContaining("No .json file");

        event("bad", "opened", issue("Bad", 1).replace("2030-01-01", "soon"));
        assertThatThrownBy(() -> Webhooks.in(folder)).hasMessageContainingAll("bad.json, line", "updated_at");
    }

    private static String issue(String title, int day) {
        return """
                "issue": {"id": 1, "html_url": "https://hub.example/1", "user": {"login": "nora"}, "title": "%s",
                    "body": null, "state": "open", "labels": [%s], "milestone": %s,
                    "updated_at": "2030-01-0%sT00:00:00Z"}""".formatted(title, BUG, MILESTONE, day);
    }

    private void event(String name, String action, String members) throws IOException {
        Path file = folder.resolve(name + ".json");
        Files.createDirectories(file.getParent());
        Files.writeString(file, "{\"action\": \"" + action + "\", " + members + "}");
    }
}
