package dev.coax.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.coax.files.spi.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows under a header that hold data. It passes over blank rows, and refuses those of the wrong shape. */
final class DataRows {
    private static final int PARSER_SLACK = 32 * 1024;
    private static final String SPACE_AT_QUOTE = "a space stands outside its quotes, which trim() allows";

    private final Schema<?> schema;
    private final Options options;
    private final Input input;
    private final Header header;
    private final int linesBefore;
    private final Cells row;
    private final Iterator<Cells> parser;
    private boolean isAhead;
    private int length;
    private long lengthLine;
    private long line;

    DataRows(Schema<?> schema, Input input, Text text, Header header, int linesBefore) throws IOException {
        this.schema = schema;
        this.options = schema.options;
        this.input = input;
        this.header = header;
        this.linesBefore = linesBefore;
        boolean[] wanted = header.wanted;
        if (options.refusesUnknown) {
            wanted = new boolean[wanted.length];
            Arrays.fill(wanted, true);
        }
        row = new Cells(header, wanted, options.maxRowLength);
        CsvReader.CsvReaderBuilder settings = Cells.parser(header.separator, header.isSpaced || options.trims)
                .maxBufferSize(options.maxRowLength + PARSER_SLACK);
        // Given a string, FastCSV spares the buffers that would cost more than a small file's rows.
        String rest = text.rest();
        parser = (rest != null ? settings.build(row, rest) : settings.build(row, text)).iterator();
    }

    /** The line on which the last row of data starts. */
    long line() {
        return line;
    }

    /** The number of cells that the rows have. */
    int length() {
        return length > 0 ? length : header.names.size();
    }

    /**
     * Gives the next row of data to {@code cells}, or returns false at the end.
     *
     * @param isAdding whether more rows are to follow the last
     */
    boolean next(CellsIn cells, boolean isAdding) throws IOException {
        while (isAhead || advance()) {
            isAhead = false;
            line = linesBefore + row.line;
            if (row.isSuspect() && options.hasHeader && repeatsHeader()) {
                continue;
            }
            boolean mayBeTotals = row.isSuspect() && looksLikeTotals();
            String fault = shapeFault();
            if (fault == null) {
                cells.take(row, line);
            }
            if (mayBeTotals) {
                isAhead = advance();
                if (!isAhead) {
                    return endAtTotals(isAdding);
                }
            }
            if (fault != null) {
                throw input.fault(line, 0, fault);
            }
            return true;
        }
        return false;
    }

    /** Moves to the next row that is not blank. */
    private boolean advance() throws IOException {
        try {
            while (parser.hasNext()) {
                parser.next();
                // Quotes make a cell empty on purpose.
                if (row.firstFilled >= 0
                        || (row.quotedCount > 0
                                && row.count >= header.width
                                && (header.quotesTell(row) || header.width == 1))) {
                    return true;
                }
            }
            return false;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw input.fault(linesBefore + row.line, row.count + 1, Text.undecodable(options.charset));
            }
            throw Objects.requireNonNull(e.getCause());
        } catch (CsvParseException e) {
            throw malformed(e);
        }
    }

    // FastCSV's own words count lines from the header, and may quote a character of a secret.
    private RuntimeException malformed(CsvParseException e) {
        Throwable cause = e.getCause();
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause instanceof RuntimeException other && !(cause instanceof Cells.TooLong)) {
            return other;
        }
        String words = String.valueOf(e.getMessage());
        String fault;
        if (words.startsWith("Unclosed")) {
            fault = "A quote is never closed: the file is cut off, or the quote is stray";
        } else if (words.startsWith("Unexpected")) {
            fault = "Text follows a closing quote: a quote in the cell is stray or not doubled, or " + SPACE_AT_QUOTE;
        } else {
            fault = options.tooLong() + ". A quote may be left open";
        }
        return input.fault(linesBefore + row.line, cause == null ? row.count + 1 : row.count, fault);
    }

    private @Nullable String shapeFault() {
        if (row.hasLateQuote) {
            return "A cell starts with a space and a quote: perhaps " + SPACE_AT_QUOTE;
        }
        if (row.count < header.width) {
            return unlike(expected()) + ": cells are left out, or the file is cut off";
        }
        if (row.lastFilled >= header.names.size()) {
            return unlike(expected()) + ": a cell that holds the separator needs quotes"
                    + (header.names.size() == 1 ? ", or else give separator(...)" : "");
        }
        // An empty last cell would otherwise hide that a stray separator has moved the others along.
        if (length == 0) {
            length = row.count;
            lengthLine = line;
        } else if (row.count != length) {
            return unlike("line " + lengthLine + " has " + length) + ": one has a separator too many";
        }
        return options.refusesUnknown ? namelessFault() : null;
    }

    private @Nullable String namelessFault() {
        for (int i = 0; i <= row.lastFilled; i++) {
            if (!header.wanted[i] && !row.text(i).isBlank()) {
                return "No property reads column " + (i + 1) + ", which has no name";
            }
        }
        return null;
    }

    private String expected() {
        return (options.hasHeader ? "the header" : schema.binding.layout().message()) + " has " + header.width;
    }

    private String unlike(String other) {
        return "The row has " + row.count + (row.count == 1 ? " cell" : " cells") + ", but " + other;
    }

    private boolean repeatsHeader() {
        List<String> filled = row.filled();
        if (!header.labels.areNames(filled, false)) {
            return false;
        }
        boolean inOrder = header.labels.areNames(filled, true);
        if (inOrder && schema.isTyped) {
            return true;
        }
        if (row.quotedCount > header.quotedCount) {
            return false;
        }
        throw input.fault(
                line,
                0,
                inOrder
                        ? "The row repeats the header, but could be data: remove it, or put its cells in quotes"
                        : "The row repeats the header in another order: split the file here");
    }

    private boolean looksLikeTotals() {
        return !Objects.equals(options.skipsTotals, false)
                && !(row.isQuoted(row.firstFilled) && !header.quotesAll)
                && Labels.areTotals(row.filled());
    }

    private boolean endAtTotals(boolean isAdding) {
        if (isAdding) {
            throw input.fault(
                    line, 0, "Rows cannot be added below totals. If this row is data, give skipTotals(false)");
        }
        if (options.skipsTotals == null) {
            throw input.fault(
                    line,
                    0,
                    "The last row looks like totals: give skipTotals(true), or skipTotals(false) if it is data");
        }
        return false;
    }
}
