package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Artist;
import org.jspecify.annotations.Nullable;

@Row(table = "performer")
@Coerces(from = Artist.class)
record PerformerRow(@Identifier @Nullable Long id, @Nullable String name) {}
