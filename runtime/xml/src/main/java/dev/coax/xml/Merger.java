package dev.coax.xml;

import dev.coax.files.spi.Input;
import dev.coax.xml.binding.XmlIn;
import dev.coax.xml.stax.Copier;
import dev.coax.xml.stax.Cursor;
import dev.coax.xml.stax.Tags;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;

/**
 * Writes a document again with more messages. They go after its last one, which keeps their order and a schema's. Only
 * the end shows which that is, so the document is put aside and read twice.
 */
final class Merger {
    private final XmlBinding<?> binding;
    private final Route route;
    private final boolean keepsMessages;

    /** What finds the ids that the old and the new messages share. */
    private @Nullable XmlIn ids;

    /** The namespaces in scope where the new messages go. */
    private Map<String, String> around = Map.of();

    private long count;
    private int reached;
    private long lastEnd;

    Merger(XmlBinding<?> binding, Route route, boolean keepsMessages) {
        this.binding = binding;
        this.route = route;
        this.keepsMessages = keepsMessages;
    }

    Merger merge(Input existing, Input added, OutputStream out) throws IOException {
        try (SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("coax", ".xml"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            existing.bytes().transferTo(Channels.newOutputStream(copy));
            try (Cursor old = open(existing.name(), Channels.newInputStream(copy.position(0)))) {
                survey(old);
            }
            try (Cursor old = open(existing.name(), Channels.newInputStream(copy.position(0)));
                    Cursor fresh = open(added.name(), added.bytes())) {
                write(old, fresh, new Tags(out));
            }
        }
        return this;
    }

    private Cursor open(String name, InputStream bytes) {
        return new Cursor(new Input(name, bytes), binding.model.holdsSecrets());
    }

    private void survey(Cursor old) {
        Finder finder = new Finder(old, route, binding);
        if (keepsMessages && binding.model.hasIds()) {
            ids = new XmlIn(old, binding.model, false);
        }
        for (; finder.next(); count++) {
            if (ids != null) {
                ids.message(binding.codec);
            } else {
                old.leave(old.depth());
            }
        }
        finder.explainIfNone(true);
        reached = finder.reached();
        lastEnd = finder.lastEnd();
    }

    private void write(Cursor old, Cursor fresh, Tags tags) {
        tags.declaration();
        Copier copier = new Copier(old, tags);
        Finder finder = new Finder(old, route, binding);
        Runnable copy = () -> {
            if (count == 0 && old.event().isEndElement() && old.depth() + 1 == reached && old.place() == lastEnd) {
                copier.dropSpace();
                insert(fresh, reached, tags);
                tags.raw("\n");
            }
            if (old.event().isStartElement() && old.depth() == reached && finder.isOnRoute()) {
                around = scope(old);
            }
            // A message's start tag waits until it is known to be kept.
            if (!finder.isAtMessage()) {
                copier.event();
            }
        };
        old.listen(copy);
        for (long passed = 1; finder.next(); passed++) {
            old.listen(null);
            if (keepsMessages) {
                copier.element(Map.of());
            } else {
                copier.dropSpace();
                old.leave(old.depth());
            }
            if (passed == count) {
                insert(fresh, route.depth(), tags);
            }
            old.listen(copy);
        }
        tags.finish();
    }

    /** Copies what the new document holds below this depth, with the namespaces that it relies on. */
    private void insert(Cursor fresh, int depth, Tags tags) {
        Copier copier = new Copier(fresh, tags);
        XmlIn checker = ids == null ? null : ids.continuedIn(fresh);
        while (fresh.next() != XMLStreamConstants.END_DOCUMENT) {
            if (fresh.event().isStartElement() && fresh.depth() > depth) {
                Map<String, String> inherited = scope(fresh);
                inherited.entrySet().removeAll(around.entrySet());
                tags.raw("\n");
                if (checker == null || depth < route.depth()) {
                    copier.element(inherited);
                } else {
                    copier.during(inherited, () -> checker.message(binding.codec));
                }
            }
        }
    }

    private static Map<String, String> scope(Cursor cursor) {
        Map<String, String> all = new TreeMap<>(Map.of("", ""));
        all.putAll(cursor.namespaces());
        return all;
    }
}
