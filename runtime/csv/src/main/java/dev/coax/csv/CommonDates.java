package dev.coax.csv;

import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** The tuned path for dates as spreadsheets save them: 25.12.2020, 3/4/2020 9:05 or 2020/12/25 21:05:00. */
final class CommonDates {
    private static final int LONGEST = "25.12.2020 21:05:00".length();

    /** What follows each field. A dash stands for any mark between the parts of a date. */
    private static final String GAPS = "-- ::";

    private CommonDates() {}

    /** The cell in ISO 8601; or {@code null} for any other spelling, valid or not, and for one that needs an order. */
    static @Nullable String iso(String cell, @Nullable DateOrder order) {
        if (cell.length() > LONGEST) {
            return null;
        }
        int[] fields = new int[GAPS.length() + 1];
        int count = 0;
        int yearAt = -1;
        for (int i = 0, start = 0; i <= cell.length(); i++) {
            char c = i < cell.length() ? cell.charAt(i) : 0;
            if (c >= '0' && c <= '9') {
                fields[count] = fields[count] * 10 + (c - '0');
                continue;
            }
            int width = i - start;
            if (width == 4 && yearAt < 0) {
                yearAt = count;
            } else if (width != 2 && (width != 1 || count > 3)) {
                return null;
            }
            if (i < cell.length() && !isGap(c, count)) {
                return null;
            }
            count++;
            start = i + 1;
        }
        if (count < 3 || count == 4) {
            return null;
        } else if (yearAt == 0) {
            return iso(fields[0], fields[1], fields[2], fields, count);
        } else if (yearAt == 2 && order == DateOrder.DAY_FIRST) {
            return iso(fields[2], fields[1], fields[0], fields, count);
        }
        return yearAt == 2 && order == DateOrder.MONTH_FIRST
                ? iso(fields[2], fields[0], fields[1], fields, count)
                : null;
    }

    private static boolean isGap(char c, int field) {
        return field < GAPS.length() && GAPS.charAt(field) == (c == '.' || c == '/' ? '-' : c);
    }

    private static @Nullable String iso(int year, int month, int day, int[] fields, int count) {
        if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
            return null;
        }
        char[] text = "0000-00-00T00:00:00".toCharArray();
        put(year / 100, text, 0);
        put(year % 100, text, 2);
        put(month, text, 5);
        put(day, text, 8);
        for (int i = 3; i < count; i++) {
            put(fields[i], text, i * 3 + 2);
        }
        return new String(text, 0, count * 3 + 1);
    }

    private static void put(int twoDigits, char[] text, int at) {
        text[at] = (char) ('0' + twoDigits / 10);
        text[at + 1] = (char) ('0' + twoDigits % 10);
    }
}
