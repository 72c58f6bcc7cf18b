import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.migrate.*;

record Track(String name) {}

@Coerces(to = Track.class, from = Track.class)
record TrackRow(@Identifier String id, String name) {}

interface Tracks {
    IdRepository<Track> tracks();
}

@Connector(messages = TrackRow.class) interface Chinook extends Tracks {}
@Connector(messages = TrackRow.class) interface Store extends Tracks {}
@Connector(messages = TrackRow.class) interface Crm extends Tracks {}
@Connector(messages = TrackRow.class) interface Billing extends Tracks {}

Chinook chinook;
Store store;
