package dev.coax.cli.generate.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.cli.generate.ontology.ThereAndBack;
import dev.coax.cli.generate.samples.RoundTrip;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Generates from the document of a running Gitea, and holds the types to what that Gitea takes and answers. */
class GiteaIT {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final String OWNER = "o" + UUID.randomUUID().toString().substring(0, 8);
    private static final String REPO = "/repos/" + OWNER + "/shop";

    private static Compiled code;

    @BeforeAll
    static void generateAndCompile(@TempDir Path folder) throws IOException, InterruptedException {
        var document = Files.writeString(folder.resolve("swagger.v1.json"), call("GET", "/swagger.v1.json", ""));
        var run = Run.coax("generate", "--out", folder, document);
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
        assertThat(Run.coax("generate", "--out", folder, "--package", "gitea", "--ontology", document)
                        .err())
                .isEmpty();

        // Coax must also find a route from a message that has nulls, absences and an id.
        Files.writeString(folder.resolve("messages/Reading.java"), """
                package messages;

                import java.util.List;
                import org.jspecify.annotations.Nullable;

                @dev.coax.Integration
                @SuppressWarnings("coax:dropped")
                interface Reading {
                    record Sticker(@Nullable String name) {}

                    record Ticket(@Nullable String title, @Nullable List<@Nullable Sticker> labels) {}

                    Ticket ticket(Issue issue);
                }
                """);
        code = Compiled.of(folder);
    }

    @AfterAll
    static void close() {
        CLIENT.close();
    }

    @Test
    void requestsAndResponsesReadAndWriteBack() throws IOException, InterruptedException {
        post("/orgs", "CreateOrgOption", "Organization", "{'username': '" + OWNER + "'}");
        post("/orgs/" + OWNER + "/repos", "CreateRepoOption", "Repository", "{'name': 'shop', 'auto_init': true}");
        var label = post(REPO + "/labels", "CreateLabelOption", "Label", "{'name': '+1 é', 'color': '#00aabb'}");
        var milestone = post(REPO + "/milestones", "CreateMilestoneOption", "Milestone", """
                {'title': 'v1', 'due_on': '2030-01-31T10:15:30Z'}""");
        var bare = post(REPO + "/issues", "CreateIssueOption", "Issue", "{'title': 'Bare', 'assignees': null}");
        post(REPO + "/issues", "CreateIssueOption", "Issue", """
                {'title': 'Full', 'body': '', 'assignees': ['coax'], 'labels': [%s], 'milestone': %s}""".formatted(label.get("id"), milestone.get("id")));
        post(REPO + "/issues/2/comments", "CreateIssueCommentOption", "Comment", "{'body': '*/ \\ud83d\\ude00'}");
        post(REPO + "/issues/2/reactions", "EditReactionOption", "Reaction", "{'content': '+1'}");
        post(REPO + "/issues/2/times", "AddTimeOption", "TrackedTime", "{'time': 60}");
        post(REPO + "/contents/a.txt", "CreateFileOptions", "FileResponse", "{'content': 'YQ==', 'new_branch': 'b'}");
        post(REPO + "/pulls", "CreatePullRequestOption", "PullRequest", "{'title': 'A', 'head': 'b', 'base': 'main'}");
        post(REPO + "/releases", "CreateReleaseOption", "Release", "{'tag_name': 'v1'}");

        assertThat(bare.get("milestone").isNull())
                .as("a null that the document does not mention")
                .isTrue();
        get("/user", "User");
        get("/user/settings", "UserSettings");
        get("/user/emails", "Email");
        get("/users/search?q=coax", "UserSearchResponse");
        get("/repos/search", "SearchResults");
        get("/orgs/" + OWNER + "/teams", "Team");
        get("/settings/ui", "GeneralUiSettings");
        get(REPO, "Repository");
        get(REPO + "/issues", "Issue");
        get(REPO + "/labels", "Label");
        get(REPO + "/milestones", "Milestone");
        get(REPO + "/issues/comments", "Comment");
        get(REPO + "/issues/2/timeline", "TimelineComment");
        get(REPO + "/issues/2/subscriptions/check", "WatchInfo");
        get(REPO + "/pulls", "PullRequest");
        get(REPO + "/branches", "Branch");
        get(REPO + "/commits", "Commit");
        get(REPO + "/tags", "Tag");
        get(REPO + "/contents", "ContentsResponse");
        get(REPO + "/git/trees/main", "GitTreeResponse");
        get(REPO + "/activities/feeds", "Activity");
    }

    private static JsonNode post(String path, String requestType, String responseType, String body)
            throws IOException, InterruptedException {
        var json = body.replace('\'', '"');
        check(requestType, json);
        return check(responseType, call("POST", "/api/v1" + path, json));
    }

    private static void get(String path, String type) throws IOException, InterruptedException {
        check(type, call("GET", "/api/v1" + path, ""));
    }

    private static JsonNode check(String type, String json) {
        var tree = RoundTrip.EXACT.readTree(json);
        var items = tree.isArray() ? List.copyOf(tree.values()) : List.of(tree);
        RoundTrip.check(code.type("messages." + type), items);
        assertDoesNotThrow(() -> ThereAndBack.check(
                code,
                "gitea",
                type,
                items.stream().map(RoundTrip.EXACT::writeValueAsBytes).toList()));
        return tree;
    }

    private static String call(String method, String path, String body) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(variable("COAX_GITEA_URL") + path))
                .header("Authorization", "token " + variable("COAX_GITEA_TOKEN"))
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofString(body))
                .build();
        var response = CLIENT.send(request, BodyHandlers.ofString());
        assertThat(response.statusCode())
                .as("%s %s: %s", method, path, response.body())
                .isBetween(200, 201);
        return response.body();
    }

    private static String variable(String name) {
        var value = System.getenv(name);
        assertThat(value).as("%s, which .ci/with-apis sets", name).isNotBlank();
        return value;
    }
}
