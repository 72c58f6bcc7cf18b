package dev.coax.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.files.FileRepository;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Scanned.Found;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading on past bad records. */
class BadRowsTest {
    @TempDir
    Path folder;

    private final List<Unreadable> bad = new ArrayList<>();

    @Test
    void goesOnPastBadValuesAndShapes() throws IOException {
        Path path =
                Files.writeString(folder.resolve("a.csv"), "id,name,yearOfBirth\n1,a,1\n2,b,x\n3,c\n4,d,e,1\n5,e,1\n");
        FileRepository<Rows.Artist> artists = Rows.ARTISTS.file(path);

        assertThat(artists.scan(bad::add).map(Found::message))
                .extracting(Rows.Artist::id)
                .containsExactly(1L, 5L);
        assertThat(bad)
                .extracting(each -> each.problems().getFirst().origin())
                .containsExactly(path + ", line 3", path + ", line 4", path + ", line 5");

        bad.clear();
        var index = artists.index((message, keys) -> keys.accept(String.valueOf(message.id())));
        assertThat(index.find(List.of("5"), bad::add)).hasSize(1);
        assertThat(bad).isEmpty();
        assertThat(index.find(List.of("2"), bad::add)).isEmpty();
        assertThat(bad).hasSize(1);
        assertThatThrownBy(() -> index.find(List.of("5"))).isInstanceOf(CoercionException.class);
        assertThat(Rows.ARTISTS
                        .file(Path.of("").toAbsolutePath().relativize(path))
                        .location())
                .isEqualTo(path.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,,\n2,3", "1,\"2,,\n2,3,,\n", "1,1.234,,\n2,\"1,5\",,\n3,1,,\n", "1,2,,,\n2,3,,\n"})
    void stopsWhereOtherRowsAreInDoubt(String rows) throws IOException {
        Path path = Files.writeString(folder.resolve("a.csv"), "count,price,day,at\n" + rows);
        assertThatThrownBy(() ->
                        Rows.SALES.file(path).scan(bad::add).map(Found::message).toList())
                .isInstanceOf(CoercionException.class);
        assertThat(bad).isEmpty();
    }
}
