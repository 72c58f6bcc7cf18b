package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Album;
import dev.coax.sample.ontology.Artist;
import org.jspecify.annotations.Nullable;

@Row(table = "disc")
@Coerces(from = Album.class)
record DiscRow(
        @Identifier @Nullable Long id,
        String title,
        @Identifier(Artist.class) @Field("artist") long performerId) {}
