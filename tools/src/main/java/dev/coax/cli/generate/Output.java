package dev.coax.cli.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.coax.cli.generate.java.SourceFile;
import dev.coax.cli.io.Failure;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes source files, having first checked them all against what is there. */
final class Output {
    private static final int SHOWN = 5;

    private Output() {}

    /** Writes those that are new or, if forced, different, and returns how many that was. */
    static int write(List<SourceFile> files, Path root, boolean force) {
        var pending = new ArrayList<SourceFile>();
        var conflicts = new ArrayList<Path>();
        var path = root;
        try {
            for (var file : files) {
                path = file.under(root);
                if (Files.isDirectory(path)) {
                    throw new Failure(path + " is a folder. Nothing was written.");
                }
                if (!Files.exists(path, NOFOLLOW_LINKS)) {
                    pending.add(file);
                } else if (!Files.exists(path) || !Arrays.equals(Files.readAllBytes(path), bytes(file))) {
                    pending.add(file);
                    conflicts.add(path);
                }
            }
            if (!force && !conflicts.isEmpty()) {
                throw refusal(conflicts);
            }
            for (var file : pending) {
                path = file.under(root);
                Files.createDirectories(path.getParent());
                if (force) {
                    // Replaces a link, and not the file that it leads to.
                    Files.deleteIfExists(path);
                }
                Files.write(path, bytes(file), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            throw new Failure("Cannot write " + path + ": " + reason(e), e);
        }
        return pending.size();
    }

    private static @Nullable String reason(IOException e) {
        return switch (e) {
            case AccessDeniedException _ -> "permission is denied";
            case FileAlreadyExistsException there -> there.getFile() + " is in the way";
            default -> e.getMessage();
        };
    }

    private static byte[] bytes(SourceFile file) {
        return file.text().getBytes(UTF_8);
    }

    private static Failure refusal(List<Path> conflicts) {
        var shown = conflicts.stream().limit(SHOWN).map(it -> "\n  " + it).collect(Collectors.joining());
        var more = conflicts.size() > SHOWN ? "\n  and " + (conflicts.size() - SHOWN) + " more" : "";
        return new Failure("Nothing was written, since it would overwrite:" + shown + more
                + "\nGive another --package or --out, or --force to overwrite.");
    }
}
