package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Album;
import dev.coax.sample.ontology.Artist;

@Row(table = "Album")
@Coerces(to = Album.class)
record AlbumRow(
        @Identifier long albumId,
        String title,
        @Identifier(Artist.class) long artistId) {}
