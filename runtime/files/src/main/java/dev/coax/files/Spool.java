package dev.coax.files;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** Numbered pieces of bytes in a temporary file, which only its owner can read and which goes when this does. */
final class Spool {
    private final FileChannel file;
    private final OutputStream out;
    private long[] ends = new long[1024];
    private int count;

    Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("coax-index", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        out = new BufferedOutputStream(Channels.newOutputStream(file), Gzip.BUFFER);
    }

    void add(byte[] head, byte[] body) throws IOException {
        if (count == ends.length) {
            ends = Arrays.copyOf(ends, count + count / 2);
        }
        out.write(head);
        out.write(body);
        ends[count] = start(count) + head.length + body.length;
        count++;
    }

    ByteBuffer get(int number) throws IOException {
        out.flush();
        ByteBuffer piece = ByteBuffer.allocate((int) (ends[number] - start(number)));
        while (piece.hasRemaining()) {
            if (file.read(piece, start(number) + piece.position()) < 0) {
                throw new EOFException("the temporary file of its index has been cut off");
            }
        }
        return piece.flip();
    }

    /** False once a thread was interrupted while it read. */
    boolean isOpen() {
        return file.isOpen();
    }

    void close() throws IOException {
        file.close();
    }

    private long start(int number) {
        return number == 0 ? 0 : ends[number - 1];
    }
}
