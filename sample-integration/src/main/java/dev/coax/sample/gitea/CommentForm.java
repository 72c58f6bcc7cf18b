package dev.coax.sample.gitea;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Comment;
import dev.coax.sample.tracker.Issue;
import org.jspecify.annotations.Nullable;

/** The issue's number goes into the URL. */
@Coerces(from = Comment.class, uses = Footer.class)
record CommentForm(
        @Identifier @Nullable Long id,
        @Identifier(Issue.class) long issue,
        @JsonIgnore @Nullable String origin,
        @Field(value = ".", via = "Footer.body") String body) {}
