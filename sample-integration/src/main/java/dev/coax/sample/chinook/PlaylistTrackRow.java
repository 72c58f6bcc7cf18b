package dev.coax.sample.chinook;

import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Playlist;
import dev.coax.sample.ontology.Track;

/** A join table: it fills {@link Playlist#tracks}. */
@Row(table = "PlaylistTrack")
record PlaylistTrackRow(
        @Identifier(Playlist.class) long playlistId,
        @Identifier(Track.class) long trackId) {}
