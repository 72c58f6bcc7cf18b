package dev.coax.sample.github;

import dev.coax.json.Json;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;

/** A folder of webhook payloads, reduced to the last state of each label, milestone, issue and comment. */
public final class Webhooks {
    private static final Json<Payload> PAYLOAD = Json.document(Payload.class)
            .configure(mapper -> mapper.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE));

    private final Latest<LabelJson> labels;
    private final Latest<MilestoneJson> milestones;
    private final Latest<IssueJson> issues;
    private final Latest<CommentJson> comments;

    private Webhooks(Path folder) {
        // Labels tell no time, so only the order of the files decides.
        labels = new Latest<>("label", folder, LabelJson::id, (_, _) -> 0);
        milestones = new Latest<>("milestone", folder, MilestoneJson::id, by(MilestoneJson::updatedAt));
        issues = new Latest<>(
                "issue",
                folder,
                IssueJson::id,
                Comparator.comparing(IssueJson::lacksParts).reversed().thenComparing(by(IssueJson::updatedAt)));
        comments = new Latest<>("comment", folder, CommentJson::id, by(CommentJson::updatedAt));
    }

    /** Reads every {@code .json} file under the folder. A bad one fails it all, since it may hold any record's last state. */
    public static Webhooks in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("There is no folder " + folder);
        }
        Webhooks webhooks = new Webhooks(folder);
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS);
                Stream<Payload> payloads = PAYLOAD.files(
                                files.filter(Webhooks::isPayload).sorted().toList())
                        .pull()) {
            payloads.forEach(webhooks::take);
        }
        if (Stream.of(webhooks.labels, webhooks.milestones, webhooks.issues).allMatch(Latest::isEmpty)) {
            throw new IOException("No .json file under " + folder + " tells of a label, milestone or issue");
        }
        return webhooks;
    }

    /** Leaves out what was deleted on GitHub, as GitHub did, and tells how many records those are. */
    public int dropDeleted() {
        int count = labels.dropDeleted() + milestones.dropDeleted() + issues.dropDeleted();
        issues.replaceAll(issue ->
                issue.keeping(label -> labels.holds(label.id()), milestone -> milestones.holds(milestone.id())));
        comments.pull().filter(comment -> !issues.holds(comment.issueId())).forEach(comments::markDeleted);
        return count + comments.dropDeleted();
    }

    public GitHub connector() {
        return new GitHubImpl(labels, milestones, issues, comments);
    }

    private void take(Payload payload) {
        IssueJson issue = payload.issue();
        labels.offer(payload.label());
        milestones.offer(payload.milestone());
        if (issue != null) {
            issues.offer(issue);
            milestones.offer(issue.milestone());
            Objects.requireNonNullElse(issue.labels(), List.<LabelJson>of()).forEach(labels::offer);
            // A comment with no issue is on a commit, a review or a discussion.
            if (payload.comment() != null) {
                comments.offer(payload.comment().on(issue));
            }
        }
        if (payload.endsItsSubject()) {
            markSubject(payload);
        }
    }

    private void markSubject(Payload payload) {
        if (payload.issue() != null && payload.comment() != null) {
            comments.markDeleted(payload.comment());
        } else if (payload.issue() != null) {
            issues.markDeleted(payload.issue());
        } else if (payload.label() != null) {
            labels.markDeleted(payload.label());
        } else if (payload.milestone() != null) {
            milestones.markDeleted(payload.milestone());
        }
    }

    private static boolean isPayload(Path file) {
        return Files.isRegularFile(file) && file.getFileName().toString().matches("(?is)[^.].*\\.json(\\.gz)?");
    }

    private static <T> Comparator<T> by(Function<T, @Nullable Instant> updatedAt) {
        return Comparator.comparing(copy -> Objects.requireNonNullElse(updatedAt.apply(copy), Instant.MIN));
    }
}
