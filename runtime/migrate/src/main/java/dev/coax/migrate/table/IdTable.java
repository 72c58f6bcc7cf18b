package dev.coax.migrate.table;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Rows of longs by a text key, in little of the heap. Rows are numbered from 0 as they are added, and start as zeros. */
public final class IdTable implements AutoCloseable {
    /** What {@link #find} gives for a key with no row. */
    public static final int NONE = -1;

    private static final int MOST_ROWS = 1 << 30;
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    // Each row starts with its packed key, and then its hash above the next row of its bucket plus one.
    private static final int LINK = 1;
    private static final int COLUMNS = 2;

    private final Texts texts = new Texts();
    private final Scratch rows = new Scratch();
    private final long width;
    private final Scratch buckets = new Scratch();
    private int mask = -1;
    private int size;

    /** A table with so many columns beside the key. */
    public IdTable(int columns) {
        width = COLUMNS + (long) columns;
    }

    /** The number of rows. */
    public int size() {
        return size;
    }

    /** The row with this key, or {@link #NONE}. */
    public int find(String key) {
        return row(key, false);
    }

    /** The row with this key, which is added if there is none. */
    public int enter(String key) {
        return row(key, true);
    }

    /** The key of a row. */
    public String key(int row) {
        return texts.unpack(packedKey(row));
    }

    /** The key of a row, as {@link #texts()} packs it. */
    public long packedKey(int row) {
        return rows.get(row * width);
    }

    /** Holds the keys, and any text that a column should. */
    public Texts texts() {
        return texts;
    }

    /** The value of a cell. */
    public long get(int row, int column) {
        return rows.get(cell(row, column));
    }

    /** Sets a cell. */
    public void set(int row, int column, long value) {
        rows.set(cell(row, column), value);
    }

    /** Adds one to the first column of this key, and returns the sum. */
    public long count(String key) {
        int row = enter(key);
        set(row, 0, get(row, 0) + 1);
        return get(row, 0);
    }

    private long cell(int row, int column) {
        return row * width + COLUMNS + column;
    }

    private int row(String key, boolean adding) {
        long number = Texts.number(key);
        // Neighbouring numbers get neighbouring buckets, since they tend to come together.
        int hash = number >= 0 ? (int) number + spread(number >>> 10) : spread(hashOf(key));
        for (int row = size > 0 ? head(hash) - 1 : NONE; row != NONE; ) {
            long link = rows.get(row * width + LINK);
            if ((int) (link >>> Integer.SIZE) == hash && holds(packedKey(row), number, key)) {
                return row;
            }
            row = (int) link - 1;
        }
        return adding ? add(number >= 0 ? number : texts.keep(key.getBytes(UTF_8)), hash) : NONE;
    }

    private boolean holds(long packed, long number, String key) {
        return packed >= 0 ? packed == number : texts.matches(packed, key.getBytes(UTF_8));
    }

    private int add(long packedKey, int hash) {
        if (size > mask) {
            rehash();
        }
        int row = size++;
        rows.atLeast(size * width);
        rows.set(row * width, packedKey);
        link(row, hash);
        return row;
    }

    private void rehash() {
        if (size == MOST_ROWS) {
            throw new IllegalStateException("A migration takes at most " + MOST_ROWS + " records of one type");
        }
        mask = Math.max(256, size * 4) - 1;
        buckets.close();
        buckets.atLeast((mask + 1L) / 2);
        for (int row = 0; row < size; row++) {
            link(row, (int) (rows.get(row * width + LINK) >>> Integer.SIZE));
        }
    }

    /** The first row of a bucket, plus one. Two buckets share a long. */
    private int head(int hash) {
        return (int) (buckets.get((hash & mask) >>> 1) >>> ((hash & 1) * Integer.SIZE));
    }

    private void link(int row, int hash) {
        int next = head(hash);
        rows.set(row * width + LINK, ((long) hash << Integer.SIZE) | next);
        int pair = (hash & mask) >>> 1;
        buckets.set(pair, buckets.get(pair) ^ ((long) (next ^ (row + 1)) << ((hash & 1) * Integer.SIZE)));
    }

    // String.hashCode() collides often on pairs of numbers.
    private static long hashOf(String key) {
        long hash = 0;
        for (int i = 0; i < key.length(); i++) {
            hash = Long.rotateLeft((hash ^ key.charAt(i)) * GOLDEN, 23);
        }
        return hash;
    }

    private static int spread(long value) {
        return (int) ((value * GOLDEN) >>> 32);
    }

    @Override
    public void close() {
        texts.close();
        rows.close();
        buckets.close();
    }
}
