import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.jdbc.*;
import dev.coax.jdbc.Query;

record Album(String title) {}

@Row(table = "orders")
record OrderRow(@Identifier Long id, Instant updatedAt) {}

Database db;
List<TrackRow> newTracks;
