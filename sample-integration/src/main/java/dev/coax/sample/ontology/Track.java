package dev.coax.sample.ontology;

import org.jspecify.annotations.Nullable;

public record Track(
        String title,
        @Nullable Album album,
        @Nullable Genre genre,
        MediaType mediaType,
        @Nullable String composer,
        long milliseconds,
        Money price) {}
