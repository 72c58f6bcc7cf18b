package dev.coax.frameworks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the guide for MapStruct's users: types, then statements whose comments give their values. */
class GuideTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
    private static final Pattern SHOWN = Pattern.compile("(?m)^(.*);\\s+// (.*)$");

    @Test
    void everyExampleCompilesCleanlyAndGivesWhatItShows(@TempDir Path work) throws Exception {
        List<String> blocks = BLOCK.matcher(Files.readString(Path.of("../../docs/from-mapstruct.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).hasSizeGreaterThan(10);
        List<Path> sources = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i += 2) {
            sources.add(Files.writeString(
                    Files.createDirectory(work.resolve("p" + i)).resolve("Main.java"), """
                    package p%d;
                    import dev.coax.*; import java.math.*; import java.time.*; import java.util.*;
                    %s
                    public class Main { public static void run(List<String> shown) { %s } }
                    """.formatted(
                                    i,
                                    blocks.get(i),
                                    SHOWN.matcher(blocks.get(i + 1)).replaceAll("shown.add(String.valueOf($1));"))));
        }

        assertThat(compile(sources, work)).isEmpty();

        try (var loader =
                new URLClassLoader(new URL[] {work.toUri().toURL()}, getClass().getClassLoader())) {
            for (int i = 0; i < blocks.size(); i += 2) {
                List<String> shown = new ArrayList<>();
                loader.loadClass("p" + i + ".Main").getMethod("run", List.class).invoke(null, shown);
                assertThat(shown)
                        .isNotEmpty()
                        .isEqualTo(SHOWN.matcher(blocks.get(i + 1))
                                .results()
                                .map(line -> line.group(2))
                                .toList());
            }
        }
    }

    private static String compile(List<Path> sources, Path out) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            var task = javac.getTask(
                    messages,
                    files,
                    null,
                    List.of("-d", out.toString(), "-processor", "dev.coax.processor.CoaxProcessor"),
                    null,
                    files.getJavaFileObjectsFromPaths(sources));

            task.call();
        }
        return messages.toString();
    }
}
