package dev.coax.sample.ontology;

import org.jspecify.annotations.Nullable;

public record Artist(@Nullable String name) {}
