package dev.coax.csv;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the numbers of one file into the plain spelling that the runtime reads, and back. */
final class NumberSpellings {
    private static final int LONGEST = 200;

    /** A spreadsheet shows a number of this many digits with an exponent, and saves what it shows. */
    private static final int ROUNDED_DIGITS = 12;

    private static final Pattern PARTS = Pattern.compile("([-+]?) ?([\\d.,' ]*\\d[.,]?)([eE][-+]?\\d{1,6})?");
    private static final Pattern WITH_POINT = spelling("\\.", ",");
    private static final Pattern WITH_COMMA = spelling(",", "\\.");
    private static final Pattern WITH_UNIT = Pattern.compile("(?=.*\\d).*[%\\p{Sc}].*");
    private static final String SETTLE = "give decimalMark('.') or decimalMark(',')";

    private final Column[] columns;
    private final char fixedMark;
    private final boolean isCommaSeparated;
    private final Conventions conventions;

    // A 1.234 is taken as it looks only while nothing in the file has a decimal comma.
    private long assumedLine;

    private boolean doubtsEarlierRows;
    private long commaLine;

    NumberSpellings(Schema<?> schema, char separator, Conventions conventions) {
        this.columns = schema.columns;
        this.fixedMark = schema.options.decimalMark;
        this.isCommaSeparated = separator == ',';
        this.conventions = conventions;
    }

    private static Pattern spelling(String mark, String group) {
        String thousands = "[1-9]\\d{0,2}([" + group + "' ])\\d{3}(?:\\1\\d{3})*";
        String lakhs = mark.equals(",") ? "" : "|[1-9]\\d?(?:,\\d\\d)+,\\d{3}";
        return Pattern.compile("(?:\\d*|" + thousands + lakhs + ")(?:" + mark + "\\d*)?");
    }

    /** The cell with no grouping and a decimal point, or {@code null} after recording a problem. */
    @Nullable
    String plain(String cell, int column, Problems problems, String at) {
        int mark = -1;
        for (int i = cell.charAt(0) == '-' ? 1 : 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c < '0' || c > '9') {
                if (mark >= 0 || (c != '.' && c != ',')) {
                    return uncommon(cell, column, problems, at);
                }
                mark = i;
            }
        }
        if (mark < 0) {
            return cell;
        }
        if (looksGrouped(cell, mark)) {
            return ambiguous(cell, cell, cell.charAt(mark), column, problems, at);
        }
        return allows(cell.charAt(mark), cell, column, problems, at) ? cell.replace(',', '.') : null;
    }

    /** Whether the number is what it looks like, and shows nothing new of the file. If not, {@link #plain} must decide. */
    boolean takes(long digits, int column) {
        if (digits == Digits.NONE || Digits.isWhole(digits)) {
            return digits != Digits.NONE;
        }
        char mark = Digits.mark(digits);
        if (fixedMark != Options.UNSET) {
            return mark == fixedMark;
        }
        return mark == conventions.of(column)
                && (mark == '.' || assumedLine == 0)
                && (!Digits.looksGrouped(digits) || (mark == '.' && assumedLine > 0 && commaLine == 0));
    }

    /** Whether a decimal comma has come after a point that was taken to mark decimals. */
    boolean doubtsEarlierRows() {
        return doubtsEarlierRows;
    }

    /** A plain number as this file spells it. */
    String spell(String plain, int column) {
        int point = plain.indexOf('.');
        if (point < 0) {
            return plain;
        }
        char mark = fixedMark != Options.UNSET ? fixedMark : conventions.of(column);
        if (mark == Conventions.NONE) {
            mark = commaLine > 0 ? ',' : '.';
        }
        boolean isClear = fixedMark != Options.UNSET
                || (isCommaSeparated && commaLine == 0)
                || !looksGrouped(plain, point)
                || plain.indexOf('E') >= 0;
        // Nobody groups the digits before an exponent, and this one keeps the value and the scale.
        return plain.replace('.', mark) + (isClear ? "" : "E0");
    }

    /** Whether the one mark in a number could also stand between thousands. */
    private static boolean looksGrouped(String number, int mark) {
        int start = number.charAt(0) == '-' ? 1 : 0;
        return number.length() - mark == 4 && mark > start && mark - start <= 3 && number.charAt(start) != '0';
    }

    private @Nullable String uncommon(String cell, int column, Problems problems, String at) {
        if (cell.length() > LONGEST) {
            return cell;
        }
        String text = signFirst(Scalar.ascii(cell));
        Matcher parts = PARTS.matcher(text);
        if (!parts.matches()) {
            boolean hasUnit = WITH_UNIT.matcher(text).matches();
            return problems.add(
                    at,
                    cell,
                    hasUnit
                            ? "has a unit, which a number would lose; read it as text, with a function of your own"
                            : "is not a number");
        }
        String digits = parts.group(2);
        String exponent = Objects.requireNonNullElse(parts.group(3), "");
        boolean mayBePoint = WITH_POINT.matcher(digits).matches();
        boolean mayBeComma = WITH_COMMA.matcher(digits).matches();
        if (!mayBePoint && !mayBeComma) {
            return problems.add(at, cell, "is not a number");
        }
        char mark = mayBePoint ? '.' : ',';
        boolean hasMark = digits.indexOf('.') >= 0 || digits.indexOf(',') >= 0;
        if (mayBePoint && mayBeComma && hasMark) {
            mark = digits.indexOf('.') >= 0 ? '.' : ',';
            if (exponent.isEmpty() && digits.indexOf(' ') < 0) {
                return ambiguous(cell, parts.group(1) + digits, mark, column, problems, at);
            }
        }
        if (hasMark && !allows(mark, cell, column, problems, at)) {
            return null;
        }
        String plain = parts.group(1) + ungrouped(digits, mark) + exponent;
        return isWhole(column) && !exponent.isEmpty() && hasLostDigits(plain)
                ? problems.add(at, cell, "has lost digits to a spreadsheet's rounding; save the column again as text")
                : plain;
    }

    /** Moves the sign of (12) and 12- to the front. */
    private static String signFirst(String text) {
        if (text.startsWith("(") && text.endsWith(")")) {
            return '-' + text.substring(1, text.length() - 1).strip();
        }
        return text.endsWith("-") ? '-' + text.substring(0, text.length() - 1).strip() : text;
    }

    private @Nullable String ambiguous(
            String cell, String number, char mark, int column, Problems problems, String at) {
        if (fixedMark != Options.UNSET) {
            return ungrouped(number, fixedMark);
        }
        if (mark == ',' || !isCommaSeparated || isWhole(column)) {
            return problems.add(
                    at, cell, "is ambiguous, as its " + noun(mark) + " may mark thousands or decimals: " + SETTLE);
        }
        if (commaLine > 0) {
            return problems.add(at, cell, "is ambiguous, as line " + commaLine + " has a decimal comma: " + SETTLE);
        }
        assumedLine = conventions.line;
        return allows(mark, cell, column, problems, at) ? number : null;
    }

    private boolean allows(char mark, String cell, int column, Problems problems, String at) {
        doubtsEarlierRows |= mark == ',' && assumedLine > 0;
        String fault;
        if (fixedMark != Options.UNSET) {
            fault = mark == fixedMark
                    ? null
                    : "is not a number with a decimal " + noun(fixedMark) + ", as decimalMark(...) says";
        } else if (!conventions.agrees(column, mark)) {
            fault = conventions.mixed(
                    column, "the form with a decimal " + noun(mark), "a decimal " + noun(conventions.of(column)));
        } else if (mark == ',') {
            commaLine = conventions.line;
            fault = assumedLine == 0
                    ? null
                    : "has a decimal comma, which makes a point on line " + assumedLine + " ambiguous: " + SETTLE;
        } else {
            fault = null;
        }
        if (fault != null) {
            problems.add(at, cell, fault);
        }
        return fault == null;
    }

    private boolean isWhole(int column) {
        return columns[column].type() == ColumnType.LONG || columns[column].scalar() == BigInteger.class;
    }

    /** Whether zeros must be made up, in a form that spreadsheets round to. */
    private static boolean hasLostDigits(String plain) {
        BigDecimal value = new BigDecimal(plain);
        boolean isShownForm = plain.contains(".") && plain.contains("E+");
        return value.scale() < 0
                && value.signum() != 0
                && (isShownForm || value.precision() - value.scale() >= ROUNDED_DIGITS);
    }

    private static String ungrouped(String number, char mark) {
        String group = mark == '.' ? "," : ".";
        return number.replace(group, "").replace(" ", "").replace("'", "").replace(',', '.');
    }

    private static String noun(char mark) {
        return mark == '.' ? "point" : "comma";
    }
}
