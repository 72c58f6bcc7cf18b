package dev.coax.sample.store;

import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Playlist;
import dev.coax.sample.ontology.Track;

/** A join table: it holds {@link Playlist#tracks}. */
@Row(table = "mix_song")
record MixSongRow(
        @Identifier(Playlist.class) long mixId,
        @Identifier(Track.class) long songId) {}
