package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Playlist;
import org.jspecify.annotations.Nullable;

@Row(table = "Playlist")
@Coerces(to = Playlist.class)
record PlaylistRow(@Identifier long playlistId, @Nullable String name) {}
