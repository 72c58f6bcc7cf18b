package dev.coax.cli.generate.tables;

import static dev.coax.cli.generate.tables.Generated.all;
import static dev.coax.cli.generate.tables.Generated.binding;
import static dev.coax.cli.generate.tables.Generated.generate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.generate.Compiled;
import dev.coax.csv.Csv;
import dev.coax.runtime.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvOntologyTest {
    @TempDir
    Path data;

    @TempDir
    Path out;

    @Test
    @SuppressWarnings("unchecked") // Both repositories come from the same method.
    void carriesLinksToNewIds() throws IOException, ReflectiveOperationException {
        Files.writeString(data.resolve("albums.csv"), "id,artist_id,title\n7,20,One\n9,,Two\n");
        Files.writeString(data.resolve("artists.csv"), "id,name\n10,Ann\n20,Bob\n");

        generate(out, "music", "--ontology", data);

        Compiled code = Compiled.of(out);
        var albums = code.type("music.MusicConnector").getMethod("albums");
        var source = (Repository<Object>) albums.invoke(connector(code, data));
        ((Repository<Object>) albums.invoke(connector(code, out))).push(all(source.pull()));
        assertThat(Files.readAllLines(out.resolve("artists.csv"))).containsExactly("id,name", "1,Bob");
        assertThat(Files.readAllLines(out.resolve("albums.csv")))
                .containsExactly("id,artist_id,title", "1,1,One", "2,,Two");
    }

    @Test
    void keepsTheIdsWhereOneValueNamesNoRow() throws IOException {
        String rows = IntStream.range(0, 10_000).mapToObj(i -> i + ",x\n").collect(Collectors.joining());
        Files.writeString(data.resolve("artists.csv"), "id,name\n" + rows);
        Files.writeString(data.resolve("albums.csv"), "artist_id,title\n" + rows + "10000,x\n");
        Files.writeString(data.resolve("scores.csv"), "student_id,score\n7,1\n8,2\n");
        Files.writeString(data.resolve("lands.csv"), "id,name\nDE,Germany\nPE,Peru\n");

        generate(out, "music", "--ontology", data);

        Path ontology = out.resolve("music/ontology");
        assertThat(ontology.resolve("Artist.java")).content().contains("long id,");
        assertThat(ontology.resolve("Album.java")).content().contains("long artistId,");
        assertThat(ontology.resolve("Score.java")).content().contains("long studentId,");
        assertThat(ontology.resolve("Land.java")).content().contains("String id,");
    }

    private static Object connector(Compiled code, Path folder) throws ReflectiveOperationException {
        return code.type("music.MusicConnectorImpl")
                .getConstructors()[0]
                .newInstance(
                        Csv.of(binding(code, "music.AlbumRow")).file(folder.resolve("albums.csv")),
                        Csv.of(binding(code, "music.ArtistRow")).file(folder.resolve("artists.csv")));
    }
}
