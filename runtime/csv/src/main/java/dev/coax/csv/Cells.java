package dev.coax.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one row after another from FastCSV. It makes strings only of the cells that are wanted. */
final class Cells extends CsvCallbackHandler<Cells> {
    private static final int BUFFER = 16 * 1024;

    private final @Nullable Labels labels;
    private final int maxLength;
    private final int[] uses;
    private final int numberCount;
    private boolean[] quoted;
    private int length;
    private boolean keepsAll;

    /** The wanted cells, in a new array for each row, except those among the numbers. */
    @Nullable
    String[] texts = {};

    /** The cells that are {@link Digits}, at the indexes that {@link Header#uses} gives. */
    long[] numbers = {};

    /** The indexes of the wanted cells that may mean other than they say: empty ones, and any after a space or guard. */
    final int[] doubtful;

    int doubtfulCount;

    /** The line on which the row starts, counting from the start of the parser's input. */
    int line;

    int count;
    int quotedCount;

    /** The indexes of the first and last cells with more than spaces, or -1. */
    int firstFilled;

    int lastFilled;

    /** Whether a quote follows spaces at the start of a cell, where FastCSV's strict parser takes it for text. */
    boolean hasLateQuote;

    /** Stops the parser at a row that is too long. */
    static final class TooLong extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** For the wanted cells of the rows under a header, or else for whole rows. */
    Cells(@Nullable Header header, int maxLength) {
        this.labels = header == null ? null : header.labels;
        this.maxLength = maxLength;
        uses = header == null ? new int[0] : header.uses;
        numberCount = header == null ? 0 : header.numberCount;
        quoted = new boolean[header == null ? 16 : uses.length];
        doubtful = new int[uses.length];
    }

    /** This, once for each row of the text. */
    Iterable<Cells> rowsOf(String text, char separator, boolean allowsSpaces) {
        CsvReader.CsvReaderBuilder parser = parser(separator, allowsSpaces);
        // FastCSV copies a whole string, but takes a reader's text through a buffer that stays in the cache.
        return text.length() <= BUFFER
                ? parser.build(this, text)
                : parser.maxBufferSize(text.length() + BUFFER).build(this, Reader.of(text));
    }

    private static CsvReader.CsvReaderBuilder parser(char separator, boolean allowsSpaces) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(allowsSpaces)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    /** The first row of the text, or {@code null} if its quotes are broken. */
    static @Nullable Cells of(String text, char separator) {
        try {
            return parser(separator, text.indexOf('"') >= 0).ofSingleCsvRecord(new Cells(null, text.length()), text);
        } catch (CsvParseException _) {
            return null;
        }
    }

    String text(int index) {
        return Objects.requireNonNull(texts[index]);
    }

    boolean isQuoted(int index) {
        return quoted[index];
    }

    /** Whether the row starts as a header or totals might. If so, {@link #filled} has its cells. */
    boolean isSuspect() {
        return keepsAll;
    }

    /** The cells with more than spaces, as far as the header goes, of a whole or suspect row. */
    List<String> filled() {
        return Arrays.stream(texts, firstFilled, Math.max(firstFilled, Math.min(lastFilled + 1, texts.length)))
                .filter(text -> !text.isBlank())
                .toList();
    }

    @Override
    protected void beginRecord(long startingLineNumber) {
        line = (int) startingLineNumber;
        count = 0;
        quotedCount = 0;
        length = -1;
        firstFilled = -1;
        lastFilled = -1;
        hasLateQuote = false;
        keepsAll = labels == null;
        doubtfulCount = 0;
        texts = new String[quoted.length];
        numbers = numberCount == 0 ? numbers : new long[numberCount];
    }

    @Override
    protected void addField(char[] buffer, int offset, int size, boolean isQuoted) {
        int index = count++;
        length += size + 1;
        if (length > maxLength) {
            throw new TooLong();
        }
        quotedCount += isQuoted ? 1 : 0;
        int use = index < uses.length ? uses[index] : Header.UNREAD;
        long number = use >= 0 && !keepsAll ? Digits.of(buffer, offset, size) : Digits.NONE;
        if (number == Digits.NONE) {
            addText(index, use, buffer, offset, size, isQuoted);
        } else {
            numbers[use] = number;
            lastFilled = index;
            firstFilled = firstFilled < 0 ? index : firstFilled;
        }
    }

    private void addText(int index, int use, char[] buffer, int offset, int size, boolean isQuoted) {
        char first = size > 0 ? buffer[offset] : ' ';
        if (first > ' ' || !isBlank(buffer, offset, size, isQuoted)) {
            lastFilled = index;
            if (firstFilled < 0) {
                firstFilled = index;
                keepsAll = labels == null
                        || (index < uses.length
                                && labels.mayHold(first, size)
                                && labels.holds(new String(buffer, offset, size)));
            }
        }
        if (use != Header.UNREAD || (keepsAll && hasRoom(index))) {
            texts[index] = size == 0 ? "" : new String(buffer, offset, size);
            quoted[index] = isQuoted;
            if ((first <= '\'' || first > '~') && use != Header.UNREAD) {
                doubtful[doubtfulCount++] = index;
            }
        }
    }

    private boolean hasRoom(int index) {
        if (index == texts.length && labels == null) {
            texts = Arrays.copyOf(texts, index * 2);
            quoted = Arrays.copyOf(quoted, index * 2);
        }
        return index < texts.length;
    }

    // A NUL is no space: a crash can leave a run of them in place of a file's last rows.
    private boolean isBlank(char[] buffer, int offset, int size, boolean isQuoted) {
        boolean hasNul = false;
        for (int i = offset; i < offset + size; i++) {
            if (buffer[i] > ' ') {
                hasLateQuote |= buffer[i] == '"' && !isQuoted;
                return false;
            }
            hasNul |= buffer[i] == 0;
        }
        return !hasNul;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return count;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int size) {
        throw new IllegalStateException("Comments are off");
    }

    @Override
    protected void setEmpty() {}

    @Override
    protected Cells buildRecord() {
        return this;
    }
}
