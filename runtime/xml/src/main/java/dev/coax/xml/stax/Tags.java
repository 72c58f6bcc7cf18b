package dev.coax.xml.stax;

import com.fasterxml.aalto.out.Utf8XmlWriter;
import com.fasterxml.aalto.out.WName;
import com.fasterxml.aalto.out.WriterConfig;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * Writes UTF-8 through the layer of Aalto below its StAX writer, which takes names that are already encoded. The caller
 * declares the namespaces and pairs the tags.
 */
public final class Tags {
    private static final WriterConfig CONFIG = new WriterConfig();
    private static final Utf8XmlWriter NAMES = writer(OutputStream.nullOutputStream());
    private static final int LONGEST_ESCAPE = "&quot;".length();

    private Utf8XmlWriter writer;
    private @Nullable Exception refusal;
    private boolean isTagOpen;

    /** The name of an element or attribute, encoded once. */
    public record Name(WName encoded) {
        /** The name, which must be one that XML allows. */
        public static Name of(String prefix, String local) {
            try {
                return new Name(prefix.isEmpty() ? NAMES.constructName(local) : NAMES.constructName(prefix, local));
            } catch (XMLStreamException e) {
                throw new IllegalArgumentException('"' + local + "\" is not an XML name", e);
            }
        }

        /** The attribute that declares the prefix. */
        public static Name declaring(String prefix) {
            return prefix.isEmpty() ? of("", "xmlns") : of("xmlns", prefix);
        }
    }

    public Tags(OutputStream out) {
        this.writer = writer(out);
    }

    private static Utf8XmlWriter writer(OutputStream out) {
        return new Utf8XmlWriter(CONFIG.createNonShared(), out);
    }

    /** Whether the text may have an {@link #objection} that writing it would not show by {@link #isSpoilt}. */
    public static boolean isDoubtful(String text) {
        int length = text.length();
        return length > Limits.SIZE / LONGEST_ESCAPE
                || (length > 0 && Character.isHighSurrogate(text.charAt(length - 1)));
    }

    /** Why the text cannot be written so that it reads back, worded to follow it; or {@code null} if it can. */
    public static @Nullable String objection(String text) {
        int length = text.length();
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c < ' ' || c >= Character.MIN_SURROGATE) {
                int point = text.codePointAt(i);
                if (!isAllowed(point)) {
                    return String.format(Locale.ROOT, "holds U+%04X, which XML cannot hold", point);
                }
                i += Character.charCount(point) - 1;
            }
        }
        return length > Limits.SIZE / LONGEST_ESCAPE
                        && text.chars().mapToLong(Tags::mostBytes).sum() > Limits.SIZE
                ? "would take more than " + (Limits.SIZE >> 20) + " MiB"
                : null;
    }

    private static boolean isAllowed(int c) {
        return c == '\t' || c == '\n' || c == '\r' || (c >= 0xE000 && c != 0xFFFE && c != 0xFFFF);
    }

    private static int mostBytes(int c) {
        boolean isEscaped = c < ' ' || "<>&\"']".indexOf(c) >= 0 || (c >= 0x7F && c < 0xA0);
        return isEscaped ? LONGEST_ESCAPE : c < 0x80 ? 1 : c < 0x800 ? 2 : 3;
    }

    public void declaration() {
        raw("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    }

    /** Starts a tag, which takes attributes until anything else is written. */
    public void start(Name name) {
        try {
            closeTag();
            writer.writeStartTagStart(name.encoded);
            isTagOpen = true;
        } catch (IOException | XMLStreamException e) {
            throw failed(e);
        }
    }

    public void attribute(Name name, String value) {
        try {
            writer.writeAttribute(name.encoded, value);
        } catch (IOException | XMLStreamException e) {
            spoil(value, e);
        }
    }

    public void text(String text) {
        try {
            closeTag();
            writer.writeCharacters(text);
        } catch (IOException | XMLStreamException e) {
            spoil(text, e);
        }
    }

    /** Writes a whole element. */
    public void element(Name name, String text) {
        try {
            closeTag();
            writer.writeStartTagStart(name.encoded);
            writer.writeStartTagEnd();
            writer.writeCharacters(text);
            writer.writeEndTag(name.encoded);
        } catch (IOException | XMLStreamException e) {
            spoil(text, e);
        }
    }

    public void end(Name name) {
        try {
            if (isTagOpen) {
                isTagOpen = false;
                writer.writeStartTagEmptyEnd();
            } else {
                writer.writeEndTag(name.encoded);
            }
        } catch (IOException | XMLStreamException e) {
            throw failed(e);
        }
    }

    /** Writes markup or space as it is. */
    public void raw(String markup) {
        try {
            closeTag();
            writer.writeRaw(markup, 0, markup.length());
        } catch (IOException | XMLStreamException e) {
            throw failed(e);
        }
    }

    /** Whether a text has held a character that XML cannot. Nothing reaches the output after that. */
    public boolean isSpoilt() {
        return refusal != null;
    }

    // Aalto looks at each character anyway, so nothing else need do so first.
    private void spoil(String text, Exception e) {
        if (objection(text) == null) {
            throw failed(e);
        }
        refusal = e;
        writer = writer(OutputStream.nullOutputStream());
    }

    /** Passes on all that has been written. */
    public void flush() {
        if (refusal != null) {
            throw failed(refusal);
        }
        try {
            writer.flush();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Flushes the output, and leaves it open. */
    public void finish() {
        flush();
        try {
            writer.close(false);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private void closeTag() throws IOException, XMLStreamException {
        if (isTagOpen) {
            isTagOpen = false;
            writer.writeStartTagEnd();
        }
    }

    private static Abort failed(Exception e) {
        return new Abort(e instanceof IOException failure ? failure : new IOException(e));
    }
}
