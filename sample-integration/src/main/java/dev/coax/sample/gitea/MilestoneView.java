package dev.coax.sample.gitea;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Milestone;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** It is due on the day that {@link MilestoneForm} gave, but perhaps at another time. */
@Coerces(to = Milestone.class, uses = Spellings.class)
record MilestoneView(
        @Identifier long id,
        String title,
        String description,
        String state,
        @Field(via = "day") @Nullable OffsetDateTime dueOn) {}
