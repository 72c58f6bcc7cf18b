package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.java.JavaText;
import dev.coax.csv.DateOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What a CSV file cannot say of itself. Each option but {@code --text} is that of {@code Csv} with the same name. */
public final class CsvOptions {
    private static final Pattern CALL = Pattern.compile("(charset|separator|noHeader|skipLines|skipTotals|nullText"
            + "|decimalMark|dateOrder|twoDigitYearsFrom|maxRowLength)\\((?:\\.\\.\\.)?([^()]*)\\)");

    @Option(names = "--charset", paramLabel = "NAME", description = "CSV: the encoding, in place of UTF-8.")
    private @Nullable Charset charset;

    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            converter = Separator.class,
            description = "CSV: what separates cells; \\t is a tab.")
    private @Nullable Character separator;

    @Option(names = "--no-header", description = "CSV: the first row is data.")
    private boolean noHeader;

    @Option(names = "--skip-lines", paramLabel = "N", description = "CSV: the number of lines above the header.")
    private @Nullable Integer skipLines;

    @Option(
            names = "--skip-totals",
            arity = "1",
            paramLabel = "true|false",
            description = "CSV: whether to pass over a last row that looks like totals.")
    private @Nullable Boolean skipTotals;

    @Option(names = "--null-text", paramLabel = "TEXT", description = "CSV: a cell that means no value. Repeatable.")
    private List<String> nullTexts = new ArrayList<>();

    @Option(names = "--decimal-mark", paramLabel = "CHAR", description = "CSV: a point or a comma.")
    private @Nullable Character decimalMark;

    @Option(
            names = "--date-order",
            paramLabel = "ORDER",
            converter = Order.class,
            description = "CSV: day-first, month-first or year-first.")
    private @Nullable DateOrder dateOrder;

    @Option(
            names = "--two-digit-years-from",
            paramLabel = "YEAR",
            description = "CSV: the first of the hundred years that two digits stand for.")
    private @Nullable Integer firstShortYear;

    @Option(names = "--max-row-length", paramLabel = "N", description = "CSV: the most characters in a row.")
    private @Nullable Integer maxRowLength;

    @Option(names = "--text", paramLabel = "COLUMN", description = "CSV: keeps a column as text. Repeatable.")
    private List<String> textColumns = new ArrayList<>();

    static final class Separator implements ITypeConverter<Character> {
        @Override
        public Character convert(String text) {
            if (text.length() != 1 && !text.equals("\\t")) {
                throw new TypeConversionException("'" + text + "' is not one character");
            }
            return text.length() == 1 ? text.charAt(0) : '\t';
        }
    }

    static final class Order implements ITypeConverter<DateOrder> {
        @Override
        public DateOrder convert(String text) {
            try {
                return DateOrder.valueOf(text.toUpperCase(Locale.ROOT).replace('-', '_'));
            } catch (IllegalArgumentException _) {
                throw new TypeConversionException("'" + text + "' is not day-first, month-first or year-first");
            }
        }
    }

    /** A message of {@code coax-csv}, with the command's options in place of its methods. */
    static String reworded(String message) {
        return CALL.matcher(message).replaceAll(call -> {
            String option = call.group(1).replaceAll("\\p{Lu}", "-$0") + " " + call.group(2);
            return Matcher.quoteReplacement(
                    "--" + option.strip().replace('_', '-').toLowerCase(Locale.ROOT));
        });
    }

    boolean hasHeader() {
        return !noHeader;
    }

    boolean mayHaveTitles() {
        return skipLines == null;
    }

    boolean hasSeparator() {
        return separator != null;
    }

    List<String> textColumns() {
        return textColumns;
    }

    /** Whether the user has chosen among the readings of this convention. */
    boolean settles(Convention convention) {
        return (convention == Convention.DECIMAL_MARK ? decimalMark : dateOrder) != null;
    }

    List<Setting> settings() {
        List<Setting> all = new ArrayList<>();
        if (charset != null) {
            Charset given = charset;
            all.add(new Setting("charset(Charset.forName(\"" + given.name() + "\"))", csv -> csv.charset(given)));
        }
        if (separator != null) {
            all.add(Setting.separator(separator));
        }
        if (noHeader) {
            all.add(new Setting("noHeader()", csv -> csv.noHeader()));
        }
        if (skipLines != null && skipLines != 0) {
            int lines = skipLines;
            all.add(new Setting("skipLines(" + lines + ")", csv -> csv.skipLines(lines)));
        }
        if (skipTotals != null) {
            boolean skip = skipTotals;
            all.add(new Setting("skipTotals(" + skip + ")", csv -> csv.skipTotals(skip)));
        }
        if (!nullTexts.isEmpty()) {
            String texts = nullTexts.stream().map(JavaText::literal).collect(Collectors.joining(", "));
            all.add(new Setting("nullText(" + texts + ")", csv -> csv.nullText(nullTexts.toArray(String[]::new))));
        }
        if (decimalMark != null) {
            all.add(Setting.decimalMark(decimalMark));
        }
        if (dateOrder != null) {
            all.add(Setting.dateOrder(dateOrder));
        }
        if (firstShortYear != null) {
            int year = firstShortYear;
            all.add(new Setting("twoDigitYearsFrom(" + year + ")", csv -> csv.twoDigitYearsFrom(year)));
        }
        if (maxRowLength != null) {
            int most = maxRowLength;
            all.add(new Setting("maxRowLength(" + most + ")", csv -> csv.maxRowLength(most)));
        }
        return all;
    }
}
