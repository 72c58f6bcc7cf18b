package dev.coax.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one row after another from FastCSV. It makes strings only of the cells that are wanted. */
final class Cells extends CsvCallbackHandler<Cells> {
    private static final int MOST_DIGITS = 18;

    private final @Nullable Labels labels;
    private final int maxLength;
    private final Use[] uses;
    private boolean[] quoted;
    private int length;
    private boolean keepsAll;

    /** The wanted cells, in a new array for each row: text, or the {@code Long} of plain digits. */
    @Nullable
    Object[] texts = {};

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

    /** Whether every separator has a space or a quote after it. */
    boolean isSpaced;

    /** Whether a quote follows spaces at the start of a cell, where FastCSV's strict parser takes it for text. */
    boolean hasLateQuote;

    /** What is wanted of a cell. */
    enum Use {
        NOTHING,
        TEXT,
        WHOLE_NUMBER
    }

    /** Stops the parser at a row that is too long. */
    static final class TooLong extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** For these cells of the rows under a header, or else for whole rows. */
    Cells(@Nullable Labels labels, Use[] uses, int maxLength) {
        this.labels = labels;
        this.maxLength = maxLength;
        this.uses = uses;
        quoted = new boolean[labels == null ? 16 : uses.length];
        doubtful = new int[uses.length];
    }

    static CsvReader.CsvReaderBuilder parser(char separator, boolean allowsSpaces) {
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
            return parser(separator, text.indexOf('"') >= 0)
                    .ofSingleCsvRecord(new Cells(null, new Use[0], text.length()), text);
        } catch (CsvParseException e) {
            return null;
        }
    }

    String text(int index) {
        return (String) Objects.requireNonNull(texts[index]);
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
                .map(String.class::cast)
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
        isSpaced = true;
        hasLateQuote = false;
        keepsAll = labels == null;
        doubtfulCount = 0;
        texts = new Object[quoted.length];
    }

    @Override
    protected void addField(char[] buffer, int offset, int size, boolean isQuoted) {
        int index = count++;
        length += size + 1;
        if (length > maxLength) {
            throw new TooLong();
        }
        char first = size > 0 ? buffer[offset] : ' ';
        if (isQuoted) {
            quotedCount++;
        } else if (first != ' ' && index > 0) {
            isSpaced = false;
        }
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
        Use use = index < uses.length ? uses[index] : Use.NOTHING;
        long digits = use == Use.WHOLE_NUMBER && !keepsAll ? digits(buffer, offset, size) : -1;
        if (digits >= 0) {
            texts[index] = digits;
        } else if (use != Use.NOTHING || (keepsAll && hasRoom(index))) {
            texts[index] = size == 0 ? "" : new String(buffer, offset, size);
            quoted[index] = isQuoted;
            if ((first <= '\'' || first > '~') && use != Use.NOTHING) {
                doubtful[doubtfulCount++] = index;
            }
        }
    }

    /** The tuned path for whole numbers, which makes no string; or -1. */
    private static long digits(char[] buffer, int offset, int size) {
        long value = 0;
        for (int i = offset; i < offset + size; i++) {
            int digit = buffer[i] - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return size > 0 && size <= MOST_DIGITS ? value : -1;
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
