package dev.coax.runtime.scalar;

/**
 * Dates of the years 0 to 9999, packed in an int, so that an instant is read and printed without a date object.
 *
 * <p>The arithmetic starts each year in March, which puts the leap day last, and starts counting one 400-year cycle
 * before year 0, which keeps every division positive.
 */
final class Days {
    static final int SECONDS = 24 * 60 * 60;

    private static final int CYCLE_YEARS = 400;
    private static final int CYCLE_DAYS = 146_097;
    private static final int FOUR_YEARS_DAYS = 1461;

    /** March to July, and August to December. */
    private static final int FIVE_MONTHS_DAYS = 153;

    /** From 1 March of year -400 to 1 January 1970. */
    private static final int EPOCH = 719_468 + CYCLE_DAYS;

    private Days() {}

    static int pack(int year, int month, int day) {
        return (year << 9) | (month << 5) | day;
    }

    static int year(int date) {
        return date >> 9;
    }

    static int month(int date) {
        return (date >> 5) & 0xf;
    }

    static int day(int date) {
        return date & 0x1f;
    }

    static int sinceEpoch(int date) {
        boolean early = month(date) < 3;
        int years = year(date) + CYCLE_YEARS - (early ? 1 : 0);
        int months = month(date) + (early ? 9 : -3);
        return years * 365 + years / 4 - years / 100 + years / 400 + beforeMonth(months) + day(date) - 1 - EPOCH;
    }

    static int afterEpoch(int days) {
        int quarterDays = 4 * (days + EPOCH) + 3;
        int ofCentury = (quarterDays % CYCLE_DAYS) | 3;
        int year = quarterDays / CYCLE_DAYS * 100 + ofCentury / FOUR_YEARS_DAYS - CYCLE_YEARS;
        int dayOfYear = ofCentury % FOUR_YEARS_DAYS / 4;
        int months = (5 * dayOfYear + 2) / FIVE_MONTHS_DAYS;
        int day = dayOfYear - beforeMonth(months) + 1;
        return months < 10 ? pack(year, months + 3, day) : pack(year + 1, months - 9, day);
    }

    private static int beforeMonth(int monthsSinceMarch) {
        return (FIVE_MONTHS_DAYS * monthsSinceMarch + 2) / 5;
    }
}
