package dev.coax.csv;

import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import org.jspecify.annotations.Nullable;

/** Gives the cells under one header their meaning. It holds no state, and runs on any thread. */
final class RowMaker {
    private final Column[] columns;
    private final Options options;
    private final Header header;
    private final boolean isPlain;

    RowMaker(Schema<?> schema, Header header) {
        this.columns = schema.columns;
        this.options = schema.options;
        this.header = header;
        isPlain = !options.trims && !header.padsEnds && options.nullTexts.isEmpty();
    }

    char separator() {
        return header.separator;
    }

    Cells newCells() {
        return new Cells(header, options.maxRowLength);
    }

    /** Quotes make a cell empty on purpose, and its row data. */
    boolean isBlank(Cells row) {
        return row.firstFilled < 0
                && !(row.quotedCount > 0 && row.count >= header.width && (header.quotesTell(row) || header.width == 1));
    }

    /** Takes over the row's array. */
    ParsedRow row(Cells row) {
        ParsedRow.Suspect suspect = row.isSuspect()
                ? new ParsedRow.Suspect(row.filled(), row.quotedCount, row.isQuoted(row.firstFilled))
                : null;
        if (row.count < header.width) {
            return new ParsedRow(row.texts, row.numbers, row.line, row.count, row.lastFilled, -1, suspect);
        }
        int nameless = options.refusesUnknown ? nameless(row) : -1;
        boolean isKnown = isPlain && suspect == null;
        for (int i = 0; i < (isKnown ? row.doubtfulCount : columns.length); i++) {
            int position = isKnown ? row.doubtful[i] : header.positions[i];
            if (header.columnAt[position] != Schema.UNKNOWN && row.texts[position] != null) {
                row.texts[position] = meaning(columns[header.columnAt[position]], row, position);
            }
        }
        return new ParsedRow(row.texts, row.numbers, row.line, row.count, row.lastFilled, nameless, suspect);
    }

    private int nameless(Cells row) {
        for (int i = 0; i <= row.lastFilled && i < header.uses.length; i++) {
            if (header.columnAt[i] == Schema.UNKNOWN && !row.text(i).isBlank()) {
                return i;
            }
        }
        return -1;
    }

    private @Nullable String meaning(Column column, Cells row, int position) {
        String cell = row.text(position);
        if (!row.isQuoted(position)) {
            cell = options.trims || header.padsStarts ? cell.stripLeading() : cell;
            cell = options.trims || header.padsEnds ? cell.stripTrailing() : cell;
        }
        boolean isMeant = row.isQuoted(position) && header.quotesTell(row);
        boolean isText = Schema.isText(column);
        if (cell.isEmpty()) {
            boolean mustBeText = column.isRequiredText() && !column.isKey();
            return isText && (isMeant || mustBeText || !options.nullTexts.isEmpty()) ? cell : null;
        }
        if (isText || column.scalar() == Character.class) {
            return !isMeant && options.nullTexts.contains(cell) ? null : Formulas.unguard(cell);
        }
        String bare = cell.replace('\u00a0', ' ').strip();
        boolean isNull =
                bare.isEmpty() || (options.nullTexts.contains(bare) && !(isMeant && column.type() == ColumnType.TEXT));
        return isNull ? null : Formulas.unguard(cell);
    }
}
