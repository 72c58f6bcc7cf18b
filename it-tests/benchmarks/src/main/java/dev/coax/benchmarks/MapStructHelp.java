package dev.coax.benchmarks;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;

/** What MapStruct is given beyond its built-in conversions: the one that it lacks, and a faster one than its own. */
public interface MapStructHelp {
    default OffsetDateTime parse(String text) {
        return OffsetDateTime.parse(text);
    }

    default String print(OffsetDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
    }

    default String print(LocalDate date) {
        return date.toString();
    }
}
