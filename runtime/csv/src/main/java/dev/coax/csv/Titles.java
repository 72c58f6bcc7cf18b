package dev.coax.csv;

import dev.coax.files.spi.Input;
import dev.coax.runtime.convert.Problems;
import java.util.List;

/** Tells the titles above a header from data, which sorting a sheet with its header, or joining files, leaves there. */
record Titles(Schema<?> schema, Header header, RowMaker maker) {
    /** In a file of one column of text, only their number tells. */
    private static final int MOST_LIKE_DATA = 3;

    /** A line above the header. */
    record Line(int number, String text) {}

    void refuseData(List<Line> lines, Input input) {
        int allowed = header.width == 1 && !schema.isTyped ? MOST_LIKE_DATA : 0;
        for (Line line : lines) {
            if (readsAsData(line) && allowed-- == 0) {
                throw input.fault(
                        line.number,
                        0,
                        "The row is above the header, but reads as data. If it is a title, give skipLines(...)");
            }
        }
    }

    private boolean readsAsData(Line line) {
        Cells row = Cells.of(line.text, header.separator);
        if (row == null || row.count < header.width || row.firstFilled < 0) {
            return false;
        }
        int filled = row.filled().size();
        if (schema.isTyped ? filled * 2 <= header.width : filled < header.width) {
            return false;
        }
        CellsIn trial = new CellsIn(schema, header);
        trial.take(maker.row(row), line.number);
        return schema.binding.read(trial, new Problems()) != null && (!schema.isTyped || trial.hasTypedValue());
    }
}
