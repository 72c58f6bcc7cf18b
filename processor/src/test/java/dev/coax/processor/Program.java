package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** A small user's program, compiled with Coax and every lint, and then run or examined. */
final class Program {
    private static final String IMPORTS = """
            import dev.coax.*; import dev.coax.runtime.*; import java.math.*; import java.time.*; import java.util.*;
            import java.util.stream.*; import org.jspecify.annotations.*;
            import static dev.coax.processor.Expect.*;
            """.replace('\n', ' ');

    private final List<JavaFileObject> files = new ArrayList<>();
    private final List<Processor> processors = new ArrayList<>(List.of(new CoaxProcessor()));
    // Several types share one file here, which only these tests have reason to do.
    private final List<String> options = new ArrayList<>(List.of("-Xlint:all,-processing,-auxiliaryclass"));
    private Compilation compilation;

    /** Types in package {@code p}. Their first line is line 1. */
    static Program of(String types) {
        return new Program().and("p.Types", types);
    }

    Program and(String className, String source) {
        int dot = className.lastIndexOf('.');
        String header = dot < 0 ? "" : "package " + className.substring(0, dot) + "; ";
        files.add(JavaFileObjects.forSourceString(className, header + IMPORTS + source));
        return this;
    }

    Program with(Processor processor) {
        processors.add(processor);
        return this;
    }

    Program option(String option) {
        options.add(option);
        return this;
    }

    /** Compiles with no warning of any kind, and runs the statements. */
    void runs(String statements) {
        warnsAndRuns(statements);
        assertThat(messages(null)).as(this::everything).isEmpty();
    }

    /** Compiles with no warnings but Coax's, runs the statements, and returns those warnings. */
    List<String> warnsAndRuns(String statements) {
        and("p.Main", "class Main { static void run() throws Exception {\n" + statements + "\n} }");
        assertThat(messages(Diagnostic.Kind.ERROR)).as(this::everything).isEmpty();
        assertThat(messages(null)).as(this::everything).allMatch(message -> message.startsWith("[COAX"));
        try {
            Method run = new Loader().loadClass("p.Main").getDeclaredMethod("run");
            run.setAccessible(true);
            run.invoke(null);
        } catch (InvocationTargetException e) {
            throw new AssertionError(e.getCause() + "\n" + everything(), e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        return messages(null);
    }

    /** Fails with exactly one error: this code, on the line that has the given text, with all these words. */
    void fails(int code, String line, String... words) {
        assertThat(errors())
                .as(this::everything)
                .singleElement()
                .asString()
                .startsWith("[COAX" + code + "] ")
                .contains(words);
        CompilationSubject.assertThat(compiled())
                .hadErrorContaining("[COAX" + code + "]")
                .inFile(files.get(0))
                .onLineContaining(line);
    }

    ClassLoader classes() {
        return new Loader();
    }

    List<String> errors() {
        return messages(Diagnostic.Kind.ERROR);
    }

    String generated(String className) {
        return text(compiled().generatedSourceFile(className).orElseThrow());
    }

    Compilation compiled() {
        if (compilation == null) {
            compilation = Compiler.javac()
                    .withProcessors(processors)
                    .withOptions(options)
                    .compile(files);
        }
        return compilation;
    }

    private List<String> messages(Diagnostic.Kind kind) {
        return compiled().diagnostics().stream()
                .filter(diagnostic -> kind == null || diagnostic.getKind() == kind)
                .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
                .toList();
    }

    private String everything() {
        StringBuilder all = new StringBuilder(compiled().diagnostics().toString());
        if (compiled().status() == Compilation.Status.SUCCESS) {
            compiled().generatedSourceFiles().forEach(file -> all.append('\n').append(text(file)));
        }
        return all.toString();
    }

    private static String text(JavaFileObject file) {
        try {
            return file.getCharContent(false).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(Program.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            Optional<JavaFileObject> file =
                    compiled().generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class");
            try (InputStream in =
                    file.orElseThrow(() -> new ClassNotFoundException(name)).openInputStream()) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
