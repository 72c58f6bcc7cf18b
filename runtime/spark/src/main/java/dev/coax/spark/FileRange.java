package dev.coax.spark;

import dev.coax.infer.Spread;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.internal.SQLConf;

/** A stretch of a file, on its way to a task. It is no record, since a job may use Kryo, which cannot read those. */
final class FileRange implements Serializable {
    private static final long serialVersionUID = 1;

    private final int file;
    private final String address;
    private final boolean isCompressed;
    private final long start;
    private final long end;

    private FileRange(int file, JsonListing.Found found, long start, long end) {
        this.file = file;
        this.address = found.path().toUri().toString();
        this.isCompressed = found.isCompressed();
        this.start = start;
        this.end = end;
    }

    /** Cuts large files and packs small ones into shares of the size that Spark would choose, keeping their order. */
    static List<List<FileRange>> shares(List<JsonListing.Found> files, SQLConf settings, int cores) {
        long opening = settings.filesOpenCostInBytes();
        long total = files.stream().mapToLong(found -> found.size() + opening).sum();
        long most = Math.max(1, Math.min(settings.filesMaxPartitionBytes(), Math.max(opening, total / cores)));
        List<List<FileRange>> shares = new ArrayList<>();
        long room = 0;
        for (int file = 0; file < files.size(); file++) {
            JsonListing.Found found = files.get(file);
            long parts = found.isCompressed() ? 1 : Math.max(1, Math.ceilDiv(found.size(), most));
            long size = found.size() / parts;
            for (long part = 0; part < parts; part++) {
                if (shares.isEmpty() || size > room) {
                    shares.add(new ArrayList<>());
                    room = most;
                }
                long end = part == parts - 1 ? Long.MAX_VALUE : (part + 1) * size;
                shares.getLast().add(new FileRange(file, found, part * size, end));
                room -= size + opening;
            }
        }
        return shares;
    }

    /** This range, for a task to read. */
    Spread.Range in(Configuration hadoop) {
        Path path = new Path(URI.create(address));
        return new Opened(file, JsonListing.nameOf(path), start, end, path, isCompressed, hadoop);
    }

    private record Opened(
            int file, String name, long start, long end, Path path, boolean isCompressed, Configuration hadoop)
            implements Spread.Range {
        @Override
        public InputStream openAt(long offset) throws IOException {
            CompressionCodec codec = isCompressed ? new CompressionCodecFactory(hadoop).getCodec(path) : null;
            FSDataInputStream raw = path.getFileSystem(hadoop).open(path);
            try {
                if (offset > 0) {
                    raw.seek(offset);
                }
                // Coax unpacks gzip itself, and tells of damage that Hadoop passes over.
                return new Killable(codec == null || codec instanceof GzipCodec ? raw : codec.createInputStream(raw));
            } catch (IOException | RuntimeException e) {
                raw.close();
                throw e;
            }
        }
    }

    /** Spark only marks a task that it cancels. */
    private static final class Killable extends FilterInputStream {
        private final TaskContext task = TaskContext.get();

        Killable(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (task.isInterrupted()) {
                throw new InterruptedIOException("the task was cancelled");
            }
            return in.read(into, offset, length);
        }
    }
}
