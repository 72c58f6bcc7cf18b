package dev.coax.xml.stax;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.fasterxml.aalto.in.Utf8Scanner;
import com.fasterxml.aalto.in.XmlScanner;
import dev.coax.files.spi.Input;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The events of one document. Malformed input, or input past a limit, is an {@link Abort} that names its place. */
public final class Cursor implements AutoCloseable {
    private static final Pattern ATTRIBUTE_DEFAULT = Pattern.compile("<!ATTLIST[^<>\"']*+[\"']");

    private static final String MISENCODED =
            "The text is not in the encoding that the XML declaration names, or UTF-8 if it names none";

    private record Prefix(String text, int depth) {}

    private final List<Prefix> prefixes = new ArrayList<>();
    private final Set<String> everyPrefix = new HashSet<>();
    private final Input input;
    private final boolean holdsSecrets;
    private final Meter meter;
    private final Events events;
    private final XmlScanner scanner;
    private @Nullable Runnable listener;
    private boolean knowsInstances;
    private long origin = Place.OF_PIECE;

    /** Starts before the first event. If the input holds secrets, a fault quotes nothing of it. */
    public Cursor(Input input, boolean holdsSecrets) {
        this(input, null, holdsSecrets);
    }

    /** Starts on an input whose bytes may be at hand, which is faster. */
    public Cursor(Input input, byte @Nullable [] document, boolean holdsSecrets) {
        this.input = input;
        this.holdsSecrets = holdsSecrets;
        this.meter = new Meter(input.bytes());
        try {
            this.scanner =
                    document == null || document.length > Limits.SIZE ? Scanners.of(meter) : Scanners.of(document);
        } catch (XMLStreamException e) {
            throw malformed(e, Place.of(1, 1));
        }
        this.events = new Events(scanner);
    }

    /** Gives places in the whole document, of which the input is a {@linkplain Place#OF_PIECE piece}. */
    public void resumeAt(long place) {
        origin = place;
    }

    public Input input() {
        return input;
    }

    /** The current event, to be asked for names and attributes. Only this cursor moves it, or asks it for text. */
    public XMLStreamReader event() {
        return events;
    }

    /** Runs the listener after each event, in place of the one that this returns. */
    public @Nullable Runnable listen(@Nullable Runnable newListener) {
        Runnable old = listener;
        listener = newListener;
        return old;
    }

    /** How many elements are open, with one that has just started and without one that has just ended. */
    public int depth() {
        return scanner.getDepth();
    }

    /** The namespaces that are in scope, by prefix. */
    public Map<String, String> namespaces() {
        Map<String, String> all = new TreeMap<>();
        for (Prefix prefix : prefixes) {
            all.put(prefix.text, scanner.getNamespaceURI(prefix.text));
        }
        all.values().removeIf(Objects::isNull);
        return all;
    }

    /** The name of the current tag, with its prefix. */
    public String spelling() {
        return scanner.getName().getPrefixedName();
    }

    /** The {@link Place} where the current event starts. */
    public long place() {
        Location start = scanner.getStartLocation();
        return place(start.getLineNumber(), start.getColumnNumber());
    }

    /** The {@link Place} that follows the current tag. */
    public long placeAfterTag() {
        return place(scanner.getCurrentLineNr(), scanner.getCurrentColumnNr() + 1);
    }

    private long place(int line, int column) {
        return origin == Place.OF_PIECE ? Place.of(line, column) : Place.inDocument(Place.of(line, column), origin);
    }

    public boolean isUtf8() {
        return scanner instanceof Utf8Scanner
                && scanner.getConfig().getActualEncoding().equals("UTF-8");
    }

    /** How many bytes of UTF-8 there are to the end of the current tag. */
    public long offsetAfterTag() {
        try {
            return scanner.getEndingByteOffset();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    /** The bytes of UTF-8 after the current tag that have already been taken from the input's stream. */
    public byte[] bytesAfterTag() {
        return meter.since(offsetAfterTag());
    }

    /** Moves to the next event, and gives its kind. */
    public int next() {
        int kind;
        try {
            meter.restart();
            kind = events.next();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
        return arrived(kind);
    }

    private int arrived(int kind) {
        if (kind > CHARACTERS || scanner.getDepth() > Limits.DEPTH) {
            checkUnusual(kind);
        }
        if (kind == START_ELEMENT && scanner.getNsCount() > 0) {
            notePrefixes();
        }
        if (listener != null) {
            listener.run();
        }
        return kind;
    }

    // Aalto tells what a prefix means, but not which prefixes there are.
    private void notePrefixes() {
        while (!prefixes.isEmpty() && prefixes.getLast().depth >= depth()) {
            prefixes.removeLast();
        }
        for (int i = 0; i < events.getNamespaceCount(); i++) {
            prefixes.add(new Prefix(events.getNamespacePrefix(i), depth()));
            if (everyPrefix.add(events.getNamespacePrefix(i)) && everyPrefix.size() > Limits.PREFIXES) {
                throw fault("There are more than " + Limits.PREFIXES + " different namespace prefixes");
            }
            knowsInstances |= events.getNamespaceURI(i).equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
        }
    }

    /** Whether the current tag may have attributes such as {@code xsi:nil}. Most documents never declare them. */
    public boolean mayHaveInstanceAttributes() {
        return knowsInstances && scanner.getAttrCount() > 0;
    }

    private void checkUnusual(int kind) {
        if (kind == ENTITY_REFERENCE) {
            String name = holdsSecrets ? "An entity" : "The entity &" + scanner.getName() + ";";
            throw fault(name + " is not one of XML's own five, and no DTD is read; write the character itself");
        }
        if (kind == DTD && ATTRIBUTE_DEFAULT.matcher(text()).find()) {
            throw fault("The DOCTYPE gives attributes default values, but no DTD is read");
        }
        if (depth() > Limits.DEPTH) {
            throw fault(Limits.TOO_DEEP);
        }
    }

    /** Moves to the start of the next element, unless the open one or the document ends first. */
    public boolean nextChild() {
        while (true) {
            int kind = next();
            if (kind == START_ELEMENT || kind == END_ELEMENT || kind == END_DOCUMENT) {
                return kind == START_ELEMENT;
            }
        }
    }

    /** The text of the current event. */
    public String text() {
        try {
            return scanner.getText();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    /** Whether the current event is text other than space. */
    public boolean isAtWords() {
        try {
            int kind = events.getEventType();
            return (kind == CHARACTERS || kind == CDATA) && !scanner.isTextWhitespace();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    /** From a start tag, all the text up to the next tag, to which this moves. */
    public String textToTag() {
        if (listener != null || depth() == 1) {
            return restOfText("", next());
        }
        String text;
        try {
            meter.restart();
            text = events.passText();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
        return events.isEndElement() ? text : restOfText(text, arrived(events.getEventType()));
    }

    private String restOfText(String start, int current) {
        StringBuilder all = new StringBuilder(start);
        for (int kind = current; kind != START_ELEMENT && kind != END_ELEMENT; kind = next()) {
            if (kind == CHARACTERS || kind == CDATA) {
                all.append(text());
            }
            if (all.length() > Limits.SIZE) {
                throw fault(Limits.TOO_LONG);
            }
        }
        return all.toString();
    }

    /** Moves to the end of the element that was open at this depth, unless it has ended. */
    public void leave(int depth) {
        while (depth() >= depth) {
            next();
        }
    }

    /** Reads what follows the root element. */
    public void finish() {
        while (events.getEventType() != END_DOCUMENT) {
            next();
        }
    }

    /** The failure of the whole input, at the current event. */
    public Abort fault(String sentence) {
        return fault(place(), sentence);
    }

    /** The failure of the whole input, at a {@link Place}. */
    public Abort fault(long place, String sentence) {
        return new Abort(input.fault(Place.line(place), Place.column(place), sentence));
    }

    private Abort malformed(XMLStreamException e) {
        return malformed(e, place(scanner.getCurrentLineNr(), Math.max(1, scanner.getCurrentColumnNr())));
    }

    private Abort malformed(XMLStreamException e, long place) {
        IOException failure = meter.failure();
        return failure != null ? new Abort(failure) : fault(place, explain(e));
    }

    // Aalto has one class for all that is malformed, so only its words tell the causes apart.
    private String explain(XMLStreamException e) {
        String words = Objects.toString(e.getMessage(), "").lines().findFirst().orElse("");
        String lower = words.toLowerCase(Locale.ROOT);
        if (meter.isExceeded()) {
            return Limits.TOO_LONG;
        }
        if (lower.contains("unexpected eof") || lower.contains("end-of-input") || lower.contains("end of input")) {
            return "The document is empty or cut off";
        }
        if (lower.contains("code " + (int) Scanners.UNDECODABLE)) {
            return MISENCODED;
        }
        String cause = lower.contains("utf-8") || e.getCause() instanceof CharConversionException
                ? MISENCODED
                : "The XML is malformed";
        return holdsSecrets ? cause : cause + ": " + words;
    }

    /** Gives the parser's buffers back for reuse, and leaves the input open. */
    @Override
    public void close() {
        try {
            events.close();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }
}
