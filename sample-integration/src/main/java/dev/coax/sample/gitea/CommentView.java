package dev.coax.sample.gitea;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Comment;
import dev.coax.sample.tracker.Issue;

@Coerces(to = Comment.class, uses = Footer.class)
record CommentView(
        @Identifier long id,

        @Field(value = "text", via = "Footer.text")
        @Field(value = "author", via = "Footer.author")
        @Field(value = "origin", via = "Footer.origin")
        String body,

        @Identifier(Issue.class) String issue) {
    /** Gitea gives the issue's number only as the end of a URL, and leaves the other URL empty. */
    @JsonCreator
    CommentView(
            @JsonProperty("id") long id,
            @JsonProperty("body") String body,
            @JsonProperty("issue_url") String issueUrl,
            @JsonProperty("pull_request_url") String pullRequestUrl) {
        this(id, body, (issueUrl + pullRequestUrl).replaceFirst(".*/", ""));
    }
}
