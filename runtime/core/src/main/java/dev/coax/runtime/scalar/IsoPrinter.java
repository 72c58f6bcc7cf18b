package dev.coax.runtime.scalar;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;

/**
 * Prints what the JDK's ISO formatters print. The tuned path fills one array, for four-digit years and offsets of whole
 * minutes; the rest goes to those formatters.
 */
final class IsoPrinter {
    private static final int DATE_LENGTH = "2024-01-31".length();
    private static final int TIME_LENGTH = "10:15:30.123456789".length();
    private static final int TIME_START = DATE_LENGTH + 1;
    private static final int MAX_LENGTH = TIME_START + TIME_LENGTH + "+01:00".length();
    private static final int MAX_YEAR = 9999;
    private static final int FIRST_DAY = Days.sinceEpoch(Days.pack(0, 1, 1));
    private static final long FIRST_SECOND = FIRST_DAY * (long) Days.SECONDS;
    private static final long END_SECOND = (Days.sinceEpoch(Days.pack(MAX_YEAR, 12, 31)) + 1L) * Days.SECONDS;

    private static final VarHandle TWO_BYTES =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.BIG_ENDIAN);
    private static final short[] DIGIT_PAIRS = new short[100];

    static {
        for (int value = 0; value < DIGIT_PAIRS.length; value++) {
            DIGIT_PAIRS[value] = (short) ((Ascii.tens(value) << 8) | Ascii.ones(value));
        }
    }

    private IsoPrinter() {}

    static String localDate(LocalDate value) {
        if (!isCommon(value)) {
            return DateTimeFormatter.ISO_LOCAL_DATE.format(value);
        }
        byte[] out = new byte[DATE_LENGTH];
        date(out, value.getYear(), value.getMonthValue(), value.getDayOfMonth());
        return Ascii.text(out, 0, DATE_LENGTH);
    }

    static String localTime(LocalTime value) {
        byte[] out = new byte[TIME_LENGTH];
        return Ascii.text(out, 0, time(out, 0, value));
    }

    static String localDateTime(LocalDateTime value) {
        if (!isCommon(value.toLocalDate())) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(value);
        }
        byte[] out = new byte[TIME_START + TIME_LENGTH];
        return Ascii.text(out, 0, dateTime(out, value));
    }

    static String offsetDateTime(LocalDateTime local, ZoneOffset offset) {
        int seconds = offset.getTotalSeconds();
        if (!isCommon(local.toLocalDate()) || seconds % 60 != 0) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(local.atOffset(offset));
        }
        byte[] out = new byte[MAX_LENGTH];
        return Ascii.text(out, 0, offset(out, dateTime(out, local), seconds / 60));
    }

    static String zonedDateTime(ZonedDateTime value) {
        String text = offsetDateTime(value.toLocalDateTime(), value.getOffset());
        return value.getZone() instanceof ZoneOffset
                ? text
                : text + '[' + value.getZone().getId() + ']';
    }

    @SuppressWarnings("JavaInstantGetSecondsGetNano") // Both are read.
    static String instant(Instant value) {
        long seconds = value.getEpochSecond();
        if (seconds < FIRST_SECOND || seconds >= END_SECOND) {
            return DateTimeFormatter.ISO_INSTANT.format(value);
        }
        int date = Days.afterEpoch((int) ((seconds - FIRST_SECOND) / Days.SECONDS) + FIRST_DAY);
        int second = (int) ((seconds - FIRST_SECOND) % Days.SECONDS);
        byte[] out = new byte[MAX_LENGTH];
        date(out, Days.year(date), Days.month(date), Days.day(date));
        out[DATE_LENGTH] = 'T';
        int end = time(out, TIME_START, second / 3600, second / 60 % 60, second % 60, value.getNano());
        return Ascii.text(out, 0, offset(out, end, 0));
    }

    private static boolean isCommon(LocalDate date) {
        return date.getYear() >= 0 && date.getYear() <= MAX_YEAR;
    }

    private static int dateTime(byte[] out, LocalDateTime value) {
        date(out, value.getYear(), value.getMonthValue(), value.getDayOfMonth());
        out[DATE_LENGTH] = 'T';
        return time(out, TIME_START, value.toLocalTime());
    }

    private static void date(byte[] out, int year, int month, int day) {
        two(out, 0, year / 100);
        two(out, 2, year % 100);
        out[4] = '-';
        two(out, 5, month);
        out[7] = '-';
        two(out, 8, day);
    }

    /** Ends the fraction at its last digit that is not zero. Only an instant keeps groups of three. */
    private static int time(byte[] out, int from, LocalTime time) {
        int end = time(out, from, time.getHour(), time.getMinute(), time.getSecond(), time.getNano());
        while (time.getNano() != 0 && out[end - 1] == '0') {
            end--;
        }
        return end;
    }

    private static int time(byte[] out, int from, int hour, int minute, int second, int nano) {
        two(out, from, hour);
        out[from + 2] = ':';
        two(out, from + 3, minute);
        out[from + 5] = ':';
        two(out, from + 6, second);
        return nano == 0 ? from + 8 : fraction(out, from + 8, nano);
    }

    private static int fraction(byte[] out, int point, int nano) {
        out[point] = '.';
        int end = three(out, point + 1, nano / 1_000_000);
        int rest = nano % 1_000_000;
        if (rest != 0) {
            end = three(out, end, rest / 1000);
        }
        return rest % 1000 == 0 ? end : three(out, end, rest % 1000);
    }

    private static int offset(byte[] out, int from, int minutes) {
        if (minutes == 0) {
            out[from] = 'Z';
            return from + 1;
        }
        out[from] = (byte) (minutes < 0 ? '-' : '+');
        two(out, from + 1, Math.abs(minutes) / 60);
        out[from + 3] = ':';
        two(out, from + 4, Math.abs(minutes) % 60);
        return from + 6;
    }

    private static int three(byte[] out, int from, int value) {
        out[from] = (byte) ('0' + value / 100);
        two(out, from + 1, value % 100);
        return from + 3;
    }

    private static void two(byte[] out, int from, int value) {
        TWO_BYTES.set(out, from, DIGIT_PAIRS[value]);
    }
}
