package dev.coax.sample.tracker;

import org.jspecify.annotations.Nullable;

/** What someone wrote. */
public sealed interface Post permits Issue, Comment {
    /** The URL at which it was first published, unless that is the tracker it is read from. */
    @Nullable
    String origin();

    @Nullable
    String author();

    String text();
}
