package dev.coax.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArtistsTest {
    private static final String CLEAN = "id,name,gender,yearOfBirth\n7,\"Müller, Nora\",Female,1930\n0,Anonymous,,\n";
    private static final String PRINTED = """
            {"id":7,"name":"Müller, Nora","born":1930}
            {"id":0,"name":"Anonymous","born":null}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\uFEFFOur artists;;\r\n;;\r\nYear of Birth;NAME;ID\r\n1930;Müller, Nora;7\r\n\r\n;Anonymous;0"
            })
    void printsEachArtist(String text) throws IOException {
        assertThat(Outcome.of(
                        "artists",
                        Files.writeString(folder.resolve("a.csv"), text).toString()))
                .isEqualTo(new Outcome(0, PRINTED, ""));
    }

    @Test
    void asksForTheCharsetAndTakesIt() throws IOException {
        String file = Files.writeString(folder.resolve("a.csv"), CLEAN, StandardCharsets.ISO_8859_1)
                .toString();
        Outcome refused = Outcome.of("artists", file);
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("a.csv, line 2", "charset");
        assertThat(Outcome.of("artists", "--charset", "windows-1252", file).out())
                .isEqualTo(PRINTED);
    }

    @Test
    void printsTheWholeLinesBeforeABadRowAndFails() throws IOException {
        Outcome outcome = Outcome.of(
                "artists",
                Files.writeString(folder.resolve("a.csv"), CLEAN + "8,Late,,c.1900\n")
                        .toString());
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out()).isEqualTo(PRINTED);
        assertThat(outcome.err()).contains("a.csv, line 4", "yearOfBirth", "c.1900");
    }

    @Test
    void namesAMissingFile() {
        assertThat(Outcome.of("artists", "none.csv"))
                .isEqualTo(new Outcome(
                        1,
                        "",
                        "error: Cannot read none.csv: there is no such file or folder" + System.lineSeparator()));
    }
}
