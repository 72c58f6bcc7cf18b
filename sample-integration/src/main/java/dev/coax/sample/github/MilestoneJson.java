package dev.coax.sample.github;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Milestone;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

@Coerces(to = Milestone.class)
record MilestoneJson(
        @Identifier long id,
        String title,
        @Field(orElse = "") @Nullable String description,
        String state,
        @Field(via = "day") @Nullable Instant dueOn,
        @Field(ignore = true) @Nullable Instant updatedAt) {
    /** People choose a day, to which GitHub adds an hour. */
    static LocalDate day(Instant due) {
        return LocalDate.ofInstant(due, ZoneOffset.UTC);
    }
}
