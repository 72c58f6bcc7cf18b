package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moves GitHub's own example payloads with the packaged sample. */
class GiteaCommandIT {
    private static final String FIRST_ISSUE = "Spelling error in the README file";
    private static final String FOOTER =
            "\n\n---\nFirst posted by Codertocat at https://github.com/Codertocat/Hello-World";
    private static final String BUG = "bug|d73a4a|Something isn't working";
    private static final String SECOND_ISSUE = "Update the README with new information.|open|v1.0|[bug]|"
            + "This is a pretty simple change that we need to pull into master." + FOOTER + "/pull/2";

    @TempDir
    Path folder;

    private final GiteaRepository repository = GiteaRepository.create();

    @AutoClose
    private final FaultProxy proxy;

    GiteaCommandIT() throws IOException {
        proxy = new FaultProxy(repository.gitea());
    }

    @Test
    void movesTheLastStateOfEachRecordOnce() throws IOException, InterruptedException {
        move("--keep-deleted", "--dry-run").succeeded();
        assertThat(proxy.takeRequests()).containsOnlyKeys("GET");
        assertThat(folder).isEmptyDirectory();

        move("--keep-deleted").succeeded();
        assertThat(proxy.takeRequests()).containsEntry("POST", 7);
        assertThat(repository.labels()).containsExactlyInAnyOrder(BUG, ":bug: Bugfix|cceeaa|Fixes a bug");
        assertThat(repository.milestones()).containsExactly("v1.0|closed|Add new space flight simulator|2019-05-23");
        assertThat(repository.issues())
                .hasSize(3)
                .contains(FIRST_ISSUE + "|open|v1.0|[bug]|" + FOOTER + "/issues/1", SECOND_ISSUE)
                .anyMatch(issue -> issue.startsWith("Update package.json|open|-|[]|"));
        assertThat(repository.comments())
                .containsExactly(FIRST_ISSUE + "|You are totally right! I'll get this fixed today." + FOOTER
                        + "/issues/1#issuecomment-492700400");

        move("--keep-deleted").succeeded();
        move("--keep-deleted", "--verify").succeeded();
        // Natural keys find the records even with no journal.
        move("--keep-deleted", "--journal", "another.db").succeeded();
        assertThat(proxy.takeRequests()).containsOnlyKeys("GET");

        assertThat(move().output()).contains("deleted on GitHub: 4");
        assertThat(repository.issues()).hasSize(3);
        move("--delete").succeeded();
        assertHoldsWhatWasNotDeleted();
    }

    @Test
    void leavesOutWhatWasDeletedAndNoticesALaterLoss() throws IOException, InterruptedException {
        move().succeeded();
        assertHoldsWhatWasNotDeleted();
        move("--verify").succeeded();

        repository.delete("/labels/" + repository.all("/labels?").getFirst().get("id"));

        assertThat(move("--verify").failed()).contains("missing: label 1362934389", "different: issue 444500167");
    }

    @Test
    void tellsOfAWrongTokenOrRepositoryWithoutShowingTheToken() throws IOException, InterruptedException {
        String page = repository.pageAt(proxy.url());

        assertThat(run("0123456789abcdef", page).failed()).contains("401").doesNotContain("0123456789abcdef");
        assertThat(run(Servers.giteaToken(), page + "-not").failed()).contains("404");
        assertThat(run("", page).output()).contains("GITEA_TOKEN");
        move().succeeded();
    }

    private void assertHoldsWhatWasNotDeleted() {
        assertThat(repository.labels()).containsExactly(BUG);
        assertThat(repository.issues()).containsExactly(SECOND_ISSUE);
        assertThat(repository.comments()).isEmpty();
    }

    private Sample move(String... options) throws IOException, InterruptedException {
        Sample sample = run(Servers.giteaToken(), repository.pageAt(proxy.url()), options);
        assertThat(sample.output()).doesNotContain(Servers.giteaToken());
        return sample;
    }

    private Sample run(String token, String page, String... options) throws IOException, InterruptedException {
        Stream<Object> command = Stream.of("gitea", "--from", Servers.shared("github-webhooks"), "--to", page);
        return Sample.run(
                folder,
                Map.of("GITEA_TOKEN", token),
                Stream.concat(command, Stream.of(options)).toArray());
    }
}
