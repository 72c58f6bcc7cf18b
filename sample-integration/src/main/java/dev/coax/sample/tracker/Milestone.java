package dev.coax.sample.tracker;

import dev.coax.Identifier;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

public record Milestone(
        @Identifier String title,
        String description,
        State state,
        @Nullable LocalDate dueOn) {}
