package dev.coax.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles with the Coax processor, against this module's dependencies. */
final class Javac {
    private Javac() {}

    /** The errors and warnings. Classes and generated sources go to {@code out}. */
    static List<Diagnostic<? extends JavaFileObject>> compile(
            List<? extends JavaFileObject> sources, List<Path> more, Path out) throws IOException {
        if (sources.isEmpty()) {
            return List.of();
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            List<JavaFileObject> all = new ArrayList<>(sources);
            files.getJavaFileObjectsFromPaths(more).forEach(all::add);
            List<String> options = List.of(
                    "-d",
                    Files.createDirectories(out).toString(),
                    "-processor",
                    "dev.coax.processor.CoaxProcessor",
                    "-parameters",
                    "-Xlint:all,-processing,-path");
            javac.getTask(null, files, diagnostics, options, null, all).call();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                .toList();
    }
}
