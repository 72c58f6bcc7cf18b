package dev.coax.sample.cli;

import dev.coax.sample.gitea.Gitea;
import dev.coax.sample.github.Webhooks;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "gitea",
        sortOptions = false,
        description = "Moves labels, milestones, issues and comments from GitHub's webhook payloads into a Gitea"
                + " repository. The access token is read from GITEA_TOKEN.")
final class GiteaCommand implements Callable<Integer> {
    private final PrintWriter err;

    @Option(names = "--from", required = true, paramLabel = "FOLDER", description = "The payloads, as .json files.")
    private Path from = Path.of("");

    @Option(
            names = "--to",
            required = true,
            paramLabel = "URL",
            description = "The repository, as in https://gitea.example.com/OWNER/NAME. It must exist.")
    private String to = "";

    @Option(names = "--keep-deleted", description = "Also moves what was deleted on GitHub, in its last state.")
    private boolean keepDeleted;

    @Mixin
    private final MigrationOptions options;

    GiteaCommand(PrintWriter out, PrintWriter err) {
        this.err = err;
        this.options = new MigrationOptions(out, err);
    }

    @Override
    public Integer call() throws IOException {
        Gitea gitea;
        try {
            gitea = Gitea.at(Gitea.api(to, token()));
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return ExitCode.USAGE;
        }
        Webhooks webhooks = Webhooks.in(from);
        int dropped = keepDeleted ? 0 : webhooks.dropDeleted();
        if (dropped > 0) {
            err.println("Records left out as deleted on GitHub: " + dropped + ". --keep-deleted moves them too.");
        }
        return options.carryOut(new MovesImpl().toGitea(webhooks.connector(), gitea));
    }

    private static String token() {
        String token = System.getenv().getOrDefault("GITEA_TOKEN", "").strip();
        if (token.isEmpty()) {
            throw new IllegalArgumentException("Set GITEA_TOKEN to an access token that may write issues");
        }
        return token;
    }
}
