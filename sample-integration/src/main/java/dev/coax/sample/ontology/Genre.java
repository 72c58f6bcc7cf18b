package dev.coax.sample.ontology;

import org.jspecify.annotations.Nullable;

public record Genre(@Nullable String name) {}
