package dev.coax.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;

/** A command's standard input, output and error. Text is UTF-8 in any locale, and output that fails throws. */
public final class Streams {
    private final InputStream in;
    private final OutputStream bytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean errIsTerminal;

    public Streams(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, false);
    }

    public Streams(InputStream in, OutputStream out, OutputStream err, boolean errIsTerminal) {
        this.errIsTerminal = errIsTerminal;
        this.in = in;
        this.bytes = new Loud(out);
        this.out = new PrintWriter(bytes, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
    }

    public static Streams standard() {
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                isTerminal("/dev/stderr"));
    }

    // System.console() speaks only of input and output together, and either is often a pipe.
    private static boolean isTerminal(String stream) {
        try {
            String device = Path.of(stream).toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notADevice) {
            return false;
        }
    }

    boolean errIsTerminal() {
        return errIsTerminal;
    }

    private Streams(InputStream in, Streams outputs) {
        this.in = in;
        this.bytes = outputs.bytes;
        this.out = outputs.out;
        this.err = outputs.err;
        this.errIsTerminal = outputs.errIsTerminal;
    }

    /** The same outputs, with another standard input. */
    public Streams reading(InputStream other) {
        return new Streams(other, this);
    }

    public InputStream in() {
        return in;
    }

    /** For results. It is flushed when the command returns. */
    public PrintWriter out() {
        return out;
    }

    /** Standard output, unbuffered, for a command that does not use {@link #out()}. */
    public OutputStream bytes() {
        return bytes;
    }

    public PrintWriter err() {
        return err;
    }

    /**
     * Writes an error or a note to standard error, under the program's name. The data that it quotes cannot steer a
     * terminal, and a misplaced JDBC URL shows no password.
     */
    public void tell(String message) {
        err.println("coax: "
                + message.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\uFFFD")
                        .replaceAll("(?i)(jdbc:\\S{0,2000}?password=).*", "$1..."));
    }

    /** The reader of the output has all that it wants, as {@code head} does. */
    public static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Throws unchecked exceptions, as a {@link PrintWriter} would swallow checked ones. */
    private static final class Loud extends OutputStream {
        private final OutputStream target;

        Loud(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            try {
                target.write(bytes, from, length);
                target.flush();
            } catch (IOException e) {
                // Java gives no error number, only the system's words.
                if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                    throw new ClosedPipe();
                }
                throw new Failure("Cannot write to standard output: " + e.getMessage(), e);
            }
        }
    }
}
