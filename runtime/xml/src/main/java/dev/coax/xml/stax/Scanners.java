package dev.coax.xml.stax;

import com.fasterxml.aalto.in.ByteSourceBootstrapper;
import com.fasterxml.aalto.in.CharSourceBootstrapper;
import com.fasterxml.aalto.in.ReaderConfig;
import com.fasterxml.aalto.in.ReaderScanner;
import com.fasterxml.aalto.in.XmlScanner;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import javax.xml.stream.XMLStreamException;

/** Starts Aalto on a document, so that bytes which are not of its encoding are an error. */
final class Scanners {
    /** What such bytes are decoded as. XML does not allow it, so Aalto refuses it in its very place. */
    static final char UNDECODABLE = '\uFFFF';

    /** Aalto has no code that reads a DTD or an external entity. */
    private static final ReaderConfig CONFIG = new ReaderConfig();

    private Scanners() {}

    static XmlScanner of(byte[] document) throws XMLStreamException {
        XmlScanner scanner = ByteSourceBootstrapper.construct(config(), document, 0, document.length)
                .bootstrap();
        return checked(scanner, document, InputStream.nullInputStream());
    }

    static XmlScanner of(Meter bytes) throws XMLStreamException {
        XmlScanner scanner = ByteSourceBootstrapper.construct(config(), bytes).bootstrap();
        return checked(scanner, bytes.head(), bytes);
    }

    // For all but UTF-8, UTF-32, Latin-1 and ASCII, Aalto takes a decoder that gives U+FFFD for bad bytes.
    private static XmlScanner checked(XmlScanner scanner, byte[] head, InputStream rest) throws XMLStreamException {
        String declared = scanner.getConfig().getActualEncoding();
        if (!(scanner instanceof ReaderScanner) || declared.startsWith("UTF-32")) {
            return scanner;
        }
        Charset charset =
                declared.equals("UTF-16") && head[0] == '<' ? StandardCharsets.UTF_16LE : Charset.forName(declared);
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(UNDECODABLE));
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), rest);
        return CharSourceBootstrapper.construct(config(), new InputStreamReader(all, decoder))
                .bootstrap();
    }

    private static ReaderConfig config() {
        return CONFIG.createNonShared(null, null, null);
    }
}
