package dev.coax.xml;

import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.xml.binding.XmlIn;
import dev.coax.xml.stax.Abort;
import dev.coax.xml.stax.Cursor;
import dev.coax.xml.stax.Place;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads a stream's messages. One that refers to a later element is held back until that has been read. */
class ElementReader<T> implements MessageReader<T> {
    /** A document that is shorter is not worth cutting into blocks. */
    private static final int LONG = 64 << 10;

    private final XmlBinding<T> binding;
    private final Options options;
    private final Selection selection;
    private final Queue<Placed<T>> held = new ArrayDeque<>();
    private Cursor cursor;
    private Finder finder;
    private XmlIn in;
    private long place;

    /** Kept while blocks may yet take over. */
    private @Nullable Surroundings surroundings;

    private @Nullable BlockReader<T> blocks;

    ElementReader(XmlBinding<T> binding, Options options, Selection selection, Input input, boolean usesAllCores) {
        this.binding = binding;
        this.options = options;
        this.selection = selection;
        this.cursor = new Cursor(input, binding.model.holdsSecrets() || selection.targetsHoldSecrets());
        this.surroundings = usesAllCores && cursor.isUtf8() ? new Surroundings() : null;
        this.in = new XmlIn(cursor, binding.model, options.refusesUnknown());
        this.finder = new Finder(cursor, selection.route(), binding);
        if (surroundings != null) {
            finder.onRoute(surroundings::enter);
        }
        if (!selection.targets().isEmpty()) {
            finder.onOther(this::readTargets);
        }
    }

    @Override
    public final @Nullable T next() throws IOException {
        if (held.isEmpty() && !Abort.unwrapping(this::advance)) {
            return null;
        }
        Placed<T> next = held.remove();
        place = next.place();
        return next.value();
    }

    @Override
    public final boolean skip() {
        return selection.targets().isEmpty() && in.forgive();
    }

    private boolean advance() throws IOException {
        if (blocks != null) {
            if (blocks.readInto(held)) {
                return true;
            }
            resume(blocks.rest());
        }
        while (finder.next()) {
            long start = cursor.place();
            held.add(new Placed<>(message(), start));
            if (surroundings != null && cursor.offsetAfterTag() > LONG) {
                blocks = new BlockReader<>(binding, options, cursor, surroundings);
            }
            if (!in.isWaiting()) {
                return true;
            }
        }
        in.finish();
        finder.explainIfNone(selection.allowsNone());
        return !held.isEmpty();
    }

    final Cursor cursor() {
        return cursor;
    }

    /** Reads the message that has just started. */
    T message() {
        return in.message(binding.codec);
    }

    private void resume(Cursor rest) {
        cursor.close();
        cursor = rest;
        finder = finder.continuedIn(rest);
        in = new XmlIn(rest, binding.model, options.refusesUnknown());
        surroundings = null;
        blocks = null;
    }

    /** Reads an element that is no message to its end, for the ids of the targets in it. */
    private void readTargets(Cursor at) {
        for (int depth = at.depth(); at.depth() >= depth; ) {
            XmlBinding<?> target = at.event().isStartElement() ? selection.targetAt(at) : null;
            if (target != null) {
                in.message(target.codec);
            } else {
                at.next();
            }
        }
    }

    @Override
    public final long line() {
        return Place.line(place);
    }

    @Override
    public final long column() {
        return Place.column(place);
    }

    @Override
    public final void close() {
        if (blocks != null) {
            blocks.stop();
        }
        cursor.close();
    }
}
