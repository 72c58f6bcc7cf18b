package dev.coax.spark;

import dev.coax.infer.Spread;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the files that paths stand for, by the rules of one machine, on Hadoop's file systems. */
final class JsonListing {
    private static final Logger LOG = LoggerFactory.getLogger(SparkInference.class);

    private final Configuration hadoop;
    private final CompressionCodecFactory codecs;

    record Found(Path path, long size, boolean isCompressed) {}

    JsonListing(Configuration hadoop) {
        this.hadoop = hadoop;
        this.codecs = new CompressionCodecFactory(hadoop);
    }

    /** What problems call a file: a local one by its path, and any other by its address without a password. */
    static String nameOf(Path path) {
        URI address = path.toUri();
        return isLocal(path) ? address.getPath() : path.toString().replaceFirst("//[^/]*:[^/]*@", "//");
    }

    private static boolean isLocal(Path path) {
        return "file".equals(path.toUri().getScheme());
    }

    List<Found> of(List<String> paths) {
        List<Found> found = new ArrayList<>();
        for (String text : paths) {
            Path path = new Path(text);
            try {
                FileSystem system = path.getFileSystem(hadoop);
                List<FileStatus> others = new ArrayList<>();
                int before = found.size();
                Set<Object> visited = new HashSet<>();
                for (FileStatus match : matches(system, path)) {
                    if (match.isDirectory()) {
                        add(system, match.getPath(), visited, found, others);
                    } else {
                        found.add(found(match));
                    }
                }
                if (found.size() == before) {
                    throw new FileNotFoundException("it has no .json, .jsonl or .ndjson file");
                }
                if (!others.isEmpty()) {
                    LOG.warn(
                            "Passed over {} files whose names are not those of JSON, such as {}",
                            others.size(),
                            nameOf(others.getFirst().getPath()));
                }
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read " + nameOf(path) + ": " + e.getMessage(), e);
            }
        }
        return found;
    }

    // A name may hold what a glob would take for a pattern.
    private static List<FileStatus> matches(FileSystem system, Path path) throws IOException {
        if (system.exists(path)) {
            return List.of(system.getFileStatus(path));
        }
        FileStatus[] matches = system.globStatus(path, match -> isHidden(path) || !isHidden(match));
        if (matches == null || matches.length == 0) {
            throw new FileNotFoundException("there is no such file");
        }
        return sorted(matches);
    }

    // Links are followed, but to each folder only once.
    private void add(FileSystem system, Path folder, Set<Object> visited, List<Found> found, List<FileStatus> others)
            throws IOException {
        if (!visited.add(isLocal(folder) ? new File(nameOf(folder)).getCanonicalFile() : folder)) {
            return;
        }
        for (FileStatus entry : sorted(system.listStatus(folder, path -> !isHidden(path)))) {
            if (entry.isDirectory()) {
                add(system, entry.getPath(), visited, found, others);
            } else if (isJson(entry.getPath())) {
                found.add(found(entry));
            } else if (entry.getLen() > 0) {
                others.add(entry);
            }
        }
    }

    private boolean isJson(Path file) {
        CompressionCodec codec = codecs.getCodec(file);
        String name = file.getName();
        return Spread.isJson(
                codec == null ? name : CompressionCodecFactory.removeSuffix(name, codec.getDefaultExtension()));
    }

    private Found found(FileStatus file) {
        return new Found(file.getPath(), file.getLen(), codecs.getCodec(file.getPath()) != null);
    }

    private static boolean isHidden(Path path) {
        return path.getName().startsWith(".");
    }

    private static List<FileStatus> sorted(FileStatus[] entries) {
        return Arrays.stream(entries).sorted().toList();
    }
}
