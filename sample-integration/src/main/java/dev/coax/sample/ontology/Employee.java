package dev.coax.sample.ontology;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

public record Employee(
        String givenName,
        String familyName,
        @Nullable String email,
        @Nullable LocalDate hiredOn,
        @Nullable Employee manager) {}
