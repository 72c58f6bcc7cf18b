package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report as the packaged processor writes it. */
class ReportIT {
    private static final String SMALL = "@dev.coax.Integration interface Small { int parse(String s); }";

    @TempDir
    Path folder;

    @Test
    void loadsNoneOfItsClassesUnlessAskedFor() throws IOException, InterruptedException {
        assertThat(compile("classes", SMALL, "-J-verbose:class"))
                .contains("dev.coax.processor.Round")
                // A blueprint only holds the plan that a report would be made from.
                .doesNotContainPattern("dev\\.coax\\.processor\\.report\\.(?!Blueprint)");
    }

    @Test
    @Tag("slow")
    void aTestCompilationHasFilesOfItsOwn() throws IOException, InterruptedException {
        Path report = folder.resolve("report");
        compile("classes", SMALL, "-Acoax.report=" + report);
        compile("test-classes", SMALL.replace("Small", "Fixture"), "-Acoax.report=" + report);

        assertThat(report.resolve("coax-report.html")).content().contains("Small.parse", "g.dagre=");
        assertThat(report.resolve("coax-test-report.json")).content().contains("Fixture.parse");
    }

    @Test
    @Tag("slow")
    void describesTheSamplesTablesJoinsAndWarehouses() throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(List.of("-Acoax.report=" + folder));
        Checkout.sampleSources().forEach(file -> options.add(file.toString()));
        compile("classes", "", options.toArray(String[]::new));

        assertThat(Files.readString(folder.resolve("coax-report.json")))
                .contains("\"kind\": \"columns\"", "\"name\": \"table Track\"", "to the join table MixSongRow")
                .contains("\"kind\": \"warehouse\"", "\"Gaps: Client.rating\"", "\"holding.client = client\"")
                .doesNotContain("\"diagnostics\"");
    }

    @Test
    @Tag("shared")
    void aThousandTypesCanBeExploredInABrowser() throws IOException, InterruptedException {
        compile("classes", thousandTypes(), "-Acoax.report=" + folder);

        List<String> seen = Browser.tour(folder.resolve("coax-report.html"), "report-tour.js");

        assertThat(seen)
                .contains(
                        "overview: 500 systems, 80 lines drawn",
                        "search: T499",
                        "neighbourhood: T499 in focus, more at 3 steps than at 1",
                        "constant: constant \"</script><img src=x>\", 0 images",
                        "can fail: day, count",
                        "unknown address: Not in this report",
                        "errors: none")
                // Far above what it takes, so that a busy machine passes and a frozen page does not.
                .anyMatch(line -> line.matches("slowest step: \\d{1,4} ms"));
    }

    // Each type holds three others, so that all are one tangle.
    private static String thousandTypes() {
        StringBuilder source = new StringBuilder("import dev.coax.*; import java.time.*;\n");
        for (int i = 0; i < 500; i++) {
            String parts = i == 0 ? "" : ", T%d a, T%d b, T%d c".formatted(i / 2, i / 3, i * 7 / 10);
            source.append("""
                    record T%1$d(String name, LocalDate day, int count%2$s) {}
                    @Coerces(to = T%1$d.class, from = T%1$d.class)
                    record D%1$d(String name, String day, long count%3$s,
                            @Field(constant = "</script><img src=x>") String origin) {}
                    """.formatted(i, parts, parts.replace('T', 'D')));
        }
        return source.toString();
    }

    private String compile(String output, String source, String... options) throws IOException, InterruptedException {
        List<Object> arguments = new ArrayList<>(List.of(options));
        Collections.addAll(arguments, "-proc:only", "-Werror", "-d", Files.createDirectory(folder.resolve(output)));
        Collections.addAll(
                arguments, "-processorpath", Checkout.processorJar(), "-cp", Checkout.path(Checkout.allJars()));
        arguments.add(Files.writeString(folder.resolve("Types.java"), source));
        return Jdk.run("javac", arguments);
    }
}
