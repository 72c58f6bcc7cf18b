package dev.coax.csv;

import dev.coax.files.spi.Input;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows under a header that hold data. It passes over a repeated header, and refuses those of the wrong shape. */
final class DataRows {
    private final Schema<?> schema;
    private final Options options;
    private final Input input;
    private final Header header;
    private final ParsedRows rows;
    private @Nullable ParsedRow ahead;
    private int length;
    private long lengthLine;
    private long line;
    private @Nullable ParsedRow misshapen;

    DataRows(Schema<?> schema, Input input, Header header, ParsedRows rows) {
        this.schema = schema;
        this.options = schema.options;
        this.input = input;
        this.header = header;
        this.rows = rows;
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
     * The next row of data, or {@code null} at the end.
     *
     * @param isAdding whether more rows are to follow the last
     */
    @Nullable
    ParsedRow next(boolean isAdding) throws IOException {
        misshapen = null;
        ParsedRow row = ahead != null ? ahead : rows.next();
        for (ahead = null; row != null; row = rows.next()) {
            line = rows.lineOf(row);
            ParsedRow.Suspect suspect = row.suspect();
            if (suspect != null && options.hasHeader && repeatsHeader(suspect)) {
                continue;
            }
            if (suspect != null && looksLikeTotals(suspect)) {
                ahead = rows.next();
                if (ahead == null) {
                    checkTotals(isAdding);
                    return null;
                }
            }
            String fault = shapeFault(row);
            if (fault != null) {
                misshapen = row;
                throw input.fault(line, 0, fault);
            }
            return row;
        }
        return null;
    }

    /** Whether the last failure was that of a row with too many or too few cells, which the others do not share. */
    boolean skip() throws IOException {
        if (misshapen == null) {
            return false;
        }
        if (misshapen.count() >= header.width) {
            // Where only an empty last cell tells two rows apart, it may be the earlier one that is wrong.
            return misshapen.lastFilled() >= header.names.size();
        }
        // A short last row shows that the file is cut off.
        ahead = ahead != null ? ahead : rows.next();
        return ahead != null;
    }

    private @Nullable String shapeFault(ParsedRow row) {
        if (row.count() < header.width) {
            return unlike(row, expected()) + ": cells are left out, or the file is cut off";
        }
        if (row.lastFilled() >= header.names.size()) {
            return unlike(row, expected()) + ": a cell that holds the separator needs quotes"
                    + (header.names.size() == 1 ? ", or else give separator(...)" : "");
        }
        // An empty last cell would otherwise hide that a stray separator has moved the others along.
        if (length == 0) {
            length = row.count();
            lengthLine = line;
        } else if (row.count() != length) {
            return unlike(row, "line " + lengthLine + " has " + length) + ": one has a separator too many";
        }
        return row.nameless() < 0 ? null : "No property reads column " + (row.nameless() + 1) + ", which has no name";
    }

    private String expected() {
        return (options.hasHeader ? "the header" : schema.binding.layout().message()) + " has " + header.width;
    }

    private static String unlike(ParsedRow row, String other) {
        return "The row has " + row.count() + (row.count() == 1 ? " cell" : " cells") + ", but " + other;
    }

    private boolean repeatsHeader(ParsedRow.Suspect row) {
        List<String> filled = row.filled();
        if (!header.labels.areNames(filled, false)) {
            return false;
        }
        boolean inOrder = header.labels.areNames(filled, true);
        if (inOrder && schema.isTyped) {
            return true;
        }
        if (row.quotedCount() > header.quotedCount) {
            return false;
        }
        throw input.fault(
                line,
                0,
                inOrder
                        ? "The row repeats the header, but could be data: remove it, or put its cells in quotes"
                        : "The row repeats the header in another order: split the file here");
    }

    private boolean looksLikeTotals(ParsedRow.Suspect row) {
        return !Objects.equals(options.skipsTotals, false)
                && !(row.startsQuoted() && !header.quotesAll)
                && Labels.areTotals(row.filled());
    }

    private void checkTotals(boolean isAdding) {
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
    }
}
