package dev.coax.migrate.table;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** Rows of longs by a text key, outside the heap. Rows are numbered from 0 as they are added, and start as zeros. */
public final class IdTable implements AutoCloseable {
    /** What {@link #find} gives for a key with no row. */
    public static final int NONE = -1;

    private static final int MOST_ROWS = 1 << 30;
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    // Each row starts with its packed key, the next row of its bucket plus one, and its hash.
    private static final int NEXT = 8;
    private static final int HASH = 12;
    private static final int COLUMNS = 16;

    private final Texts texts = new Texts();
    private final Scratch rows = new Scratch();
    private final long width;
    private Scratch buckets = new Scratch();
    private int mask = -1;
    private int size;

    /** A table with so many columns beside the key. */
    public IdTable(int columns) {
        width = COLUMNS + (long) columns * Long.BYTES;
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
        return rows.memory().get(JAVA_LONG, row * width);
    }

    /** Holds the keys, and any text that a column should. */
    public Texts texts() {
        return texts;
    }

    /** The value of a cell. */
    public long get(int row, int column) {
        return rows.memory().get(JAVA_LONG, cell(row, column));
    }

    /** Sets a cell. */
    public void set(int row, int column, long value) {
        rows.memory().set(JAVA_LONG, cell(row, column), value);
    }

    /** Adds one to the first column of this key, and returns the sum. */
    public long count(String key) {
        int row = enter(key);
        set(row, 0, get(row, 0) + 1);
        return get(row, 0);
    }

    private long cell(int row, int column) {
        return row * width + COLUMNS + (long) column * Long.BYTES;
    }

    private int row(String key, boolean adding) {
        long number = Texts.number(key);
        // Neighbouring numbers get neighbouring buckets, since they tend to come together.
        int hash = number >= 0 ? (int) number + spread(number >>> 10) : spread(hashOf(key));
        if (size > 0) {
            MemorySegment memory = rows.memory();
            int row = buckets.memory().getAtIndex(JAVA_INT, hash & mask) - 1;
            for (; row != NONE; row = memory.get(JAVA_INT, row * width + NEXT) - 1) {
                if (memory.get(JAVA_INT, row * width + HASH) == hash && holds(packedKey(row), number, key)) {
                    return row;
                }
            }
        }
        return adding ? add(number >= 0 ? number : texts.keep(key.getBytes(UTF_8)), hash) : NONE;
    }

    private boolean holds(long packed, long number, String key) {
        return packed >= 0 ? packed == number : Arrays.equals(texts.bytes(packed), key.getBytes(UTF_8));
    }

    private int add(long packedKey, int hash) {
        if (size > mask) {
            rehash();
        }
        int row = size++;
        MemorySegment memory = rows.atLeast(size * width);
        memory.set(JAVA_LONG, row * width, packedKey);
        memory.set(JAVA_INT, row * width + HASH, hash);
        link(row, hash);
        return row;
    }

    private void rehash() {
        if (size == MOST_ROWS) {
            throw new IllegalStateException("A migration takes at most " + MOST_ROWS + " records of one type");
        }
        mask = Math.max(256, size * 4) - 1;
        buckets.close();
        buckets = new Scratch();
        buckets.atLeast((mask + 1L) * Integer.BYTES);
        for (int row = 0; row < size; row++) {
            link(row, rows.memory().get(JAVA_INT, row * width + HASH));
        }
    }

    private void link(int row, int hash) {
        MemorySegment heads = buckets.memory();
        rows.memory().set(JAVA_INT, row * width + NEXT, heads.getAtIndex(JAVA_INT, hash & mask));
        heads.setAtIndex(JAVA_INT, hash & mask, row + 1);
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
