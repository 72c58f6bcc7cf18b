package dev.coax.cli.generate.samples;

import static dev.coax.cli.generate.samples.RoundTrip.EXACT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Identifier;
import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.infer.Inference;
import dev.coax.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** Generates messages for real data, compiles them, and reads and writes back every item. */
class PublicSamplesIT {
    private static final Path DATA = Path.of("../../shared/data");
    private static final Path STRIPE = DATA.resolve("stripe/fixtures3.json");
    private static final Path GITHUB = DATA.resolve("github-webhooks");
    private static final Path TATE = DATA.resolve("tate/artworks.jsonl");
    private static final Path CHINOOK = DATA.resolve("chinook/ChinookData.json");

    static final List<String> EVENTS = List.of(
            "issue_comment",
            "issues",
            "label",
            "pull_request",
            "push",
            "release",
            "repository",
            "star",
            "workflow_run");

    private static Compiled compiled;

    @BeforeAll
    static void generateAndCompile(@TempDir Path out) {
        generate(out, "stripe", STRIPE);
        generate(out, "resources", STRIPE, "--at", "/resources/*");
        generate(out, "github", GITHUB);
        EVENTS.forEach(event -> generate(out, "github." + event, GITHUB.resolve(event)));
        generate(out, "tate", TATE);
        generate(out, "chinook", CHINOOK);
        compiled = Compiled.of(out);
    }

    private static void generate(Path out, String javaPackage, Object... inputs) {
        var arguments = Stream.of("generate", "--out", out, "--package", javaPackage, "--name", "Root");
        var run = Run.coax(Stream.concat(arguments, Stream.of(inputs)).toArray());
        assertThat(run.exit()).as(run.err()).isZero();
    }

    @Test
    void theSameInputGivesTheSameFiles(@TempDir Path out) {
        // A file that differed would be refused.
        generate(out, "again", GITHUB, TATE, "--threads", 1);
        generate(out, "again", TATE, GITHUB, "--threads", 3);
    }

    @Test
    void stripeAsOneDocument() {
        RoundTrip.check(compiled.type("stripe.Root"), List.of(EXACT.readTree(STRIPE)));
    }

    @Test
    void stripeByResource() {
        var resource = compiled.type("resources.Root");
        RoundTrip.check(
                resource, List.copyOf(EXACT.readTree(STRIPE).get("resources").values()));
        assertThat(resource.getPermittedSubclasses()).contains(compiled.type("resources.Charge"));
    }

    @Test
    void allOfGitHub() throws NoSuchMethodException {
        var root = compiled.type("github.Root");
        RoundTrip.check(root, documents(GITHUB));
        assertThat(List.of(
                        root.getMethod("sender").getReturnType(),
                        compiled.type("github.Issue").getMethod("user").getReturnType()))
                .containsOnly(compiled.type("github.User"));
    }

    @ParameterizedTest
    @FieldSource("EVENTS")
    void eachEventOfGitHub(String event) {
        RoundTrip.check(compiled.type("github." + event + ".Root"), documents(GITHUB.resolve(event)));
    }

    @Test
    void tate() throws IOException, NoSuchMethodException {
        var artwork = compiled.type("tate.Root");
        var items = Files.readAllLines(TATE).stream().map(EXACT::readTree).toList();
        RoundTrip.check(artwork, items);
        try (var read = Json.lines(artwork).file(TATE).pull()) {
            assertThat(read.count()).isEqualTo(items.size());
        }
        assertThat(compiled.type("tate.Subject").getMethod("children").getGenericReturnType())
                .hasToString("java.util.List<tate.Subject>");
    }

    @Test
    void chinook() throws NoSuchMethodException {
        RoundTrip.check(compiled.type("chinook.Root"), List.of(EXACT.readTree(CHINOOK)));
        var track = compiled.type("chinook.Track");
        assertThat(track.getMethod("trackId").isAnnotationPresent(Identifier.class))
                .isTrue();
        assertThat(track.getMethod("albumId").isAnnotationPresent(Identifier.class))
                .isFalse();
    }

    private static List<JsonNode> documents(Path folder) {
        return Inference.filesIn(List.of(folder)).stream().map(EXACT::readTree).toList();
    }
}
