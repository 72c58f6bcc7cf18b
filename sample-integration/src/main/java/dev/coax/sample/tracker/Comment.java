package dev.coax.sample.tracker;

import dev.coax.Identifier;
import org.jspecify.annotations.Nullable;

public record Comment(
        @Identifier @Nullable String origin, @Nullable String author, String text, Issue issue) implements Post {}
