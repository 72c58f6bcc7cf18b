package dev.coax.sample.ontology;

import org.jspecify.annotations.Nullable;

public record MediaType(@Nullable String name) {}
