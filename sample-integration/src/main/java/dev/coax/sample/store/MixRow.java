package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Playlist;
import org.jspecify.annotations.Nullable;

@Row(table = "mix")
@Coerces(from = Playlist.class)
record MixRow(@Identifier @Nullable Long id, @Nullable String name) {}
