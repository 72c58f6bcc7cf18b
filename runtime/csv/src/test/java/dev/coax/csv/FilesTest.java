package dev.coax.csv;

import static dev.coax.csv.Rows.ARTISTS;
import static dev.coax.csv.Rows.PAIRS;
import static dev.coax.csv.Rows.SALES;
import static dev.coax.csv.Rows.fails;
import static dev.coax.csv.Rows.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.csv.Rows.Artist;
import dev.coax.csv.Rows.Pair;
import dev.coax.csv.Rows.Sale;
import dev.coax.runtime.IdRepository;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CSV files as repositories. */
class FilesTest {
    record Painter(@Nullable String name, @Nullable Short yearOfBirth) {}

    record Work(String title, Painter painter) {}

    @Row
    @Coerces(to = Painter.class, from = Painter.class)
    record PainterRow(
            @Identifier @Nullable Long id,
            @Nullable String name,
            @Row.Column("Born") @Nullable Integer yearOfBirth) {}

    @Row
    @Coerces(to = Work.class, from = Work.class)
    record WorkRow(
            @Identifier @Nullable Long id,
            String title,
            @Identifier(Painter.class) long painterId) {}

    @Connector(messages = {PainterRow.class, WorkRow.class})
    interface Gallery {
        IdRepository<Painter> painters();

        IdRepository<Work> works();
    }

    private static final Csv<PainterRow> PAINTERS = Csv.of(FilesTest_PainterRowBinding.INSTANCE);

    private final Path folder;

    FilesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void linksCrossFiles() throws IOException {
        List<Work> works =
                List.of(new Work("Sea", new Painter("É, b", (short) 1900)), new Work("Sky", new Painter("", null)));
        gallery().works().push(works);
        assertThat(Files.readString(folder.resolve("painters.csv"))).startsWith("id,name,Born\r\n1,\"É, b\",1900\r\n");
        try (Stream<Work> pulled = gallery().works().pull()) {
            assertThat(pulled).containsExactlyElementsOf(works);
        }
        assertThat(gallery().painters().pullId(List.of("2"))).containsExactly(new Painter("", null));
    }

    @Test
    void aProblemOfTheConversionNamesTheColumn() throws IOException {
        Path file = Files.writeString(folder.resolve("painters.csv"), "Painters\nid,name,born\n1,a,1\n2,b,99999\n");
        fails(
                () -> {
                    try (Stream<Painter> all = PAINTERS.file(file).pull(FilesTest_PainterRowCoercions::toPainter)) {
                        all.forEach(_ -> {});
                    }
                },
                "painters.csv, line 4, Born: 99999");
    }

    @Test
    void rowsAreAddedInTheFilesOwnForm() throws IOException {
        assertThat(added(
                        ARTISTS,
                        "\ufeff\"Artists\n\nYear of birth;Note;Name;ID;\n1900;\"kept\";Al;1;",
                        new Artist(2, "B;o", 1950)))
                .isEqualTo("\n1950;;\"B;o\";2;\n");
        assertThat(added(PAIRS, "b,a\r1,2,\r", new Pair("=x", ""))).isEqualTo("\"\",'=x,\r");
        assertThat(added(PAIRS, "a, b\n1, 2\n", new Pair("x", " y"))).isEqualTo("x,\" y\"\n");
    }

    @Test
    void noRowIsAddedAmongTheLinesThatAreSkipped() throws IOException {
        assertThat(added(PAIRS.noHeader().skipLines(2), "Title", new Pair("x", "y")))
                .isEqualTo("\r\n\r\nx,y\r\n");
    }

    @Test
    void addedRowsFollowTheFilesSpellings() throws IOException {
        String german = "count;price;day;at\n1;12,5;25.12.2020;25.12.2020 10:00\n";
        Sale sale =
                new Sale(2L, new BigDecimal("3.50"), LocalDate.of(2021, 1, 13), LocalDateTime.of(2021, 1, 14, 9, 0, 1));
        assertThat(added(SALES, german, sale)).isEqualTo("2;3,50;13.01.2021;14.01.2021 09:00:01\n");
        Sale unclear = new Sale(2L, new BigDecimal("1.234"), LocalDate.of(2021, 4, 3), null);
        assertThat(added(SALES, german, unclear)).isEqualTo("2;1,234E0;2021-04-03;\n");
        assertThat(added(SALES.dateOrder(DateOrder.DAY_FIRST).decimalMark(','), german, unclear))
                .isEqualTo("2;1,234;03.04.2021;\n");
    }

    @Test
    void aFileThatCannotTakeTheRowsIsLeftAlone() throws IOException {
        Map<String, String> causes = Map.of(
                "a,b\n1,\"2",
                "never closed",
                "a,b\n1,2\nTotal,2\n",
                "below totals",
                "\"a\",\"b\"\n",
                "read back as null");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            Path file = Files.writeString(folder.resolve("t.csv"), cause.getKey());
            fails(() -> PAIRS.file(file).push(List.of(new Pair("x,y", ""))), cause.getValue());
            assertThat(file).hasContent(cause.getKey());
        }
    }

    @Test
    void noRowIsAddedThatWouldBeBlank() throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "\"a\",\"b\"\n");
        fails(() -> PAIRS.file(file).push(List.of(new Pair(" ", " "))), "every cell in quotes");
    }

    private Gallery gallery() {
        return new FilesTest_GalleryImpl(
                PAINTERS.file(folder.resolve("painters.csv")),
                Csv.of(FilesTest_WorkRowBinding.INSTANCE).file(folder.resolve("works.csv.gz")));
    }

    /** What a push adds to a file, which must keep its text and read back with the message. */
    private <T> String added(Csv<T> csv, String before, T message) throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), before);
        csv.file(file).push(List.of(message));
        String after = Files.readString(file);
        assertThat(after).startsWith(before);
        assertThat(read(csv, after))
                .isEqualTo(Stream.concat(read(csv, before).stream(), Stream.of(message))
                        .toList());
        return after.substring(before.length());
    }
}
