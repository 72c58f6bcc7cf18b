package dev.coax.sample.gitea;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Milestone;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

@Coerces(from = Milestone.class, uses = Spellings.class)
record MilestoneForm(
        @Identifier @Nullable Long id,
        String title,
        String description,
        @Field(via = "word") String state,
        @Field(via = "noon") @Nullable OffsetDateTime dueOn) {}
