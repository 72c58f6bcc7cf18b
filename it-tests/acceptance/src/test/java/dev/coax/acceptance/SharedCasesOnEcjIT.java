package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shared cases, each in a package of its own, give on ECJ what they give on javac. */
@Tag("shared")
class SharedCasesOnEcjIT {
    @TempDir
    Path folder;

    @Test
    void thoseThatCompileGiveTheSameBytesAndRun() throws IOException, InterruptedException {
        List<Path> sources = write(false);
        StringBuilder calls = new StringBuilder();
        for (Path entry : Folders.files(folder, "Entry.java")) {
            calls.append(entry.getParent().getFileName()).append(".Entry.run(); ");
        }
        sources.add(Folders.write(
                folder.resolve("All.java"),
                "class All { public static void main(String[] a) { " + calls + "System.out.print(\"ran\"); } }"));

        Compiler.Output javac = Compiler.JAVAC.compile(folder.resolve("javac"), sources);
        Compiler.Output ecj = Compiler.ECJ.compile(folder.resolve("ecj"), sources);

        SameBytes.assertSame(javac.generated(), ecj.generated());
        assertThat(ecj.headlines()).isEqualTo(javac.headlines());
        assertThat(Jdk.run("java", "-cp", Shop.withRuntime(ecj.folder()), "All"))
                .isEqualTo("ran");
    }

    @Test
    void thoseThatFailGiveTheSameErrors() throws IOException, InterruptedException {
        List<Path> sources = write(true);

        Compiler.Output javac = Compiler.JAVAC.compile(folder.resolve("javac"), sources);
        Compiler.Output ecj = Compiler.ECJ.compile(folder.resolve("ecj"), sources);

        assertThat(ecj.ran().failed()).doesNotContain("Internal compiler error");
        assertThat(ecj.headlines()).isNotEmpty().isEqualTo(javac.headlines());
    }

    private List<Path> write(boolean failing) throws IOException {
        // The cases' helper class is a text block in their runner.
        MatchResult check = Pattern.compile("(?s)CHECK =\\s*\"\"\"\\s*package c;(.*?)\"\"\"")
                .matcher(Files.readString(Checkout.shared("cases/Run.java")))
                .results()
                .findFirst()
                .orElseThrow();
        List<Path> sources = new ArrayList<>();
        for (Path file : Folders.files(Checkout.shared("cases"), ".case")) {
            String text = Files.readString(file);
            if (text.startsWith("// fails") == failing) {
                String name = file.getFileName().toString().replaceAll("\\W", "_");
                Path in = folder.resolve(name);
                sources.add(Folders.write(in.resolve("Case.java"), header(name) + text));
                sources.add(Folders.write(in.resolve("Check.java"), "package " + name + ";" + check.group(1)));
                if (!failing) {
                    sources.add(Folders.write(
                            in.resolve("Entry.java"),
                            "package " + name + "; public class Entry { public static void run() { Case.run(); } }"));
                }
            }
        }
        return sources;
    }

    private static String header(String name) {
        return ("package %1$s; import dev.coax.*; import dev.coax.runtime.*; import java.math.*;"
                        + " import java.time.*; import java.util.*; import java.util.stream.*; import static %1$s.Check.*; ")
                .formatted(name);
    }
}
