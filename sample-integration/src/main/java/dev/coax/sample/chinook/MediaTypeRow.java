package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.MediaType;
import org.jspecify.annotations.Nullable;

@Row(table = "MediaType")
@Coerces(to = MediaType.class)
record MediaTypeRow(@Identifier long mediaTypeId, @Nullable String name) {}
