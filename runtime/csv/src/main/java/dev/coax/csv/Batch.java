package dev.coax.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a block comes to, if it starts between two rows.
 *
 * @param lines the number of lines that were passed, which end before any fault
 * @param cell the number of the cell at fault
 */
record Batch(
        String block,
        List<ParsedRow> rows,
        int lines,
        int cell,
        @Nullable Fault fault) {
    enum Fault {
        OPEN_QUOTE,
        STRAY_QUOTE,
        TOO_LONG
    }

    static Batch parse(String block, RowMaker maker) {
        // The parser that allows spaces around quotes is slower, so it gets only the blocks that need it.
        Batch strict = parse(block, maker, false);
        return strict.fault == Fault.STRAY_QUOTE ? parse(block, maker, true) : strict;
    }

    private static Batch parse(String block, RowMaker maker, boolean allowsSpaces) {
        Cells cells = maker.newCells();
        List<ParsedRow> rows = new ArrayList<>();
        Fault fault = null;
        try {
            for (Cells row : cells.rowsOf(block, maker.separator(), allowsSpaces)) {
                if (row.hasLateQuote && !allowsSpaces) {
                    break;
                }
                if (!maker.isBlank(row)) {
                    rows.add(maker.row(row));
                }
            }
        } catch (CsvParseException e) {
            fault = faultOf(e);
        }
        int cell = fault == Fault.TOO_LONG ? cells.count : cells.count + 1;
        return new Batch(
                block, rows, cells.line - 1, cell, cells.hasLateQuote && !allowsSpaces ? Fault.STRAY_QUOTE : fault);
    }

    // FastCSV's own words count lines from the block's start, and may quote a character of a secret.
    private static Fault faultOf(CsvParseException e) {
        if (e.getCause() instanceof Error error) {
            throw error;
        } else if (e.getCause() instanceof Cells.TooLong) {
            return Fault.TOO_LONG;
        } else if (e.getCause() != null) {
            throw e;
        }
        return String.valueOf(e.getMessage()).startsWith("Unclosed") ? Fault.OPEN_QUOTE : Fault.STRAY_QUOTE;
    }

    /** The text after the lines that were passed. */
    String rest() {
        int start = 0;
        for (int passed = 0; passed < lines; start++) {
            char c = block.charAt(start);
            passed += c == '\n' || (c == '\r' && !block.startsWith("\n", start + 1)) ? 1 : 0;
        }
        return block.substring(start);
    }
}
