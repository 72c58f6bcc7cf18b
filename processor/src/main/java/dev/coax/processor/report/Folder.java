package dev.coax.processor.report;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** Where a report goes. A reader of its files sees the old or the new, and never a part. */
final class Folder {
    private final Path path;
    private final String stem;

    private Folder(Path path, String stem) {
        this.path = path;
        this.stem = stem;
    }

    static Folder of(String option, Filer filer) throws IOException {
        if (option.isBlank()) {
            throw new IOException("the option names no folder");
        }
        return new Folder(Path.of(option), compilesTests(filer) ? "coax-test-report" : "coax-report");
    }

    // Builds pass one set of options to both compilations, and the tests' must not replace the main report.
    private static boolean compilesTests(Filer filer) {
        try {
            String probe = filer.getResource(StandardLocation.CLASS_OUTPUT, "", "coax-report")
                    .toUri()
                    .toString();
            return probe.endsWith("/test-classes/coax-report") || probe.endsWith("/test/coax-report");
        } catch (IOException | IllegalArgumentException e) {
            // This compiler does not say where a file that does not exist would be.
            return false;
        }
    }

    void replace(String json, String page) throws IOException {
        Files.createDirectories(path);
        // Files.createTempFile would make the report readable by its owner alone.
        String draft = "." + stem + "-" + UUID.randomUUID();
        Path jsonDraft = path.resolve(draft + ".json");
        Path pageDraft = path.resolve(draft + ".html");
        try {
            Files.writeString(jsonDraft, json);
            Files.writeString(pageDraft, page);
            Files.move(pageDraft, path.resolve(stem + ".html"), StandardCopyOption.ATOMIC_MOVE);
            Files.move(jsonDraft, path.resolve(stem + ".json"), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(jsonDraft);
            Files.deleteIfExists(pageDraft);
        }
    }

    /** What went wrong, in words. Some exceptions say it only by their class. */
    static String reasonOf(Exception e) {
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is not a folder";
        }
        if (e instanceof FileSystemException failure) {
            String file = failure.getOtherFile();
            return (file == null ? "" : file + ": ")
                    + Objects.requireNonNullElse(
                            failure.getReason(), Words.kindOf(e).replace(" exception", ""));
        }
        return Objects.requireNonNullElse(e.getMessage(), e.toString());
    }
}
