package dev.coax.sample.gitea;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.Label;
import dev.coax.sample.tracker.Milestone;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gitea reads {@code closed} when it creates an issue, and {@code state} when it edits one. */
@Coerces(
        from = Issue.class,
        uses = {Spellings.class, Footer.class})
record IssueForm(
        @Identifier @Nullable Long number,
        @Field(via = "Spellings.title") String title,
        @JsonIgnore @Nullable String origin,
        @Field(value = ".", via = "Footer.body") String body,
        @Field(via = "word") String state,
        @Field(value = "state", via = "isClosed") boolean closed,
        @Identifier(Label.class) Set<Long> labels,
        @Identifier(Milestone.class) @Nullable Long milestone) {}
