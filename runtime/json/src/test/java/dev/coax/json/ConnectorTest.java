package dev.coax.json;

import static dev.coax.json.Checks.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.runtime.IdRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

class ConnectorTest {
    record Artist(String name) {}

    record Album(Artist artist, @Nullable LocalDate released) {}

    @Coerces(to = Artist.class, from = Artist.class)
    record ArtistJson(@Identifier @Nullable Long id, String name) {}

    @Coerces(to = Album.class, from = Album.class)
    @JsonNaming(PropertyNamingStrategies.UpperCamelCaseStrategy.class)
    record AlbumJson(
            @Identifier @Nullable Long id,
            @Identifier(Artist.class) Long artistId,
            @Nullable String released) {}

    @Connector(messages = {ArtistJson.class, AlbumJson.class})
    interface Music {
        IdRepository<Artist> artists();

        IdRepository<Album> albums();
    }

    @Test
    void oneDocumentHoldsLinkedArrays(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("music.json");
        Artist artist = new Artist("Björk");
        List<Album> albums = List.of(new Album(artist, LocalDate.of(1993, 7, 5)), new Album(artist, null));
        open(file).albums().push(albums);
        try (Stream<Album> read = open(file).albums().pull()) {
            assertThat(read).containsExactlyElementsOf(albums);
        }
        assertThat(Files.readString(file)).containsOnlyOnce("Björk");

        Files.writeString(file, Files.readString(file).replace("07-05", "07-32"));
        try (Stream<Album> read = open(file).albums().pull()) {
            assertThat(failure(read::toList)).hasMessageContainingAll("music.json, line 1, column", "Released: ");
        }
    }

    private static Music open(Path file) {
        return new ConnectorTest_MusicImpl(
                Json.array(ArtistJson.class).at("/artists").file(file),
                Json.array(AlbumJson.class).at("/albums").file(file));
    }
}
