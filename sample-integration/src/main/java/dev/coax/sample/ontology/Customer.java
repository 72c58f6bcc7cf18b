package dev.coax.sample.ontology;

import org.jspecify.annotations.Nullable;

public record Customer(
        String givenName,
        String familyName,
        String email,
        @Nullable String company,
        @Nullable String city,
        @Nullable String country,
        @Nullable Employee supportRep) {}
