package dev.coax.infer.count;

import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** Tells the format of a string in UTF-8, with no object built and no exception thrown. */
final class Formats {
    private static final int DATE = "2024-01-31".length();
    private static final int DATE_TIME = "2024-01-31T10:15:30".length();
    private static final int OFFSET = "+01:00".length();
    private static final int UUID = 36;
    static final int LONGEST_BUT_URL = UUID;
    private static final int GREATEST_OFFSET = 18 * 60;

    private Formats() {}

    static @Nullable Spelling of(byte[] text, int from, int length) {
        if (length < "http://a".length()) {
            return null;
        }
        if (text[from] == 'h') {
            return Urls.end(text, from, from + length) == from + length ? Spelling.URL : null;
        }
        if (length >= DATE && text[from + 4] == '-' && text[from + 7] == '-') {
            return dated(text, from, length);
        }
        return length == UUID && text[from + 8] == '-' ? uuid(text, from) : null;
    }

    private static @Nullable Spelling dated(byte[] text, int from, int length) {
        int century = pair(text, from);
        int year = pair(text, from + 2);
        int month = pair(text, from + 5);
        int day = pair(text, from + 8);
        if (century > 99
                || year > 99
                || month < 1
                || month > 12
                || day < 1
                || (day > 28 && day > Month.of(month).length(Year.isLeap(century * 100L + year)))) {
            return null;
        }
        if (length == DATE) {
            return Spelling.DATE;
        }
        boolean hasTime = length >= DATE_TIME
                && text[from + DATE] == 'T'
                && minutes(text, from + DATE + 1) < 24 * 60
                && text[from + 16] == ':'
                && pair(text, from + 17) < 60;
        return hasTime ? afterSeconds(text, from + DATE_TIME, from + length) : null;
    }

    private static @Nullable Spelling afterSeconds(byte[] text, int from, int end) {
        int at = from;
        boolean isRegular = true;
        if (at < end && text[at] == '.') {
            do {
                at++;
            } while (at < end && text[at] >= '0' && text[at] <= '9');
            int digits = at - from - 1;
            if (digits < 1 || digits > 9) {
                return null;
            }
            // An instant prints the fewest groups of three digits.
            isRegular = digits % 3 == 0 && (text[at - 1] | text[at - 2] | text[at - 3]) != '0';
        }
        if (at == end) {
            return at == from ? Spelling.LOCAL_DATE_TIME : Spelling.IRREGULAR_LOCAL;
        }
        if (end - at == 1 && text[at] == 'Z') {
            return isRegular ? Spelling.INSTANT : Spelling.IRREGULAR_INSTANT;
        }
        boolean isOffset =
                end - at == OFFSET && (text[at] == '+' || text[at] == '-') && minutes(text, at + 1) <= GREATEST_OFFSET;
        if (!isOffset) {
            return null;
        }
        return at == from && minutes(text, at + 1) > 0 ? Spelling.INSTANT_WITH_OFFSET : Spelling.IRREGULAR_WITH_OFFSET;
    }

    /** The minutes in {@code 10:15}, or more than a day has. */
    private static int minutes(byte[] text, int at) {
        int minutes = pair(text, at + 3);
        return text[at + 2] == ':' && minutes < 60 ? pair(text, at) * 60 + minutes : Integer.MAX_VALUE;
    }

    /** The value of two digits, or 100. */
    private static int pair(byte[] text, int at) {
        char tens = (char) (text[at] - '0');
        char ones = (char) (text[at + 1] - '0');
        return tens <= 9 && ones <= 9 ? tens * 10 + ones : 100;
    }

    private static @Nullable Spelling uuid(byte[] text, int from) {
        if (text[from + 13] != '-' || text[from + 18] != '-' || text[from + 23] != '-') {
            return null;
        }
        int classes = Characters.in(text, from, from + 8)
                | Characters.in(text, from + 9, from + 13)
                | Characters.in(text, from + 14, from + 18)
                | Characters.in(text, from + 19, from + 23)
                | Characters.in(text, from + 24, from + UUID);
        if ((classes & Characters.NOT_HEX) != 0) {
            return null;
        }
        return (classes & Characters.CAPITAL) == 0 ? Spelling.UUID : Spelling.IRREGULAR_UUID;
    }
}
