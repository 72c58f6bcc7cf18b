package dev.coax.infer.count;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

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

    /** Tidies, coarsens the widest of the large parts while that leaves too much, and returns how many paths are left. */
    final long bound(Limits limits) {
        while (true) {
            tidy(limits);
            List<Part> large = new ArrayList<>();
            long size = size(limits.largePart(), large);
            if (size <= limits.size() || large.isEmpty()) {
                return size;
            }
            // Of equally wide ones, an owner comes before its parts.
            Collections.max(
                            large.reversed(),
                            Comparator.comparingInt(part -> part.parts().size()))
                    .coarsen();
        }
    }

    /** Returns the size, and lists the parts of at least the given size that can be coarsened. */
    private long size(long least, List<Part> large) {
        long size = ownSize();
        for (Part part : parts()) {
            size += part.size(least, large);
        }
        if (size >= least && branches()) {
            large.add(this);
        }
        return size;
    }
}
