package dev.coax.sample.gitea;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.Label;
import dev.coax.sample.tracker.Milestone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** It embeds the links that {@link IssueForm} gives as ids. URLs name an issue by its number. */
@Coerces(to = Issue.class, uses = Footer.class)
record IssueView(
        @Identifier long number,
        String title,

        @Field(value = "text", via = "Footer.text")
        @Field(value = "author", via = "Footer.author")
        @Field(value = "origin", via = "Footer.origin")
        String body,

        String state,
        @Identifier(Label.class) List<LabelDto> labels,
        @Identifier(Milestone.class) @Nullable MilestoneView milestone) {}
