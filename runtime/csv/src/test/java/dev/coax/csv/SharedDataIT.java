package dev.coax.csv;

import static dev.coax.csv.Rows.ARTISTS;
import static dev.coax.csv.Rows.PAIRS;
import static dev.coax.csv.Rows.read;
import static dev.coax.csv.Rows.written;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Row;
import dev.coax.csv.Rows.Artist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Public data, from the folder shared/ beside the checkout. */
class SharedDataIT {
    private static final Path DATA = Path.of("../../../shared/data");

    @Row
    record Triple(String a, String b, String c) {}

    @Row
    record Address(String first, String last, String address, String city, String zip) {}

    @Row
    record Entry(String key, String val) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comma_in_quotes",
                "empty",
                "empty_crlf",
                "escaped_quotes",
                "json",
                "newlines",
                "newlines_crlf",
                "quotes_and_newlines",
                "simple",
                "simple_crlf",
                "utf8"
            })
    void csvSpectrum(String name) throws IOException {
        Csv<?> csv = switch (name) {
            case "comma_in_quotes" -> Csv.of(SharedDataIT_AddressBinding.INSTANCE);
            case "json" -> Csv.of(SharedDataIT_EntryBinding.INSTANCE);
            case "escaped_quotes", "quotes_and_newlines" -> PAIRS;
            default -> Csv.of(SharedDataIT_TripleBinding.INSTANCE);
        };
        List<?> expected = JsonMapper.shared()
                .readerForListOf(csv.type())
                .readValue(DATA.resolve("csv-spectrum/json/" + name + ".json"));
        assertThat(read(csv.refusingUnknown(), Files.readAllBytes(DATA.resolve("csv-spectrum/csvs/" + name + ".csv"))))
                .isNotEmpty()
                .isEqualTo(expected);
    }

    @Test
    void tateArtists() throws IOException {
        Path file = DATA.resolve("tate/artist_data.csv");
        List<Artist> artists = read(ARTISTS, Files.readAllBytes(file));
        assertThat(artists)
                .hasSize(Files.readAllLines(file).size() - 1)
                .anyMatch(artist -> artist.yearOfBirth() == null);
        written(ARTISTS, artists);
    }
}
