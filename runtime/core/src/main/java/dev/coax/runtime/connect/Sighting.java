package dev.coax.runtime.connect;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** That an object stands for a record. One of these serves both {@link Places} and {@link LiveObjects}. */
final class Sighting extends WeakReference<Object> {
    final Place place;
    final @Nullable Stamp stamp;

    Sighting(Object object, Place place, @Nullable Stamp stamp) {
        super(object);
        this.place = place;
        this.stamp = stamp;
    }
}
