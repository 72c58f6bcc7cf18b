package dev.coax.processor.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.processor.LaterWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFilesTest {
    private static final String SMALL = "@Integration interface M { int parse(String s); }";

    @TempDir
    Path folder;

    @Test
    void aUsersTextStaysText() {
        Reported report = Reported.of(folder, """
                record A(String a, String b) {}
                @Coerces(from = A.class)
                record B(String a, String b, @Field(constant = "</script><!-- %s $1 \\\\ \\" \\n \\ud800") String c) {}
                """);

        assertThat(report.read("json")).contains("constant \\\"</script><!-- %s $1 \\\\ \\\" \\u000a \\ud800\\\"");
        assertThat(report.read("html"))
                .contains("\\u003c/script>\\u003c!-- %s $1 ")
                .doesNotContain("<!--");
        assertThat(report.read("html").split("</script>", -1)).hasSize(4);
    }

    @Test
    void thePageCarriesItsLibraryAndItsLicenceAndLoadsNothing() {
        assertThat(Reported.of(folder, SMALL).read("html"))
                .contains("Copyright (c) 2012-2014 Chris Pettitt", "g.dagre=", "default-src 'none'")
                .doesNotContain("<script src", "<link", folder.toString());
    }

    @Test
    void theOrderOfDeclarationsDoesNotShow() {
        String a = "record A(int n, String m) {} @Coerces(to = A.class, from = A.class) record B(long n, int m) {}";
        String b = "@Integration interface M { C c(B b); } record C(String n, UUID m) {}";
        Reported first = Reported.of(folder.resolve("first"), a + b);
        Reported second = Reported.of(folder.resolve("second"), b + "\n" + a);

        assertThat(second.read("json")).contains("COAX101").isEqualTo(first.read("json"));
        assertThat(second.read("html")).isEqualTo(first.read("html"));
    }

    @Test
    void coversClassesThatWaitForARoundOrComeInOne() {
        Reported report = Reported.of(
                folder,
                SMALL + "@Coerces(to = Later.class) record Waits(int n, int m) {} record Early(long n, long m) {}",
                new LaterWriter(Reported.HEADER + "@Coerces(to = Early.class) record Later(int n, int m) {}"));

        assertThat(report.messages()).isEmpty();
        assertThat(report.json())
                .contains("'id': 'java.lang.String → int", "'id': 'p.Waits → p.Later", "'id': 'p.Later → p.Early");
    }

    @Test
    void namesTheClassesThatAnErrorLeftWaiting() {
        Reported report = Reported.of(
                folder,
                "@Coerces(to = Later.class) record Waits(int n, int m) {} record Early(long n, long m) {}"
                        + "@Integration interface M { LocalDate day(Instant i); }",
                new LaterWriter(Reported.HEADER + "@Coerces(to = Early.class) record Later(int n, int m) {}"));

        assertThat(report.json()).containsPattern("'unexamined': \\[[^\\]]*'p.Waits'");
    }

    @Test
    void aFolderThatCannotBeWrittenIsAnError() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "mine");

        for (String option : List.of("=" + file, "=" + file.resolve("below"), "=", "", "=a\0b")) {
            assertThat(Reported.messages(Reported.compile("-Acoax.report" + option, SMALL)))
                    .as(option)
                    .singleElement()
                    .asString()
                    .startsWith("[COAX211] Cannot write the report")
                    .contains("fix: ");
        }
        assertThat(file).hasContent("mine");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoDrafts() throws IOException {
        Path json = Files.writeString(folder.resolve("coax-report.json"), "old");
        Path obstacle = Files.createDirectory(folder.resolve("coax-report.html"));

        assertThat(Reported.of(folder, SMALL).messages())
                .singleElement()
                .asString()
                .contains("COAX211", obstacle.toString());
        assertThat(json).hasContent("old");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactlyInAnyOrder(json, obstacle);
        }
    }

    @Test
    void aNewReportReplacesTheOldUnlessNothingIsAnnotated() {
        String first = Reported.of(folder, SMALL).json();
        Reported unannotated = Reported.of(folder, "@Deprecated class Plain {}");

        assertThat(unannotated.messages()).isEmpty();
        assertThat(unannotated.json()).isEqualTo(first);
        assertThat(Reported.of(folder, SMALL.replace("parse", "read")).json())
                .contains("M.read")
                .doesNotContain("M.parse");
    }
}
