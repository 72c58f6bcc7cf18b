package dev.coax.http;

import static dev.coax.http.Items.all;
import static dev.coax.http.Items.push;
import static dev.coax.http.Items.range;
import static dev.coax.http.Items.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.coax.Identifier;
import dev.coax.http.Items.Item;
import dev.coax.runtime.ChangeFeed;
import dev.coax.runtime.LinkLookup;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Runs against the json-server and Gitea that {@code .ci/with-apis} starts. */
class ServersIT {
    record Track(
            @Identifier @Nullable Long id,
            @Nullable String name,
            @Identifier(Item.class) Long albumId) {}

    record Name(@Identifier @Nullable Long id, String name) {}

    record Label(@Identifier @Nullable Long id, String name, String color) {}

    record Issue(@Identifier long number, String title, List<Label> labels) {}

    record NewIssue(String title, @Identifier(Label.class) List<Long> labels) {}

    record Comment(@Identifier long id, String body) {}

    record NewComment(@Identifier(Issue.class) long issueNumber, String body) {}

    private static String setting(String name) {
        return Objects.requireNonNull(System.getenv(name), name + " is not set: see .ci/with-apis");
    }

    @Test
    @SuppressWarnings("unchecked")
    void jsonServer() {
        Api api = Api.at(setting("COAX_JSON_SERVER_URL")).paging(Paging.link().size("_limit", 50));
        Resource<Track> tracks = api.resource("/track", Track.class)
                .list("/track?_page=1")
                .getMany("/track?_page=1&id={id*}", 100)
                .lookup("albumId", "/track?_page=1&albumId={id*}");
        List<String> ids = tracks.pushId(range(1, 120).stream()
                .map(i -> new Track(null, "é" + i, i / 2L))
                .toList());
        try {
            assertThat(all(tracks)).map(track -> track.id().toString()).isEqualTo(ids);
            assertThat(tracks.pullId(
                            Stream.concat(Stream.of("0"), ids.stream().skip(5)).toList()))
                    .hasSize(115);
            assertThat(((LinkLookup<Track>) tracks)
                            .pullLinked(
                                    List.of("albumId"),
                                    range(1, 40).stream().map(String::valueOf).toList()))
                    .hasSize(80);

            List<String> first = ids.subList(0, 1);
            assertThat(told(tracks.update(first, List.of(new Track(null, null, 9L)), Set.of("name"))))
                    .containsExactly("done " + first.getFirst());
            assertThat(tracks.pullId(first))
                    .extracting(Track::name, Track::albumId)
                    .containsExactly(tuple(null, 0L));

            api.resource("/track", Name.class)
                    .update("PUT /track/{id}")
                    .update(first, List.of(new Name(null, "put")), Set.of("name"));
            assertThat(tracks.pullId(first))
                    .extracting(Track::name, Track::albumId)
                    .containsExactly(tuple("put", 0L));
        } finally {
            tracks.delete(ids);
        }
        assertThat(told(tracks.delete(ids.subList(0, 1)))).containsExactly("done null");
        assertThat(all(tracks)).isEmpty();
    }

    @Test
    void gitea() {
        String url = setting("COAX_GITEA_URL") + "/api/v1";
        Auth auth = Auth.bearer(setting("COAX_GITEA_TOKEN"));
        String repo = UUID.randomUUID().toString();
        Api.at(url).auth(auth).resource("/user/repos", Name.class).push(List.of(new Name(null, repo)));
        Api gitea = Api.at(url + "/repos/coax/" + Api.escape(repo))
                .auth(auth)
                .paging(Paging.page("page").size("limit", 100));

        Resource<Label> labels = gitea.resource("/labels", Label.class);
        List<Long> ids =
                labels
                        .pushId(range(1, 55).stream()
                                .map(i -> new Label(null, "L" + i, "00aabb"))
                                .toList())
                        .stream()
                        .map(Long::valueOf)
                        .toList();
        assertThat(all(labels)).map(Label::id).containsExactlyInAnyOrderElementsOf(ids);
        assertThatThrownBy(() -> all(labels.list("/labels?page=1", Paging.link())))
                .hasMessageContaining("counts 55 but gave");

        Resource<Issue> issues = gitea.resource("/issues", Issue.class)
                .list("/issues?state=all&type=issues")
                .changes("/issues?state=all&type=issues&since={since}")
                .updateProperty("labels", "PUT /issues/{id}/labels");
        WriteResource<NewIssue> newIssues = issues.writing(NewIssue.class);
        List<String> outcomes = push(
                newIssues,
                List.of(
                        new NewIssue("a", ids.subList(0, 2)),
                        new NewIssue("b", List.of(999_999L)),
                        new NewIssue("", List.of())));
        assertThat(outcomes).startsWith("done 1", "done 2 [labels: \"999999\" was sent, but is not in the reply]");
        assertThat(outcomes.getLast()).startsWith("refused [POST /issues answered 422");

        ChangeFeed.Changed<Issue> whole = issues.pullChanged(null, Reader.REFUSE);
        assertThat(whole.records()).hasSize(2);
        assertThat(told(newIssues.update(
                        List.of("1"), List.of(new NewIssue("c", ids.subList(2, 3))), Set.of("title", "labels"))))
                .containsExactly("done 1");
        assertThat(issues.pullChanged(whole.cursor().get(), Reader.REFUSE).records())
                .contains(new Issue(1, "c", List.of(new Label(ids.get(2), "L3", "00aabb"))));

        Resource<Comment> comments =
                gitea.resource("/issues/comments", Comment.class).create("/issues/{issueNumber}/comments");
        List<String> made = comments.writing(NewComment.class).pushId(List.of(new NewComment(2, "Hello")));
        assertThat(comments.pullId(made))
                .isEqualTo(all(comments))
                .map(Comment::body)
                .containsExactly("Hello");
        WriteResource<NewComment> edits = comments.writing(NewComment.class);
        Set<String> both = Set.of("issueNumber", "body");
        assertThat(told(edits.update(made, List.of(new NewComment(2, "Hi")), both)))
                .containsExactly("done " + made.getFirst());
        assertThat(told(edits.update(made, List.of(new NewComment(1, "Hi")), both))
                        .getFirst())
                .contains("has not moved");
        assertThat(told(comments.delete(made))).containsExactly("done null");
        assertThat(comments.pullId(made)).isEmpty();
    }
}
