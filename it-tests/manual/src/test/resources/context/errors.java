import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.migrate.Migration;

record Genre(String name) {}
record Track(String name, Genre genre) {}

@Coerces(to = Track.class)
@Field(value = "genre", ignore = true)
record OldTrack(@Identifier String id, String name) {}

@Coerces(from = Track.class)
record TrackRow(@Identifier String id, String name, @Identifier(Genre.class) String genreId) {}

@Coerces(from = Genre.class)
record GenreRow(@Identifier String id, String name) {}

@Connector(messages = OldTrack.class)
interface Old {
    ReadRepository<Track> tracks();
}

@Connector(messages = {TrackRow.class, GenreRow.class})
interface Store {
    WriteRepository<Track> tracks();
}
