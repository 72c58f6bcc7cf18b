package dev.coax.migrate.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.migrate.Finding;
import dev.coax.migrate.MigrationException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The failures of the latest run, as JSON Lines. It exists only if there were any. */
final class RejectsFile implements AutoCloseable {
    private static final String START = "{\"result\":";
    private static final JsonFactory JSON =
            JsonFactory.builder().rootValueSeparator("").build();

    private final Path path;
    private @Nullable JsonGenerator out;

    RejectsFile(Path path) {
        this.path = path.toAbsolutePath();
        Path folder = this.path.getParent();
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new MigrationException("Cannot write rejects to " + path + ": its folder is missing or read-only");
        }
        if (Files.exists(path) && !holdsRejects()) {
            throw new MigrationException("Cannot write rejects to " + path + ", which holds something else");
        }
    }

    /** Where the failures are, if there were any. */
    @Nullable
    Path written() {
        return out == null ? null : path;
    }

    void add(Finding finding, boolean hasSecretId) {
        if (!finding.result().isFailure()) {
            return;
        }
        JsonGenerator json = out != null ? out : open();
        json.writeStartObject();
        json.writeStringProperty("result", finding.result().name().toLowerCase(Locale.ROOT));
        json.writeStringProperty("type", finding.type());
        if (!hasSecretId) {
            json.writeStringProperty("id", finding.sourceId());
        }
        json.writeArrayPropertyStart("problems");
        finding.problems().forEach(problem -> json.writeString(problem.toString()));
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
    }

    /** The run has come to its end, so an earlier run's file is out of date. */
    void complete() {
        try {
            if (out == null) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonGenerator open() {
        try {
            // Unlike that of Files, this writer does not fail on half a surrogate pair.
            Writer writer = new OutputStreamWriter(Files.newOutputStream(path), UTF_8);
            out = JSON.createGenerator(ObjectWriteContext.empty(), writer);
            return out;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean holdsRejects() {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return START.startsWith(new String(in.readNBytes(START.length()), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (out != null) {
            out.close();
        }
    }
}
