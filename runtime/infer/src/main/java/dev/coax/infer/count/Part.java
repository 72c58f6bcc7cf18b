package dev.coax.infer.count;

import java.util.Collection;

/** A node of a tally. */
abstract class Part {
    /** Coarsens whatever is past the limits, here and below, and returns the weight of what has been seen. */
    abstract long tidy(Limits limits);

    /** The parts directly below this one. */
    abstract Collection<? extends Part> parts();

    /** Whether the parts directly below this one can still be merged. */
    boolean branches() {
        return false;
    }

    /** Merges them. */
    void coarsen() {}

    /** How many paths this part holds by itself. */
    int ownSize() {
        return 0;
    }

    /** Tidies, coarsens further if that leaves too much, and returns how many paths are left. */
    final long bound(Limits limits) {
        tidy(limits);
        long size = size();
        while (size > limits.size()) {
            Part hub = hub(size);
            if (!hub.branches()) {
                break;
            }
            hub.coarsen();
            tidy(limits);
            size = size();
        }
        return size;
    }

    private long size() {
        long size = ownSize();
        for (Part part : parts()) {
            size += part.size();
        }
        return size;
    }

    /** The first part, on the way down, whose size is spread over several that can merge. */
    private Part hub(long size) {
        Part largest = null;
        long most = 0;
        for (Part part : parts()) {
            long own = part.size();
            if (own > most) {
                largest = part;
                most = own;
            }
        }
        return largest == null || (branches() && most <= size / 2) ? this : largest.hub(most);
    }
}
