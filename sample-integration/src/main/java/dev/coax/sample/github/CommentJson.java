package dev.coax.sample.github;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Comment;
import dev.coax.sample.tracker.Issue;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A payload has the comment's issue beside it, not in it. */
@Coerces(to = Comment.class)
record CommentJson(
        @Identifier long id,
        @Field("origin") String htmlUrl,
        @Field("author") @Nullable UserJson user,
        @Field("text") String body,
        @Identifier(Issue.class) Long issueId,
        @Field(ignore = true) @Nullable Instant updatedAt) {
    CommentJson on(IssueJson issue) {
        return new CommentJson(id, htmlUrl, user, body, issue.id(), updatedAt);
    }
}
