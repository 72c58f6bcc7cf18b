package dev.coax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.cli.io.Failure;
import dev.coax.cli.io.Inputs;
import dev.coax.cli.io.Streams;
import dev.coax.files.WholeFile;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that sends a result to a file, as a mixin. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, whole or not at all, instead of standard output.")
    @Nullable
    Path output;

    interface Text {
        void writeTo(Writer out) throws IOException;
    }

    Optional<Path> file() {
        return Optional.ofNullable(output).filter(path -> !Inputs.isStandard(path));
    }

    /** Refuses a file that is an input or cannot be made, before any time goes into reading. */
    void check(Inputs inputs) {
        file().ifPresent(file -> {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || Files.isDirectory(file)) {
                throw new Failure("Cannot write " + file + ": it is a folder");
            }
            if (!Files.isDirectory(folder)) {
                throw new Failure("Cannot write " + file + ": there is no folder " + folder);
            }
            if (Files.isRegularFile(file) && inputs.include(file)) {
                throw new Failure("Will not write over " + file + ", which is one of the inputs. Choose another file.");
            }
        });
    }

    void writeText(Streams streams, Text text) {
        write(streams, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            text.writeTo(out);
            out.flush();
        });
    }

    void write(Streams streams, WholeFile.Content content) {
        Optional<Path> file = file();
        if (file.isPresent()) {
            WholeFile.write(file.get(), content);
            return;
        }
        try {
            OutputStream out = new BufferedOutputStream(streams.bytes());
            content.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
