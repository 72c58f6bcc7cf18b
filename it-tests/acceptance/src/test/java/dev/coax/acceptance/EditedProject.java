package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.assertj.core.api.SoftAssertions;

/** The shop's build over the programs of some edits, held after each rebuild to what a clean compile generates. */
final class EditedProject {
    final Path folder;

    private final Path scratch;
    private final Path generated;
    private final List<Edit> edits;

    /** A build that must succeed, and what it printed. */
    interface Rebuild {
        String run() throws IOException, InterruptedException;
    }

    /** A project in which the tool puts the sources that it generates for billing at the given path. */
    EditedProject(Path scratch, String generated, List<Edit> edits) throws IOException {
        this.edits = edits;
        this.scratch = scratch;
        this.folder = Shop.copy(scratch.resolve("project"), false);
        this.generated = folder.resolve("billing").resolve(generated);
        addMigrations();
        for (Edit edit : edits) {
            edit.write(folder, false);
        }
    }

    // The shop itself has none. The edits only compile theirs, and so need none of the libraries that run them.
    private void addMigrations() throws IOException {
        Path pom = folder.resolve("billing/pom.xml");
        Files.writeString(pom, Files.readString(pom).replace("</dependencies>", """
                <dependency>
                  <groupId>dev.coax</groupId><artifactId>coax-migrate</artifactId><version>${coax.version}</version>
                  <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
                </dependency>
                </dependencies>"""));
        Path gradle = folder.resolve("build.gradle");
        Files.writeString(gradle, Files.readString(gradle) + """
                project(':billing') {
                    dependencies { compileOnly("dev.coax:coax-migrate:$coaxVersion") { transitive = false } }
                }
                """);
    }

    /** Makes the chosen edits to a project that has been built, and rebuilds it. */
    void assertFollows(Predicate<Edit> choice, Rebuild rebuild) throws IOException, InterruptedException {
        Map<String, String> before = Folders.sources(generated);
        List<Edit> chosen = edits.stream().filter(choice).toList();
        assertThat(chosen).isNotEmpty();
        for (Edit edit : chosen) {
            edit.write(folder, true);
        }

        String output = rebuild.run();

        Map<String, String> after = Folders.sources(generated);
        Map<String, String> clean = clean();
        SoftAssertions.assertSoftly(softly -> {
            for (Edit edit : edits) {
                softly.assertThat(of(edit, after)).as("%s", edit).isEqualTo(of(edit, clean));
            }
            for (Edit edit : chosen) {
                if (edit.warning().isEmpty()) {
                    softly.assertThat(of(edit, clean)).as("%s", edit).isNotEqualTo(of(edit, before));
                } else {
                    // Build tools print the arrow in many encodings.
                    softly.assertThat(output).containsPattern(edit.warning().replace("→", ".+"));
                }
            }
        });
    }

    private Map<String, String> clean() throws IOException, InterruptedException {
        List<Path> sources = new ArrayList<>(Folders.javaFiles(folder.resolve("ontology/src")));
        sources.addAll(Folders.javaFiles(folder.resolve("billing/src")));
        return Compiler.JAVAC
                .compile(Files.createTempDirectory(scratch, "clean"), sources)
                .generated();
    }

    private static Map<String, String> of(Edit edit, Map<String, String> sources) {
        Map<String, String> own = new TreeMap<>(sources);
        own.keySet().removeIf(path -> !path.startsWith(edit.name() + "/") || path.startsWith(edit.name() + "/model/"));
        return own;
    }
}
