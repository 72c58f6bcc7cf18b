package dev.coax.csv;

import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the messages of one file. */
final class RowsIn<T> implements ExcerptReader<T> {
    static final Pattern LIKE_NULL = Pattern.compile("(?i)\\s*(null|nil|none|nan|#?n/?a|\\\\N|[-?.\u2013\u2014]+)\\s*");

    private final Schema<T> schema;
    private final Input input;
    private final Text text;
    private final Header header;
    private final ParsedRows parsed;
    private final DataRows rows;
    private final CellsIn cells;
    private boolean isBinding;

    /** How many of the lines that are to be skipped the file does not have. */
    private final int linesLacking;

    RowsIn(Schema<T> schema, Input input, Text text) throws IOException {
        this.schema = schema;
        this.input = input;
        this.text = text;
        HeaderSearch search = new HeaderSearch(schema, input, text);
        header = search.find();
        RowMaker maker = new RowMaker(schema, header);
        new Titles(schema, header, maker).refuseData(search.titles(), input);
        linesLacking = Math.max(schema.options.skippedLines - search.linesTaken(), 0);
        parsed = new ParsedRows(schema.options, input, maker, text, search);
        rows = new DataRows(schema, input, header, parsed);
        cells = new CellsIn(schema, header);
    }

    @Override
    public @Nullable T next() throws IOException {
        return next(false);
    }

    private @Nullable T next(boolean isAdding) throws IOException {
        isBinding = false;
        ParsedRow row = rows.next(isAdding);
        if (row == null) {
            return null;
        }
        cells.take(row, rows.line());
        isBinding = true;
        return bind(cells);
    }

    @Override
    public boolean skip() throws IOException {
        return isBinding ? !cells.numbers.doubtsEarlierRows() : rows.skip();
    }

    @Override
    public void close() {
        parsed.close();
    }

    @Override
    public long line() {
        return rows.line();
    }

    @Override
    public byte[] excerpt() {
        return cells.pack();
    }

    @Override
    public T restore(byte[] excerpt) {
        CellsIn restored = new CellsIn(schema, header);
        restored.unpack(excerpt);
        return bind(restored);
    }

    /** Reads to the end, and gives a writer of further rows to the copy that reading has made. */
    RowsOut<T> continueIn(Writer copy) throws IOException {
        while (next(true) != null) {
            // Reading checks each row, and learns the file's spellings.
        }
        copy.write(header.lineEnd.repeat(linesLacking + (text.endsLine() ? 0 : 1)));
        return new RowsOut<>(schema, header, rows.length(), cells, copy);
    }

    private T bind(CellsIn row) {
        // Some conversions note the objects that they have met, so rows share no Problems.
        Problems problems = new Problems();
        T message = schema.binding.read(row, problems);
        if (problems.since(0)) {
            List<Problem> found = header.wording(schema).placed(problems).stream()
                    .map(RowsIn::withHint)
                    .toList();
            throw input.locate(new CoercionException(found), line(), 0);
        }
        return Objects.requireNonNull(message, "A binding gave neither a message nor a problem");
    }

    private static Problem withHint(Problem problem) {
        return problem.value() instanceof String value
                        && LIKE_NULL.matcher(value).matches()
                ? new Problem(
                        null,
                        problem.path(),
                        value,
                        problem.reason() + "; if it means no value, give nullText(...)",
                        problem.cause())
                : problem;
    }
}
