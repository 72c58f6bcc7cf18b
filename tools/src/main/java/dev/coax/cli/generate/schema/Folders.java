package dev.coax.cli.generate.schema;

import dev.coax.cli.io.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides which file an address stands for: one in the folder of an input or another that is named, or none. */
final class Folders {
    /** The real path of each folder, and the way in which the user wrote it. */
    private final Map<Path, Path> folders = new LinkedHashMap<>();

    private final Map<String, Path> byId = new LinkedHashMap<>();

    /** Opens the folder of a file that the user named, and gives the file's real path. */
    Path admit(String input) {
        try {
            var file = Path.of(input).toRealPath();
            if (!Files.isRegularFile(file)) {
                throw new Failure(input + " is not a file. Name the documents themselves.");
            }
            folders.putIfAbsent(file.resolveSibling(""), Path.of(input).resolveSibling(""));
            return file;
        } catch (IOException e) {
            throw new Failure(input + ": there is no such file", e);
        }
    }

    /** Opens a folder that the user named. */
    void open(String folder) {
        try {
            folders.putIfAbsent(Path.of(folder).toRealPath(), Path.of(folder));
        } catch (IOException e) {
            throw new Failure(folder + ": there is no such folder", e);
        }
    }

    /** Notes the {@code $id} of an input, so that addresses beside that one mean files beside the input. */
    void identify(String id, Path file) {
        byId.putIfAbsent(id.replaceFirst("#$", ""), file);
    }

    /** The real path of the file at an address. Nothing outside the folders is touched, nor said to exist. */
    Path file(String address) {
        var known = byId.get(address);
        if (known != null) {
            return known;
        }
        var isLocal = address.matches("(?s)file:(/[^/\\\\]|///[^/\\\\]).*");
        List<String> candidates = new ArrayList<>(isLocal ? List.of(address) : List.of());
        byId.forEach((id, file) -> {
            var base = id.substring(0, id.lastIndexOf('/') + 1);
            if (!base.isEmpty() && address.startsWith(base)) {
                candidates.add(file.resolveSibling("").toUri() + address.substring(base.length()));
            }
        });
        return candidates.stream()
                .flatMap(candidate -> existing(candidate).stream())
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        isLocal
                                ? "names no file"
                                : "is remote (" + address + "), and Coax fetches nothing."
                                        + " Save that document beside this one, and refer to its file"));
    }

    /** What to call a file in an error. */
    String name(Path file) {
        return folders.entrySet().stream()
                .filter(folder -> file.startsWith(folder.getKey()))
                .map(folder -> folder.getValue().resolve(folder.getKey().relativize(file)))
                .findFirst()
                .orElseThrow()
                .toString();
    }

    private Optional<Path> existing(String address) {
        try {
            var file = inside(
                    Path.of(URI.create(URI.create(address.replace(" ", "%20")).toASCIIString()))
                            .normalize());
            // Links are followed only now, and may not lead out either.
            return Optional.of(inside(file.toRealPath())).filter(Files::isRegularFile);
        } catch (IOException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private Path inside(Path file) {
        if (folders.keySet().stream().noneMatch(file::startsWith)) {
            throw new Refusal("leads outside the document's folder. To allow that, name the other with --refs-in");
        }
        return file;
    }

    /** Why an address gives no file, as the end of a sentence about a {@code $ref}. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refusal(String reason) {
            super(reason);
        }
    }
}
