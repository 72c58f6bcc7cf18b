package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.view.View;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page of an inferred type, in a browser. */
@Tag("tools")
class TypePageIT {
    private static final String MARKUP = "</script><img src=x>";

    @Test
    void fiftyThousandPathsCanBeExplored(@TempDir Path folder) throws IOException, InterruptedException {
        String groups = fields(250, group -> "\"g" + group + "\": {" + fields(200, i -> "\"f" + i + "\": 1") + "}");
        Path data = Files.writeString(
                folder.resolve("data.jsonl"), "{" + groups + "}\n{" + groups + ", \"" + MARKUP + "\": null}\n{oops\n");
        Maps records = Maps.detected().record("");
        for (int group = 0; group < 250; group++) {
            records = records.record("/g" + group);
        }
        Inference inference = Inference.by(Equivalence.KIND).limit(100_000).skippingMalformed(_ -> {});
        Path page = folder.resolve("page.html");
        try (Writer out = Files.newBufferedWriter(page)) {
            View.of(inference.of(List.of(data)), records).writePage(out, MARKUP);
        }

        assertThat(Browser.tour(page, "type-tour.js"))
                .contains(
                        "start: 50,252 rows; Skipped 1 malformed line.",
                        "end: /g99/f99, few rows drawn",
                        "search: (item) g249 f199",
                        "collapse: (item) g249",
                        "filter: (item) \"" + MARKUP + "\", bar of 50%",
                        "title: " + MARKUP + ", 0 images, 0 requests",
                        "errors: none")
                // Far above what it takes, so that a busy machine passes and a frozen page does not.
                .anyMatch(line -> line.matches("slowest step: \\d{1,4} ms"));
    }

    private static String fields(int count, IntFunction<String> field) {
        return IntStream.range(0, count).mapToObj(field).collect(Collectors.joining(","));
    }
}
