package dev.coax.sample.tracker;

import dev.coax.Identifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record Issue(
        @Identifier @Nullable String origin,
        @Nullable String author,
        String text,
        String title,
        State state,
        List<Label> labels,
        @Nullable Milestone milestone)
        implements Post {}
