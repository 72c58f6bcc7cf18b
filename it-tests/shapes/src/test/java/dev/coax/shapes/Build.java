package dev.coax.shapes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** One run of javac over a user's sources, with Coax and other tools' processors in a given order. */
final class Build {
    static final String COAX = "dev.coax.processor.CoaxProcessor";
    static final String LOMBOK = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
    static final String AUTO_VALUE = "com.google.auto.value.processor.AutoValueProcessor";
    static final String IMMUTABLES = "org.immutables.processor.ProxyProcessor";

    private static final String IMPORTS = """
            import dev.coax.*; import java.math.*; import java.time.*; import java.util.*;
            import org.jspecify.annotations.*; import dev.coax.shapes.proto.*; import dev.coax.shapes.xml.*;
            import org.openapitools.jackson.nullable.JsonNullable; import static dev.coax.shapes.Expect.*;
            """.replace('\n', ' ');

    private final Path folder;
    private final List<String> processors;
    private final List<Path> sources = new ArrayList<>();
    private final List<Path> jars = new ArrayList<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    private Build(List<String> processors) throws IOException {
        this.folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "builds")), "build");
        this.processors = processors;
    }

    static Build with(String... processors) {
        try {
            return new Build(List.of(processors));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Types in package {@code p}, for Coax alone. */
    static Build of(String types) {
        return with(COAX).source("p.Types", types);
    }

    Build source(String className, String text) {
        Path file = folder.resolve("src").resolve(className.replace('.', '/') + ".java");
        String header = "package " + className.substring(0, className.lastIndexOf('.')) + "; ";
        try {
            Files.createDirectories(file.getParent());
            sources.add(Files.writeString(file, header + IMPORTS + text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    Build using(Path jar) {
        jars.add(jar);
        return this;
    }

    /** Compiles and packs the classes. */
    Path jar() {
        assertThat(compile()).as(this::everything).isTrue();
        Path jar = folder.resolve("library.jar");
        java.util.spi.ToolProvider tool =
                java.util.spi.ToolProvider.findFirst("jar").orElseThrow();
        assertThat(tool.run(
                        System.out,
                        System.err,
                        "cf",
                        jar.toString(),
                        "-C",
                        classes().toString(),
                        "."))
                .isZero();
        return jar;
    }

    /** Compiles with no warning from Coax or about its code, and runs the statements. */
    void runs(String statements) {
        assertThat(warnsAndRuns(statements)).as(this::everything).isEmpty();
    }

    /** Compiles, runs the statements, and returns the warnings from Coax or about its code. */
    List<String> warnsAndRuns(String statements) {
        source("p.Main", "public class Main { public static void run() throws Exception {\n" + statements + "\n} }");
        assertThat(compile()).as(this::everything).isTrue();
        try {
            List<URL> path = new ArrayList<>(List.of(classes().toUri().toURL()));
            for (Path jar : jars) {
                path.add(jar.toUri().toURL());
            }
            try (URLClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), Build.class.getClassLoader())) {
                loader.loadClass("p.Main").getMethod("run").invoke(null);
            }
        } catch (InvocationTargetException e) {
            throw new AssertionError(e.getCause() + "\n" + everything(), e.getCause());
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        return diagnostics.getDiagnostics().stream()
                .filter(d -> text(d).startsWith("[COAX")
                        || (d.getSource() != null && isCoaxOutput(d.getSource().getName())))
                .map(Build::text)
                .toList();
    }

    /** Fails to compile, and returns the errors, which must all be Coax's. */
    List<String> errors() {
        assertThat(compile()).as(this::everything).isFalse();
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
                .map(Build::text)
                .toList();
        assertThat(errors).as(this::everything).allMatch(error -> error.startsWith("[COAX"));
        return errors;
    }

    /** Fails with exactly one error, which has this code and these words. */
    void fails(int code, String... words) {
        assertThat(errors())
                .singleElement()
                .asString()
                .startsWith("[COAX" + code + "]")
                .contains(words);
    }

    /** The text of all that Coax wrote. */
    String generated() {
        try (Stream<Path> files = Files.walk(classes())) {
            StringBuilder all = new StringBuilder();
            for (Path file :
                    files.filter(f -> isCoaxOutput(f.toString())).sorted().toList()) {
                all.append(Files.readString(file));
            }
            return all.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean compile() {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringBuilder classPath = new StringBuilder(System.getProperty("java.class.path"));
        jars.forEach(jar -> classPath.append(File.pathSeparator).append(jar));
        List<String> options = List.of(
                "-g",
                "-Xlint:all,-processing,-auxiliaryclass,-classfile,-path",
                "-d",
                classes().toString(),
                "-cp",
                classPath.toString(),
                "-processor",
                String.join(",", processors));
        Locale locale = Locale.getDefault();
        // In the tests' Turkish locale, AutoValue writes "int" with no dot on its i.
        Locale.setDefault(processors.contains(AUTO_VALUE) ? Locale.ROOT : locale);
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            Files.createDirectories(classes());
            return javac.getTask(null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Locale.setDefault(locale);
        }
    }

    private Path classes() {
        return folder.resolve("classes");
    }

    private String everything() {
        return diagnostics.getDiagnostics() + "\n" + generated();
    }

    private static boolean isCoaxOutput(String file) {
        return file.endsWith("Impl.java") || file.endsWith("Coercions.java");
    }

    private static String text(Diagnostic<?> diagnostic) {
        return diagnostic.getMessage(Locale.ROOT);
    }
}
