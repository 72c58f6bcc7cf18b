package dev.coax.processor.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.coax.processor.CoaxProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/** A small program that has been compiled with a report. Its JSON is examined as a diff shows it, by lines. */
record Reported(Compilation compilation, Path folder) {
    static final String HEADER = """
            package p; import dev.coax.*; import dev.coax.runtime.*; import java.math.*; import java.time.*;
            import java.util.*; import org.jspecify.annotations.*;
            """;

    static Reported of(Path folder, String types, Processor... others) {
        return new Reported(compile("-Acoax.report=" + folder, types, others), folder);
    }

    static Compilation compile(String option, String types, Processor... others) {
        return Compiler.javac()
                .withProcessors(Stream.concat(Stream.of(new CoaxProcessor()), Stream.of(others))
                        .toList())
                .withOptions(option)
                .compile(JavaFileObjects.forSourceString("p.Types", HEADER + types));
    }

    static List<String> messages(Compilation compilation) {
        return compilation.diagnostics().stream()
                .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
                .toList();
    }

    List<String> messages() {
        return messages(compilation);
    }

    String read(String extension) {
        try {
            return Files.readString(folder.resolve("coax-report." + extension));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The JSON with single quotes, which need no escaping in a test. */
    String json() {
        return read("json").replace('"', '\'');
    }

    /** The one diagnostic, system or conversion whose first value starts with this. */
    String entry(String start) {
        List<String> found = Stream.of(json().split("\n    [{}],?(?=\n)"))
                .filter(entry -> entry.replaceFirst("^\\s*'(id|code)': '", "").startsWith(start))
                .toList();
        assertThat(found).as(this::json).hasSize(1);
        return found.get(0);
    }

    /** The lines of a conversion that are about a property. */
    String property(String conversion, String name) {
        List<String> lines = entry(conversion)
                .lines()
                .filter(line -> line.contains("{'property': '" + name + "'"))
                .toList();
        assertThat(lines).as(this::json).isNotEmpty();
        return String.join("\n", lines);
    }
}
