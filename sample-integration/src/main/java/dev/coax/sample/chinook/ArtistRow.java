package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Artist;
import org.jspecify.annotations.Nullable;

@Row(table = "Artist")
@Coerces(to = Artist.class)
record ArtistRow(@Identifier long artistId, @Nullable String name) {}
