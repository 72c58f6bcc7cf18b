package dev.coax.cli.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.Run;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    @TempDir
    Path folder;

    private Path orders;
    private Path order;
    private Path line;

    @BeforeEach
    void writeSamples() throws IOException {
        orders = Files.writeString(folder.resolve("orders-2024.jsonl"), "{\"id\":1,\"lines\":[{\"count\":2}]}\n");
        order = folder.resolve("messages/Order.java");
        line = folder.resolve("messages/Line.java");
    }

    @Test
    void saysWhatItWroteAndHowToReadTheData() {
        assertThat(generate(orders).out())
                .contains(
                        "Wrote 2 files in " + order.getParent(),
                        "needs dev.coax:coax-json.",
                        "Json.lines(Order.class).file(Path.of(");
        assertThat(generate(orders).out()).contains("Wrote 0 files", "2 were there already");
    }

    @Test
    void writesNothingIfAnyFileDiffers() throws IOException {
        Files.createDirectories(line.getParent());
        Files.writeString(line, "mine");
        var refused = generate(orders);
        assertThat(refused.exit()).isOne();
        assertThat(refused.err()).contains(line.toString(), "--force");
        assertThat(line).hasContent("mine");
        assertThat(order).doesNotExist();

        assertThat(generate(orders, "--force").exit()).isZero();
        assertThat(line).content().contains("public record Line(");
    }

    @Test
    void namesAFileThatIsWhereAFolderMustGo() throws IOException {
        var file = Files.writeString(folder.resolve("messages"), "mine");
        assertThat(generate(orders, "--force").err()).contains(file + " is in the way");
        assertThat(file).hasContent("mine");
    }

    @Test
    void takesTheElementsOfAnArray() throws IOException {
        var top = Files.writeString(folder.resolve("people.json"), "[{\"a\":1}]");
        assertThat(generate(top).out()).contains("Json.array(Person.class).file(");
        var page = Files.writeString(folder.resolve("page.json"), "{\"tracks\":{\"items\":[{\"a\":1}]}}");
        assertThat(generate(page, "--at", "/tracks/items").out())
                .contains("Json.array(Track.class).at(\"/tracks/items\").file(");
    }

    @Test
    void namesAPageAndItsElementsAfterTheFile() throws IOException {
        var pages = Files.writeString(folder.resolve("books.jsonl"), "{\"data\":[{\"a\":1}],\"has_more\":true}\n");
        assertThat(generate(pages).out()).contains("Json.lines(BookPage.class)");
        assertThat(folder.resolve("messages/BookPage.java")).content().contains("List<Book> data");
        // The file holds many documents, so it is no array.
        assertThat(generate(pages, "--at", "/data", "--force").out())
                .contains("Json.array(Book.class).at(\"/data\").stream(");
    }

    @Test
    void namesAMapAndItsValuesAfterTheFile() throws IOException {
        var map = Files.writeString(folder.resolve("users_by_id.json"), "{\"1\":{\"a\":1}}");
        assertThat(generate(map, "--map", "/").out()).contains("Json.document(Users.class)");
        assertThat(folder.resolve("messages/Users.java")).content().contains("Map<String, User>");
    }

    @Test
    void takesASavedSummary() throws IOException {
        var saved = folder.resolve("orders.summary");
        try (var out = Files.newOutputStream(saved)) {
            Inference.by(Equivalence.LABEL).of(List.of(orders)).write(out);
        }
        assertThat(generate(saved).exit()).isZero();
        assertThat(order).content().contains("@Identifier Long id", "List<Line> lines");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{}        | --package=a.class | cannot name a package",
                "{}        | --no-header       | is for csv, but the input is json",
                "{}        | --name=../A       | cannot name a type",
                "{}        | --name=String     | Try StringMessage",
                "''        | -                 | no items",
                "{} 1 null | -                 | 1 null, 1 number, 1 object",
                "{         | -                 | standard input, line 1"
            })
    void refusesWhatItCannotUse(String input, String argument, String words) {
        var run = Run.piping(input, "generate", "--out", folder, argument);
        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains(words);
        assertThat(order.getParent()).doesNotExist();
    }

    @Test
    void refusesAKeyThatNoFormatCouldWriteBack() {
        assertThat(Run.piping("{\"\\ud800\":1}", "generate", "--out", folder).err())
                .contains("line 1", "malformed");
    }

    @Test
    void refusesInputsOfSeveralKinds() {
        assertThat(generate(orders, "artists.csv").err()).contains("different kinds");
    }

    private Run generate(Object... arguments) {
        return Run.coax(Stream.concat(Stream.of("generate", "--out", folder), Stream.of(arguments))
                .toArray());
    }
}
