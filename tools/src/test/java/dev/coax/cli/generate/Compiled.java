package dev.coax.cli.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Generated code, compiled with Coax's processor and every lint, and loaded. */
public record Compiled(ClassLoader loader) {
    /** Compiles all the sources under a folder into that folder, and fails on any warning. */
    public static Compiled of(Path folder) {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (var manager = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8);
                var walk = Files.walk(folder)) {
            var sources = walk.filter(it -> it.toString().endsWith(".java")).toList();
            var classes = Files.createTempDirectory(folder, "classes");
            var options = List.of("-Xlint:all,-processing", "-Werror", "-proc:full", "-d", classes.toString());
            boolean isCompiled = compiler.getTask(
                            null, manager, diagnostics, options, null, manager.getJavaFileObjectsFromPaths(sources))
                    .call();
            assertThat(diagnostics.getDiagnostics()).isEmpty();
            assertThat(isCompiled).isTrue();
            return new Compiled(
                    new URLClassLoader(new URL[] {classes.toUri().toURL()}, Compiled.class.getClassLoader()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A class, by its qualified name. */
    public Class<?> type(String name) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(name + " was not generated", e);
        }
    }
}
