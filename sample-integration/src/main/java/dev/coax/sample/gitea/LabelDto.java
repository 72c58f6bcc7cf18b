package dev.coax.sample.gitea;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Label;
import org.jspecify.annotations.Nullable;

/** A label has one shape in both directions. */
@Coerces(to = Label.class, from = Label.class)
record LabelDto(@Identifier @Nullable Long id, String name, String color, String description) {}
