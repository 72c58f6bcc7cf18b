package dev.coax.spark.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.spark.SparkInference;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferenceIT {
    private static final Inference KIND = Inference.by(Equivalence.KIND);
    private static final List<String> EVENTS = IntStream.range(0, 2000)
            .mapToObj(i -> "{\"id\":" + i + ",\"type\":\"t" + i % 3 + "\",\"at\":\"2024-03-31T02:30:00Z\",\"é" + i % 7
                    + "\":[" + (i % 2 == 0 ? "1.5,null" : "{\"İ\":true}") + "]}")
            .toList();

    @TempDir
    Path folder;

    @Test
    void aFolderGivesTheSummaryOfOneMachine() throws IOException {
        write("a.jsonl", "\uFEFF" + String.join("\r\n\r\n", EVENTS));
        write("day=1 [x] 100%/indented.json", String.join("\n", EVENTS).replace(",", ",\n  "));
        write("empty.json", "");
        write(".hidden.json", "oops");
        write("_SUCCESS", "");
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("b.ndjson.gz")))) {
            out.write(String.join("\n", EVENTS).getBytes(UTF_8));
        }

        for (Inference inference : List.of(
                Inference.by(Equivalence.LABEL).keepingValues(5),
                Inference.by(Equivalence.byTags(Set.of("type"))).limit(20))) {
            Summary summary = ofFiles(inference, folder);
            assertThat(summary).isEqualTo(inference.of(List.of(folder)));
            assertThat(summary.items()).isEqualTo(3L * EVENTS.size());
        }
    }

    @Test
    void aGlobTakesLongDocumentsAtAPointer() throws IOException {
        String page = "{\"data\":[\n" + String.join(",\n", EVENTS) + "\n]}\n";
        List<Path> pages = List.of(write("page1.txt", page), write("page2.txt", page + page));
        write(".page3.txt", page);

        assertThat(ofFiles(KIND.at("/data"), folder.resolve("*.txt")))
                .isEqualTo(KIND.at("/data").of(pages));
    }

    @Test
    void whatSparkCompressedIsRead() {
        for (String codec : List.of("bzip2", "snappy")) {
            dataset(EVENTS).write().option("compression", codec).text(folder + "/" + codec);
        }
        Summary once = ofText(KIND, EVENTS);

        assertThat(ofFiles(KIND, folder.resolve("*/part-*"))).isEqualTo(once.merge(once));
    }

    @Test
    void badLinesHaveTheirPlacesOfOneMachine() throws IOException {
        List<String> lines = new ArrayList<>(EVENTS);
        lines.set(1500, "{\"id\":oops}");
        lines.set(1900, "{\"id\":");
        Path file = write("bad.jsonl", String.join("\r\n", lines));
        List<Problem> here = new ArrayList<>();
        List<Problem> there = new ArrayList<>();

        assertThat(ofFiles(KIND.skippingMalformed(there::add), file))
                .isEqualTo(KIND.skippingMalformed(here::add).of(List.of(file)));
        assertThat(there).hasSize(2).isEqualTo(here);
        assertThat(catchThrowableOfType(CoercionException.class, () -> ofFiles(KIND, file))
                        .problems())
                .containsExactly(here.getFirst());
    }

    @Test
    void pathsThatGiveNothingAreRefused() {
        for (Path path : List.of(folder, folder.resolve("missing.json"), folder.resolve("*.json"))) {
            assertThatThrownBy(() -> ofFiles(KIND, path))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining(path.toString());
        }
    }

    @Test
    void documentsGiveTheSummaryOfOneMachine() {
        SparkInference inference = SparkInference.of(KIND);
        List<String> withGaps = new ArrayList<>(EVENTS);
        withGaps.addAll(Arrays.asList(null, ""));

        assertThat(inference.ofDocuments(dataset(withGaps).repartition(3))).isEqualTo(ofText(KIND, EVENTS));
        assertThat(inference.ofDocuments(Cluster.context().parallelize(withGaps, 9)))
                .isEqualTo(ofText(KIND, EVENTS));
        assertThat(inference.ofDocuments(Cluster.context().<String>emptyRDD())).isEqualTo(ofText(KIND, List.of()));
    }

    @Test
    void aBadDocumentHasItsNumber() {
        List<String> documents = new ArrayList<>(EVENTS);
        documents.set(1499, "{\n\"id\":1,\"id\":2}");

        assertThatThrownBy(() -> SparkInference.of(KIND).ofDocuments(dataset(documents)))
                .isInstanceOf(CoercionException.class)
                .hasMessageStartingWith("document 1500, line 2, column 8: ");
    }

    @Test
    void aKilledExecutorChangesNothing() throws IOException {
        List<String> lines = new ArrayList<>(EVENTS);
        lines.addAll(EVENTS);
        lines.add(3800, "{\"fatal\":true}");
        Path file = write("events.jsonl", String.join("\n", lines));
        Kill kill = new Kill(folder);

        Summary summary = ofFiles(Inference.by(new Deadly("kind", kill)), file);

        kill.assertHappened();
        assertThat(summary).isEqualTo(KIND.of(List.of(file)));
    }

    /** Merges by kind, and kills in the middle of a task, when earlier ones have left their counts on the executor. */
    private record Deadly(String name, Kill kill) implements Equivalence, Serializable {
        @Override
        public String ofRecord(List<String> keys, Map<String, String> tags) {
            if (keys.contains("fatal")) {
                kill.maybe();
            }
            return "";
        }
    }

    private static Summary ofFiles(Inference inference, Path path) {
        SparkSession spark = Cluster.spark().newSession();
        spark.conf().set("spark.sql.files.maxPartitionBytes", 40_000);
        return SparkInference.of(inference).ofFiles(spark, path.toString());
    }

    private static Summary ofText(Inference inference, List<String> lines) {
        return inference.of(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), "lines");
    }

    private static Dataset<String> dataset(List<String> documents) {
        return Cluster.spark().createDataset(documents, Encoders.STRING());
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
