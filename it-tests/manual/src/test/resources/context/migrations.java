import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.migrate.*;

record Track(String name) {}

@Coerces(to = Track.class, from = Track.class)
record TrackRow(@Identifier String id, String name) {}

@Connector(messages = TrackRow.class)
interface Chinook {
    IdRepository<Track> tracks();
}

@Connector(messages = TrackRow.class)
interface Store {
    IdRepository<Track> tracks();
}

@Connector(messages = TrackRow.class)
interface Crm {
    IdRepository<Track> tracks();
}

@Connector(messages = TrackRow.class)
interface Billing {
    IdRepository<Track> tracks();
}

Chinook chinook;
Store store;
