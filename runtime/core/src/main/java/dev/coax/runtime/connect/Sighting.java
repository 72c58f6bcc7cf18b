package dev.coax.runtime.connect;

import dev.coax.runtime.spi.Position;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * That an object stands for a record. One of these serves both {@link Places} and {@link LiveObjects}. It has the fields of
 * its place, and not the place itself, because it outlives even an object that is dropped at once, and is then all that
 * the garbage collector has to copy.
 */
final class Sighting extends WeakReference<Object> {
    final Object home;
    final String key;
    final @Nullable Stamp stamp;

    private final int generation;
    private final @Nullable String pulledFrom;
    private final @Nullable String input;
    private final long line;
    private final long column;
    private final List<Belonging> owners;

    Sighting(Object object, Place place, @Nullable Stamp stamp) {
        super(object);
        this.stamp = stamp;
        home = place.home();
        key = place.key();
        generation = place.generation();
        pulledFrom = place.pulledFrom();
        owners = place.owners();
        Position position = place.position();
        input = position == null ? null : position.input();
        line = position == null ? 0 : position.line();
        column = position == null ? 0 : position.column();
    }

    Place place() {
        Position position = input == null ? null : new Position(input, line, column);
        return new Place(home, key, generation, pulledFrom, position, owners);
    }
}
