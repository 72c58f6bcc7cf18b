package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Album;
import dev.coax.sample.ontology.Track;
import org.jspecify.annotations.Nullable;

@Row(table = "song")
@Coerces(from = Track.class)
record SongRow(
        @Identifier @Nullable Long id,
        String title,
        @Identifier(Album.class) @Field("album") @Nullable Long discId,
        @Field("genre.name") @Nullable String genre,
        @Field("mediaType.name") @Nullable String format,
        @Nullable String composer,
        @Field("milliseconds") long lengthMs,
        @Field("price") long priceCents) {}
