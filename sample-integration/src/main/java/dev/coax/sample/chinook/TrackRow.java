package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Album;
import dev.coax.sample.ontology.Genre;
import dev.coax.sample.ontology.MediaType;
import dev.coax.sample.ontology.Track;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

@Row(table = "Track")
@Coerces(to = Track.class)
record TrackRow(
        @Identifier long trackId,
        @Field("title") String name,
        @Identifier(Album.class) @Nullable Long albumId,
        @Identifier(MediaType.class) long mediaTypeId,
        @Identifier(Genre.class) @Nullable Long genreId,
        @Nullable String composer,
        long milliseconds,
        @Field("price") BigDecimal unitPrice,
        @Field(ignore = true) @Nullable String bytes) {}
