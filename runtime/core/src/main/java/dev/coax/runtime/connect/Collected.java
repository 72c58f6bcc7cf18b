package dev.coax.runtime.connect;

import java.lang.ref.WeakReference;

/** Notices garbage collections. */
final class Collected {
    private WeakReference<Object> untilCollection = new WeakReference<>(new Object());

    /** Whether there has been one since this last said so. */
    boolean again() {
        if (!untilCollection.refersTo(null)) {
            return false;
        }
        untilCollection = new WeakReference<>(new Object());
        return true;
    }
}
