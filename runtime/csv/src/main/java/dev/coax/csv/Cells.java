package dev.coax.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one row after another from FastCSV. It makes strings only of the cells that are wanted. */
final class Cells extends CsvCallbackHandler<Cells> {
    private final @Nullable Header header;
    private final int maxLength;
    private final boolean[] wanted;
    private String[] texts;
    private boolean[] quoted;
    private long length;
    private boolean keepsAll;

    /** The line on which the row starts, counting from the start of the parser's input. */
    long line;

    int count;
    int quotedCount;

    /** The indexes of the first and last cells with more than spaces, or -1. */
    int firstFilled;

    int lastFilled;

    /** Whether every separator has a space or a quote after it. */
    boolean isSpaced;

    /** Whether a quote follows spaces at the start of a cell, where FastCSV's strict parser takes it for text. */
    boolean hasLateQuote;

    /** Stops the parser at a row that is too long. */
    static final class TooLong extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** For these cells of the rows under a header, or else for whole rows. */
    Cells(@Nullable Header header, boolean[] wanted, int maxLength) {
        this.header = header;
        this.maxLength = maxLength;
        this.wanted = wanted;
        texts = new String[header == null ? 16 : wanted.length];
        quoted = new boolean[texts.length];
    }

    /** A parser's settings. The lenient parser, which is slower, allows spaces around quotes. */
    static CsvReader.CsvReaderBuilder parser(char separator, boolean lenient) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(lenient)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    /** The first row of the text, or {@code null} if its quotes are broken. */
    static @Nullable Cells of(String text, char separator) {
        try {
            return parser(separator, text.indexOf('"') >= 0)
                    .ofSingleCsvRecord(new Cells(null, new boolean[0], Integer.MAX_VALUE), text);
        } catch (CsvParseException e) {
            return null;
        }
    }

    String text(int index) {
        return texts[index];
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
        line = startingLineNumber;
        count = 0;
        quotedCount = 0;
        length = -1;
        firstFilled = -1;
        lastFilled = -1;
        isSpaced = true;
        hasLateQuote = false;
        keepsAll = header == null;
    }

    @Override
    protected void addField(char[] buffer, int offset, int size, boolean isQuoted) {
        int index = count++;
        length += size + 1;
        if (length > maxLength) {
            throw new TooLong();
        }
        if (isQuoted) {
            quotedCount++;
        }
        if (size > 0) {
            char first = buffer[offset];
            isSpaced &= first == ' ' || isQuoted || index == 0;
            if (first > ' ' || hasMoreThanSpace(buffer, offset, size, isQuoted)) {
                lastFilled = index;
                if (firstFilled < 0) {
                    firstFilled = index;
                    keepsAll = header == null || (index < texts.length && header.labels.mayHold(first, size));
                }
            }
        }
        if (index >= texts.length) {
            if (header != null) {
                return;
            }
            texts = Arrays.copyOf(texts, index * 2);
            quoted = Arrays.copyOf(quoted, index * 2);
        }
        if (keepsAll || wanted[index]) {
            texts[index] = size == 0 ? "" : new String(buffer, offset, size);
            quoted[index] = isQuoted;
        }
    }

    private boolean hasMoreThanSpace(char[] buffer, int offset, int size, boolean isQuoted) {
        for (int i = offset; i < offset + size; i++) {
            if (!Character.isWhitespace(buffer[i])) {
                hasLateQuote |= buffer[i] == '"' && !isQuoted;
                return true;
            }
        }
        return false;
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
