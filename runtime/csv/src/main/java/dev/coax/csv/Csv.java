package dev.coax.csv;

import dev.coax.files.Format;
import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.row.RowBinding;
import dev.coax.runtime.scalar.DateStyle;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * CSV, with one message in each row. The message's properties say which columns to expect, so the header row and the
 * separator need no settings.
 *
 * <pre>{@code
 * Csv<ArtistRow> csv = Csv.of(ArtistRowBinding.INSTANCE).dateOrder(DateOrder.DAY_FIRST);
 * }</pre>
 *
 * <p>Each option returns a new format, and throws {@link IllegalArgumentException} for a setting that cannot work.
 */
public final class Csv<T> extends Format<T> {
    private final Schema<T> schema;

    private Csv(RowBinding<T> binding, Options options) {
        super(binding.type());
        schema = new Schema<>(binding, options);
    }

    /** The format of a {@code @Row}, given the binding that Coax wrote for it. */
    public static <T> Csv<T> of(RowBinding<T> binding) {
        return new Csv<>(binding, new Options());
    }

    /** Reads and writes this charset, in place of UTF-8. */
    public Csv<T> charset(Charset charset) {
        Objects.requireNonNull(charset);
        return with(options -> options.charset = charset);
    }

    /** Reads only this separator, and writes it in place of a comma. */
    public Csv<T> separator(char separator) {
        require(HeaderSearch.canSeparate(separator), "This character cannot separate cells");
        return with(options -> options.separator = separator);
    }

    /** Reads and writes files with no header, whose columns are in the order of the properties. */
    public Csv<T> noHeader() {
        return with(options -> options.hasHeader = false);
    }

    /** Passes over the first lines of a file that is read, whatever they hold. */
    public Csv<T> skipLines(int count) {
        require(count >= 0, "The number of lines is negative");
        return with(options -> options.skippedLines = count);
    }

    /** Says whether a last row that looks like totals is passed over, or is read as a message. */
    public Csv<T> skipTotals(boolean skip) {
        return with(options -> options.skipsTotals = skip);
    }

    /** Refuses a file with a column that no property reads. */
    public Csv<T> refusingUnknown() {
        return with(options -> options.refusesUnknown = true);
    }

    /** Drops the spaces around text that is not in quotes. */
    public Csv<T> trim() {
        return with(options -> options.trims = true);
    }

    /** Reads each of these as null, and writes null as the first. An empty cell is then empty text. */
    public Csv<T> nullText(String... texts) {
        List<String> all = List.of(texts);
        require(
                !all.isEmpty() && all.stream().allMatch(text -> text.matches("[^\\s\",;|]+( [^\\s\",;|]+)*")),
                "Text that means null must not be empty, or need quotes");
        return with(options -> options.nullTexts = all);
    }

    /** Reads and writes numbers with this mark, a point or a comma, before their fraction. */
    public Csv<T> decimalMark(char mark) {
        require(mark == '.' || mark == ',', "A decimal mark is a point or a comma");
        return with(options -> options.decimalMark = mark);
    }

    /** Reads dates such as 03/04/2020 in this order. */
    public Csv<T> dateOrder(DateOrder order) {
        Objects.requireNonNull(order);
        return with(options -> options.dateOrder = order);
    }

    /** Reads a year of two digits as one of the hundred that start with this one. */
    public Csv<T> twoDigitYearsFrom(int firstYear) {
        require(firstYear >= 1000 && firstYear <= 9900, "The first year must be from 1000 to 9900");
        return with(options -> options.firstShortYear = firstYear);
    }

    /** Reads a number in a column of dates as the days since this one: 1899-12-30 in most spreadsheets. */
    public Csv<T> serialDatesFrom(LocalDate dayZero) {
        Objects.requireNonNull(dayZero);
        return with(options -> options.serialDayZero = dayZero);
    }

    /** Reads and writes these properties, or else all that hold a date, by a pattern as in {@code @Field(format)}. */
    public Csv<T> datePattern(String pattern, String... properties) {
        DateStyle style = DateStyle.of(pattern);
        require(!pattern.equals(DateStyle.ISO_8601), "ISO 8601 needs no pattern");
        List<String> temporal = Arrays.stream(schema.columns)
                .filter(column -> Temporal.class.isAssignableFrom(column.type().javaType()))
                .filter(column -> properties.length > 0 || column.type() != ColumnType.TIME)
                .map(Column::property)
                .toList();
        List<String> chosen = properties.length == 0 ? temporal : List.of(properties);
        require(
                !chosen.isEmpty() && temporal.containsAll(chosen),
                "The properties that can take a pattern are " + temporal);
        Map<String, DateStyle> patterns = new HashMap<>(schema.options.datePatterns);
        chosen.forEach(property -> patterns.put(property, style));
        return with(options -> options.datePatterns = Map.copyOf(patterns));
    }

    /** Starts each new file with a byte order mark, if its charset has one. Excel knows UTF-8 by that. */
    public Csv<T> byteOrderMark() {
        return with(options -> options.writesBom = true);
    }

    /** Sets the most characters in a row, and so in a cell, in place of 4,000,000. */
    public Csv<T> maxRowLength(int characters) {
        require(characters > 0 && characters <= 1_000_000_000, "The limit must be from 1 to 1,000,000,000");
        return with(options -> options.maxRowLength = characters);
    }

    @Override
    protected Extent extent() {
        return Extent.WHOLE;
    }

    @Override
    protected MessageReader<T> reader(Input input) throws IOException {
        return excerpts(input);
    }

    @Override
    protected ExcerptReader<T> excerpts(Input input) throws IOException {
        return new RowsIn<>(schema, input, new Text(input.bytes(), schema.options, null));
    }

    @Override
    protected MessageWriter<T> writer(OutputStream out) throws IOException {
        return RowsOut.starting(schema, encoded(out));
    }

    @Override
    protected @Nullable MessageWriter<T> continuation(OutputStream out) {
        // Some other encoders start with a mark, or keep a state.
        return schema.options.charset.equals(StandardCharsets.UTF_8) ? RowsOut.declared(schema, encoded(out)) : null;
    }

    @Override
    protected void merge(Input existing, Input added, boolean keepMessages, OutputStream out) throws IOException {
        Writer copy = encoded(out);
        Text text = new Text(existing.bytes(), schema.options, copy);
        RowsOut<T> rows = new RowsIn<>(schema, existing, text).continueIn(copy);
        MessageReader<T> more = skipLines(0).reader(added);
        for (T message = more.next(); message != null; message = more.next()) {
            try {
                rows.write(message);
            } catch (CoercionException e) {
                throw existing.locate(e, 0, 0);
            }
        }
        rows.finish();
    }

    @Override
    protected String nameOf(String property) {
        return schema.wording.nameOf(property);
    }

    Options options() {
        return schema.options;
    }

    private Writer encoded(OutputStream out) {
        return new OutputStreamWriter(out, schema.options.charset.newEncoder());
    }

    private Csv<T> with(Consumer<Options> change) {
        Options options = schema.options.copy();
        change.accept(options);
        return new Csv<>(schema.binding, options);
    }

    private static void require(boolean sound, String fault) {
        if (!sound) {
            throw new IllegalArgumentException(fault);
        }
    }
}
