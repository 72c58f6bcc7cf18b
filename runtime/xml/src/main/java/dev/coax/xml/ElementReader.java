package dev.coax.xml;

import dev.coax.files.spi.MessageReader;
import dev.coax.xml.binding.XmlIn;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads a stream's messages. One that refers to a later element is held back until that has been read. */
final class ElementReader<T> implements MessageReader<T> {
    private record Placed<T>(T message, long place) {}

    private final XmlBinding<T> binding;
    private final Cursor cursor;
    private final Finder finder;
    private final XmlIn in;
    private final boolean allowsNone;
    private final Queue<Placed<T>> held = new ArrayDeque<>();
    private long place;

    ElementReader(XmlBinding<T> binding, Cursor cursor, Route route, Options options, boolean allowsNone) {
        this.binding = binding;
        this.cursor = cursor;
        this.finder = new Finder(cursor, route, binding.element);
        this.in = new XmlIn(cursor, binding.model, options.refusesUnknown());
        this.allowsNone = allowsNone;
    }

    @Override
    public @Nullable T next() throws IOException {
        if (held.isEmpty() && !Abort.unwrapping(this::advance)) {
            return null;
        }
        Placed<T> next = held.remove();
        place = next.place;
        return next.message;
    }

    private boolean advance() {
        while (finder.next()) {
            long start = cursor.place();
            held.add(new Placed<>(in.message(binding.codec), start));
            if (!in.isWaiting()) {
                return true;
            }
        }
        in.finish();
        finder.explainIfNone(allowsNone);
        return false;
    }

    @Override
    public long line() {
        return Cursor.line(place);
    }

    @Override
    public long column() {
        return Cursor.column(place);
    }

    @Override
    public void close() {
        cursor.close();
    }
}
