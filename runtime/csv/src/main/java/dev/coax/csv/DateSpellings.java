package dev.coax.csv;

import static dev.coax.csv.DateForms.isName;
import static dev.coax.csv.DateForms.isYear;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.scalar.DateStyle;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.FormattedDates;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the dates and times of one file into the ISO 8601 that the runtime reads, and back. */
final class DateSpellings {
    private static final int LONGEST = 100;
    private static final Pattern TIME = Pattern.compile(Clock.TIME);
    private static final Pattern SERIAL = Pattern.compile("\\d{1,7}(?:[.,]\\d+)?");
    private static final LocalDate EXCEL_DAY_ZERO = LocalDate.of(1899, 12, 30);
    private static final String ORDERS = "give dateOrder(DAY_FIRST) or dateOrder(MONTH_FIRST)";

    private final Column[] columns;
    private final Options options;
    private final Conventions conventions;

    /** For each column, the pattern of its first date that was not in ISO 8601. */
    private final @Nullable DateStyle[] shapes;

    DateSpellings(Schema<?> schema, Conventions conventions) {
        this.columns = schema.columns;
        this.options = schema.options;
        this.conventions = conventions;
        shapes = new DateStyle[columns.length];
    }

    <V> @Nullable V read(@Nullable String cell, int column, Scalar<V> reader, Problems problems, String at) {
        return cell == null ? null : reader.readAs(cell, iso(cell, column, problems, at), problems, at);
    }

    /** The cell in ISO 8601, or as it is if it has no known spelling; or {@code null} after recording a problem. */
    @Nullable
    String iso(String cell, int column, Problems problems, String at) {
        DateStyle pattern = patternOf(column);
        if (pattern != null) {
            return byPattern(cell, pattern, columns[column].type(), problems, at);
        }
        if (looksIso(cell) || cell.length() > LONGEST) {
            return cell;
        }
        // The general path takes a column's first date, to learn its shape.
        String common = shapes[column] == null ? null : CommonDates.iso(cell, options.dateOrder);
        return common != null ? common : uncommon(cell, column, problems, at);
    }

    /** The value by the column's pattern; or else as the file spells dates, where that reads back; or else as it is. */
    <V extends Temporal> @Nullable String spell(V value, String iso, int column, Scalar<V> reader, Problems problems) {
        String at = columns[column].property();
        DateStyle pattern = patternOf(column);
        if (pattern != null) {
            String text = FormattedDates.toText(value, pattern, problems, at);
            return text == null || value.equals(read(text, column, reader, new Problems(), at))
                    ? text
                    : problems.add(at, value, "would not read back from the column's pattern");
        }
        DateStyle shape = shapes[column];
        if (shape == null || value instanceof Instant) {
            return iso;
        }
        int time = iso.indexOf('T');
        String text = FormattedDates.toText(LocalDate.from(value), shape, new Problems(), at)
                + (time < 0 ? "" : ' ' + iso.substring(time + 1));
        return value.equals(read(text, column, reader, new Problems(), at)) ? text : iso;
    }

    private @Nullable DateStyle patternOf(int column) {
        return options.datePatterns.isEmpty() ? null : options.datePatterns.get(columns[column].property());
    }

    private static boolean looksIso(String cell) {
        int length = cell.length();
        if (length == "10:15:30".length() && cell.charAt(2) == ':' && cell.charAt(5) == ':') {
            return true;
        }
        char last = cell.charAt(length - 1);
        if (length < 10
                || cell.charAt(4) != '-'
                || cell.charAt(7) != '-'
                || cell.charAt(0) > '9'
                || (last != 'Z' && (last < '0' || last > '9'))) {
            return false;
        }
        return length == 10
                || (length >= 16
                        && cell.charAt(13) == ':'
                        && cell.charAt(10) <= 'T'
                        && (length == 16 || length == 19 || (cell.indexOf(' ', 11) < 0 && cell.indexOf(',') < 0)));
    }

    private static @Nullable String byPattern(
            String cell, DateStyle pattern, ColumnType type, Problems problems, String at) {
        return switch (type) {
            case TIME -> Dates.toText(FormattedDates.toLocalTime(cell, pattern, problems, at));
            // A date is read with its time, which it would otherwise drop.
            case DATE, DATE_TIME -> Dates.toText(FormattedDates.toLocalDateTime(cell, pattern, problems, at));
            default -> Dates.toText(FormattedDates.toOffsetDateTime(cell, pattern, problems, at));
        };
    }

    private @Nullable String uncommon(String cell, int column, Problems problems, String at) {
        String ascii = Scalar.ascii(cell);
        String text = ascii.toLowerCase(Locale.ROOT);
        if (columns[column].type() == ColumnType.TIME || columns[column].scalar() == OffsetTime.class) {
            Matcher time = TIME.matcher(text);
            return time.matches() ? Objects.requireNonNullElse(Clock.iso(time), ascii) : ascii;
        }
        Matcher parts = DateForms.fields(text);
        if (!parts.hasMatch()) {
            return SERIAL.matcher(text).matches() ? serial(cell, text, problems, at) : ascii;
        }
        LocalDate date = date(cell, parts, column, problems, at);
        if (date == null) {
            return null;
        }
        String weekday = parts.group("weekday");
        if (weekday != null && !date.getDayOfWeek().name().startsWith(weekday.toUpperCase(Locale.ROOT))) {
            return problems.add(at, cell, "names the wrong day of the week");
        }
        if (parts.group("hour") == null) {
            return Dates.toText(date);
        }
        String time = Clock.iso(parts);
        return time == null
                ? problems.add(at, cell, "has an hour that AM and PM do not")
                : Dates.toText(date) + 'T' + time;
    }

    private @Nullable LocalDate date(String cell, Matcher parts, int column, Problems problems, String at) {
        List<String> fields = List.of(parts.group("a"), parts.group("b"), parts.group("c"));
        boolean isShort = !isYear(fields.get(0)) && !isYear(fields.get(2));
        if (isShort && options.firstShortYear == null) {
            return problems.add(
                    at, cell, "has no century: give twoDigitYearsFrom(...), and dateOrder(...) if it is all digits");
        }
        String order = order(cell, fields, isShort, column, problems, at);
        if (order == null) {
            return null;
        }
        String year = fields.get(order.indexOf('y'));
        String month = fields.get(order.indexOf('M'));
        String day = fields.get(order.indexOf('d'));
        if (isName(year) || isName(day) || day.length() > 2 || year.length() != (isShort ? 2 : 4)) {
            return problems.add(at, cell, "is not a date");
        }
        if (isName(month) && DateForms.month(month) == 0) {
            return problems.add(at, cell, "is not a date: only the English names of months are read");
        }
        int fullYear = Integer.parseInt(year);
        if (isShort) {
            int first = Objects.requireNonNull(options.firstShortYear);
            fullYear = first + Math.floorMod(fullYear - first, 100);
        }
        try {
            LocalDate date = LocalDate.of(fullYear, DateForms.month(month), Integer.parseInt(day));
            if (shapes[column] == null) {
                shapes[column] = shape(order, fields, parts);
            }
            return date;
        } catch (DateTimeException _) {
            boolean isOrdered = options.dateOrder != null && !isName(month) && !isYear(fields.get(0));
            return problems.add(
                    at, cell, isOrdered ? "is not a date in the order " + options.dateOrder : "is not a date");
        }
    }

    /** The letters y, M and d in the order of the fields, or {@code null} after recording a problem. */
    private @Nullable String order(
            String cell, List<String> fields, boolean isShort, int column, Problems problems, String at) {
        DateOrder given = options.dateOrder;
        if (isName(fields.get(0))) {
            return "Mdy";
        } else if (isYear(fields.get(0)) || (isShort && given == DateOrder.YEAR_FIRST)) {
            return "yMd";
        } else if (isName(fields.get(1)) || given == DateOrder.DAY_FIRST) {
            return "dMy";
        } else if (given == DateOrder.MONTH_FIRST) {
            return "Mdy";
        } else if (isShort) {
            return problems.add(at, cell, "is ambiguous, as its year may come first or last: give dateOrder(...)");
        }
        int first = Integer.parseInt(fields.get(0));
        int second = Integer.parseInt(fields.get(1));
        if (first == second || Math.min(first, second) > 12 || Math.min(first, second) == 0) {
            return "dMy";
        }
        if (Math.max(first, second) <= 12) {
            return problems.add(at, cell, "is ambiguous, as its day or its month may come first: " + ORDERS);
        }
        boolean isDayFirst = first > 12;
        if (!conventions.agrees(column, isDayFirst ? 'd' : 'M')) {
            String[] words = {"its day first", "its month first"};
            return problems.add(
                    at, cell, conventions.mixed(column, words[isDayFirst ? 0 : 1], words[isDayFirst ? 1 : 0]));
        }
        return isDayFirst ? "dMy" : "Mdy";
    }

    private static @Nullable DateStyle shape(String order, List<String> fields, Matcher parts) {
        // 04/04/2020 shows no order.
        if (fields.get(0).equals(fields.get(1))) {
            return null;
        }
        List<String> gaps = List.of(parts.group("gap1"), parts.group("gap2"), "");
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < fields.size(); i++) {
            String field = fields.get(i);
            pattern.append(order.substring(i, i + 1).repeat(Math.min(field.length(), 4)))
                    .append(gaps.get(i));
        }
        return DateStyle.of(pattern.toString());
    }

    private @Nullable String serial(String cell, String number, Problems problems, String at) {
        LocalDate dayZero = options.serialDayZero;
        if (dayZero == null) {
            return problems.add(
                    at,
                    cell,
                    "is a number, not a date. If it is a spreadsheet's serial date, give serialDatesFrom(...) "
                            + "its day zero: 1899-12-30, or 1904-01-01 for old Macs");
        }
        BigDecimal days = new BigDecimal(number.replace(',', '.'));
        // Excel counts a 29 February 1900, and other spreadsheets do not.
        if (dayZero.equals(EXCEL_DAY_ZERO) && days.intValue() <= 60) {
            return problems.add(at, cell, "is a serial date before March 1900, on which spreadsheets disagree");
        }
        // Up to eight places cannot tell milliseconds apart.
        int unit = days.scale() <= 8 ? 1000 : 1;
        long count = days.multiply(BigDecimal.valueOf(86_400_000 / unit))
                .setScale(0, RoundingMode.HALF_UP)
                .longValue();
        return Dates.toText(dayZero.atStartOfDay().plus(count * unit, ChronoUnit.MILLIS));
    }
}
