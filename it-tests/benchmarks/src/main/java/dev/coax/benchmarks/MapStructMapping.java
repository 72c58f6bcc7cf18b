package dev.coax.benchmarks;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import org.mapstruct.Mapper;

/** What MapStruct is given beyond its built-in conversions: the one that it lacks, and a faster one than its own. */
@Mapper
public interface MapStructMapping extends Mapping {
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
