package dev.coax.migrate.table;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Zeroed longs that grow: in pages of the heap while the process has some to spare, and then in a {@link Spill}. Access to
 * foreign memory takes the JIT seconds to compile into all its callers, which only a long run earns back.
 */
final class Scratch implements AutoCloseable {
    private static final int PAGE_BITS = 11;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final long[][] NO_PAGES = {};

    /** All migrations of the process share a sixth of the heap. */
    private static final Semaphore SPARE_PAGES =
            new Semaphore(Math.clamp(Runtime.getRuntime().maxMemory() / 6 / PAGE / Long.BYTES, 0, Integer.MAX_VALUE));

    private final Semaphore sparePages;
    private long[][] pages = NO_PAGES;
    private long inHeap;
    private long capacity;
    private @Nullable Spill spill;

    Scratch() {
        this(SPARE_PAGES);
    }

    Scratch(Semaphore sparePages) {
        this.sparePages = sparePages;
    }

    long get(long index) {
        return index < inHeap
                ? pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE - 1)]
                : Objects.requireNonNull(spill).get(index - inHeap);
    }

    void set(long index, long value) {
        if (index < inHeap) {
            pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE - 1)] = value;
        } else {
            Objects.requireNonNull(spill).set(index - inHeap, value);
        }
    }

    /** Makes room for so many longs. What it held stays. */
    void atLeast(long count) {
        if (count > capacity) {
            grow(count);
        }
    }

    private void grow(long count) {
        while (spill == null && inHeap < count && sparePages.tryAcquire()) {
            int page = (int) (inHeap >>> PAGE_BITS);
            if (page == pages.length) {
                pages = Arrays.copyOf(pages, 2 * page + 1);
            }
            pages[page] = new long[PAGE];
            inHeap += PAGE;
        }
        if (inHeap >= count) {
            capacity = inHeap;
            return;
        }
        if (spill == null) {
            spill = new Spill();
        }
        capacity = inHeap + spill.grow(count - inHeap);
    }

    @Override
    public void close() {
        sparePages.release((int) (inHeap >>> PAGE_BITS));
        pages = NO_PAGES;
        inHeap = 0;
        capacity = 0;
        try (Spill _ = spill) {
            spill = null;
        }
    }
}
