package dev.coax.warehouse.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rows of values, packed into pages of {@link Words}. As objects, a million records would take several times the heap, and the
 * collector would copy each.
 */
final class Rows {
    /** A full page is 4 MB with its header, which fills whole regions of the heap, so that the collector never moves it. */
    private static final int FULL_PAGE = (1 << 20) - 8;

    private static final int CACHE_LINE = 16;
    /** How many cache lines of a row are fetched. */
    private static final int LINES = 3;

    /** Room for any cell would otherwise be allocated for each single row. */
    private static final ThreadLocal<int[]> SCRATCH = ThreadLocal.withInitial(() -> new int[2 * Words.LONGEST_TEXT]);

    private final int width;
    private final List<Object> objects = new ArrayList<>();
    /** By page: the list that has its objects. */
    private final List<List<Object>> objectsByPage = new ArrayList<>();
    /** By row: its page in the high half, and its start in the low one. */
    private long[] addresses;

    private int[][] pages = {};
    private int[] page = {};
    private int size;
    private int used;
    private int start;
    private int next;

    Rows(int width) {
        this(width, 0);
    }

    Rows(int width, int expected) {
        this.width = width;
        addresses = new long[expected];
    }

    /** One row by itself, which takes no more memory than it needs. */
    static Row single(@Nullable Object[] cells) {
        Rows rows = new Rows(cells.length);
        rows.page = SCRATCH.get();
        rows.begin();
        for (Object cell : cells) {
            rows.add(cell);
        }
        return new Row(Arrays.copyOfRange(rows.page, rows.start, rows.used), 0, rows.objects);
    }

    int size() {
        return size;
    }

    /** Starts a row, whose cells are then added in order. */
    int begin() {
        if (size == addresses.length) {
            addresses = Arrays.copyOf(addresses, size + size / 2 + 8);
        }
        start = used;
        addresses[size++] = (long) (pages.length - 1) << Integer.SIZE | start;
        reserve(width + 1);
        used += width + 1;
        page[start] = width + 1;
        next = 0;
        return size - 1;
    }

    void add(@Nullable Object value) {
        reserve(Words.LONGEST_TEXT);
        int head = Words.write(value, page, used);
        used += Words.count(head);
        if (Words.form(head) == Words.OBJECT) {
            page[used++] = objects.size();
            objects.add(Objects.requireNonNull(value));
        }
        end(Words.form(head));
    }

    /** Adds a cell of another row. */
    void copy(Row other, int cell) {
        if (other.isObject(cell)) {
            add(other.get(cell));
            return;
        }
        reserve(other.length(cell));
        other.copyWords(cell, page, used);
        used += other.length(cell);
        end(other.form(cell));
    }

    private void end(int form) {
        page[start + ++next] = Words.head(form, used - start);
    }

    private void reserve(int words) {
        if (used + words > page.length) {
            turnPage(words);
        }
    }

    /** Moves the last row to a new page. */
    private void turnPage(int words) {
        used -= start;
        int[] fresh = new int[Math.max(2 * (used + words), Math.min(2 * page.length, FULL_PAGE))];
        System.arraycopy(page, start, fresh, 0, used);
        page = fresh;
        start = 0;
        addresses[size - 1] = (long) pages.length << Integer.SIZE;
        addPage(page, objects);
    }

    private void addPage(int[] words, List<Object> itsObjects) {
        pages = Arrays.copyOf(pages, pages.length + 1);
        pages[pages.length - 1] = words;
        objectsByPage.add(itsObjects);
    }

    /** Takes over all of other rows. Nothing else may be added afterwards. */
    void append(Rows other) {
        addresses = size + other.size > addresses.length ? Arrays.copyOf(addresses, size + other.size) : addresses;
        for (int row = 0; row < other.size; row++) {
            addresses[size++] = other.addresses[row] + ((long) pages.length << Integer.SIZE);
        }
        for (int i = 0; i < other.pages.length; i++) {
            addPage(other.pages[i], other.objectsByPage.get(i));
        }
    }

    Row row(int row) {
        int index = (int) (addresses[row] >>> Integer.SIZE);
        return new Row(pages[index], (int) addresses[row], objectsByPage.get(index));
    }

    /**
     * Brings these rows into the cache. A tight loop waits for many misses at once, where the work on the rows would wait for each
     * in turn.
     *
     * @return a number to keep, so that the compiler keeps the reads
     */
    int fetch(int[] rows, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += (int) addresses[rows[i]];
        }
        for (int line = 0; line < LINES * CACHE_LINE; line += CACHE_LINE) {
            for (int i = from; i < to; i++) {
                long address = addresses[rows[i]];
                int[] words = pages[(int) (address >>> Integer.SIZE)];
                sum += words[Math.min((int) address + line, words.length - 1)];
            }
        }
        return sum;
    }

    boolean has(int row, int cell) {
        return row(row).has(cell);
    }

    @Nullable
    Object get(int row, int cell) {
        return row(row).get(cell);
    }

    Object require(int row, int cell) {
        return row(row).require(cell);
    }

    boolean same(int row, int cell, Rows other, int otherRow, int otherCell) {
        return row(row).same(cell, other.row(otherRow), otherCell);
    }

    boolean same(int left, int right, int cell) {
        return same(left, cell, this, right, cell);
    }

    int compare(int left, int right, int cell) {
        return row(left).compare(row(right), cell);
    }
}
