package dev.coax.cli;

import static dev.coax.cli.Run.coax;
import static dev.coax.cli.Run.piping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands infer, merge and diff. */
class InferCommandsTest {
    @TempDir
    Path folder;

    private Path a;
    private Path b;

    @BeforeEach
    void writeData() throws IOException {
        a = Files.writeString(folder.resolve("a.jsonl"), "{\"a\": 1}\n{\"a\": null}\n");
        b = Files.writeString(folder.resolve("b.json"), "{\"b\": true}");
    }

    @Test
    void aTypeIsOneLineAndItsNotesGoElsewhere() {
        Run run = piping("[1]\n{oops\n[]\n", "infer", "--format", "type", "--skip-malformed");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).isEqualTo("[Num^1]^2\n");
        assertThat(run.err()).contains("line 2", "Skipped 1 malformed line.");
    }

    @Test
    void readsFoldersStandardInputAndPointers() {
        assertThat(piping("1", "infer", "-f", "type", folder, "-").out())
                .isEqualTo("Num^1 + {a: Null^1 + Num^1, b: Bool^1}^3\n");
        assertThat(piping("{\"x\": [{\"é\": 1}]}", "infer", "--at", "/x").out()).contains("1 item", "└─ é");
        assertThat(coax("infer", "--format", "JSON-Schema", "--map", "", a).out())
                .contains("\"additionalProperties\": {");
    }

    @Test
    void mistakesGetOneShortMessage() {
        assertFails(piping("1\n{oops\n", "infer"), 1, "line 2");
        assertFails(coax("infer", folder.resolve("missing.json")), 1, "missing.json");
        assertFails(coax("infer", "--map", "/typo", a), 1, "/typo");
        assertFails(coax("infer", "--map", "", "-f", "type", a), 1, "keeps every key");
        assertFails(coax("infer", "--format", "xml", a), 2, "tree, type, schema, html or summary");
        assertFails(coax("infer", "--threads", "0", a), 2, "--threads");
        assertFails(coax("merge", a), 1, "not a saved summary");
        assertFails(coax("diff", a, folder.resolve("missing.json")), 2, "missing.json");
        assertFails(coax("diff", "-", "-"), 2, "standard input");
    }

    @Test
    void outputIsWholeAndNeverAnInput() throws IOException {
        Path page = folder.resolve("page.html");
        Path link = Files.createSymbolicLink(folder.resolve("link"), b);

        assertThat(coax("infer", a, "-o", page)).isEqualTo(new Run(0, "", ""));
        assertFails(piping("{oops", "infer", "-o", page), 1, "line 1");
        assertFails(coax("infer", folder, "-o", link), 1, "one of the inputs");

        assertThat(page).content().startsWith("<!doctype html>").endsWith("</script>\n");
        assertThat(b).hasContent("{\"b\": true}");
        assertThat(folder.toFile().list()).hasSize(4);
    }

    @Test
    void summariesMergeToTheSummaryOfAllTheData() {
        Path first = save(a, "label");
        String whole = coax("infer", "--by", "label", "-f", "summary", a, b).out();
        String second = coax("infer", "--by", "label", "-f", "summary", b).out();

        assertThat(piping(second, "merge", first, "-").out()).isEqualTo(whole);
        assertThat(coax("infer", "-f", "summary", first, b).out()).isEqualTo(whole);
        assertThat(piping(whole, "infer", "--by", "kind")).isEqualTo(coax("infer", a, b));
        assertFails(coax("merge", first, save(b, "kind")), 1, "--by kind");
        assertFails(coax("infer", "--by", "label", save(b, "kind")), 1, "summary by kind");
    }

    @Test
    void aSummaryAmongItsDataIsNotCountedTwice() {
        coax("infer", "-f", "summary", "-o", folder.resolve("summary.json"), folder);
        Run run = coax("infer", folder);

        assertThat(run.out()).startsWith("3 items");
        assertThat(run.err()).contains("Did not read", "summary.json");
    }

    @Test
    void aSummaryKeepsItsOwnLimitUnlessGivenALowerOne() {
        String saved = piping("{\"a\": 1, \"b\": 1, \"c\": 1}", "infer", "-f", "summary", "--limit", 90_000)
                .out();

        assertThat(piping(saved, "merge", "-").out()).isEqualTo(saved);
        assertThat(piping(saved, "infer", "--limit", 2).out()).contains("Coarsened");
    }

    @Test
    void aSummaryKeepsTheLabelsOfAnotherProgram() throws IOException {
        Path saved = folder.resolve("tags.summary");
        Path data = Files.writeString(folder.resolve("c.json"), "{\"t\": \"x\"} {\"t\": \"y\"}");
        try (OutputStream out = Files.newOutputStream(saved)) {
            Inference.by(Equivalence.byTags(Set.of("t"))).of(List.of(data)).write(out);
        }

        assertThat(coax("infer", saved).out()).contains("2 shapes");
        assertThat(coax("diff", saved, data).out()).contains("No drift", "shapes are not compared");
        assertFails(coax("infer", saved, data), 1, "--by kind");
    }

    @Test
    void diffExitsAsDiffDoes() {
        Run same = coax("diff", save(a, "label"), a);
        Run drifted = coax("diff", a, b);

        assertThat(same).isEqualTo(new Run(0, "No drift (old: 2 items; new: 2 items).\n", ""));
        assertThat(drifted.exit()).isEqualTo(1);
        assertThat(drifted.out()).contains("- /a  removed", "+ /b  added");
    }

    private Path save(Path data, String by) {
        Path saved = folder.resolve(data.getFileName() + "." + by);
        assertThat(coax("infer", "--by", by, "-f", "summary", "-o", saved, data).exit())
                .isZero();
        return saved;
    }

    private static void assertFails(Run run, int exit, String message) {
        assertThat(run.err()).startsWith("coax: ").contains(message).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
        assertThat(run.exit()).isEqualTo(exit);
    }
}
