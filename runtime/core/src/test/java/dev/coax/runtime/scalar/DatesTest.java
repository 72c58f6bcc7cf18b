package dev.coax.runtime.scalar;

import static dev.coax.runtime.scalar.Outcomes.outcome;
import static dev.coax.runtime.scalar.Outcomes.read;
import static dev.coax.runtime.scalar.Outcomes.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.scalar.Outcomes.Refused;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Date;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    private static final LocalDate DAY = LocalDate.of(2024, 1, 31);
    private static final Instant LATE = Instant.parse("2024-01-31T23:30:00Z");
    private static final Zone BERLIN = Zone.of("Europe/Berlin");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-01-31T23:30Z",
                " 2024-01-31 23:30:00.000z ",
                "2024-02-01 00:30:00+01",
                "2024-02-01T00:30:00+0100",
                "2024-02-01T00:30:00+01:00[Europe/Berlin]"
            })
    void instantsReadInTheSpellingsOfDatabases(String text) {
        assertThat(read(Dates::toInstant, text)).isEqualTo(LATE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "2023-02-29", "2024-1-31", "31/01/2024", "2024-01-31T24:00", "2024-01-31T", "\u0662024-01-31"
            })
    void datesResolveStrictly(String text) {
        assertThat(read(Dates::toLocalDate, text)).isEqualTo(refused("is not a date (expected 2024-01-31)"));
    }

    @Test
    void theFirstAndLastInstantsReadBack() {
        assertThat(read(Dates::toInstant, Dates.toText(Instant.MIN))).isEqualTo(Instant.MIN);
        assertThat(read(Dates::toInstant, Dates.toText(Instant.MAX))).isEqualTo(Instant.MAX);
        assertThat(read(Dates::toInstant, "+1000000000-12-31T23:59:60Z"))
                .isEqualTo(refused("is not a date and time (expected 2024-01-31T10:15:30Z)"));
    }

    @Test
    void isoTextLosesAndGainsNoField() {
        assertThat(read(Dates::toLocalDate, "2024-01-31 00:00:00")).isEqualTo(DAY);
        assertThat(read(Dates::toLocalDate, "2024-01-31T00:00:01"))
                .isEqualTo(refused("has a time of day, which a date cannot hold"));
        assertThat(read(Dates::toLocalDateTime, "2024-01-31")).isEqualTo(refused("has no time of day"));
        assertThat(List.of(
                        read(Dates::toLocalDate, "2024-01-31T00:00Z"),
                        read(Dates::toLocalDateTime, "2024-01-31T10:00Z"),
                        read(Dates::toLocalTime, "10:00+01:00"),
                        read(Dates::toOffsetTime, "10:00"),
                        read(Dates::toInstant, "2024-01-31T10:00"),
                        read(Dates::toInstant, "2016-12-31T23:59:60Z"),
                        read(Dates::toZonedDateTime, "2024-01-31T10:00+05:00[Europe/Berlin]"),
                        read(Dates::toDate, "2024-01-31T10:00:00.0001Z"),
                        read(Dates::toYear, "24"),
                        read(Dates::toMonthDay, "--02-30")))
                .hasOnlyElementsOfType(Refused.class);
    }

    @Test
    void aZoneSettlesIsoText() {
        DateStyle style = DateStyle.of("ISO", "Europe/Berlin");
        assertThat(outcome(FormattedDates::toInstant, "2024-02-01 00:30:00", style))
                .isEqualTo(LATE);
        assertThat(outcome(FormattedDates::toInstant, "2024-01-31T23:30:00Z", style))
                .isEqualTo(LATE);
        assertThat(outcome(FormattedDates::toLocalDate, "2024-01-31T23:30:00Z", style))
                .isEqualTo(DAY.plusDays(1));
        assertThat(outcome(FormattedDates::toLocalDate, "2024-01-31T23:30:00", style))
                .isEqualTo(DAY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dd/MM/yyyy|07/09/2024",
                "yyyyMMdd|20240907",
                "d MMM yyyy|7 Sep 2024",
                "EEEE, MMMM d, yyyy|Saturday, September 7, 2024",
                "dd.MM.yy|07.09.24",
                "YYYY-'W'ww-e|2024-W36-6",
                "yyyy-MM-dd G|2024-09-07 AD",
                "yyyy 'day' DDD|2024 day 251",
                "yyyy-MM-dd hh:mm a|2024-09-07 12:00 AM"
            })
    void aPatternPrintsAndReadsADate(String format, String text) {
        LocalDate day = LocalDate.of(2024, 9, 7);
        assertThat(outcome(FormattedDates::toText, day, DateStyle.of(format))).isEqualTo(text);
        assertThat(outcome(FormattedDates::toLocalDate, text, DateStyle.of(format)))
                .isEqualTo(day);
    }

    @ParameterizedTest
    @CsvSource({"d MMM yyyy, 1 APRIL 2024", "d MMM yyyy, 1 apr 2024", "d MMMM yyyy, 1 Apr 2024"})
    void monthNamesAreShortOrFullInAnyCase(String format, String text) {
        assertThat(outcome(FormattedDates::toLocalDate, text, DateStyle.of(format)))
                .isEqualTo(LocalDate.of(2024, 4, 1));
    }

    @Test
    void weeksAreThoseOfIso8601() {
        assertThat(outcome(FormattedDates::toText, LocalDate.of(2021, 1, 3), DateStyle.of("YYYY-ww-e")))
                .isEqualTo("2020-53-7");
    }

    @Test
    void aPatternGuessesNothing() {
        assertThat(outcome(FormattedDates::toLocalDate, "30/02/2024", DateStyle.of("dd/MM/yyyy")))
                .isEqualTo(refused("is not a date (expected the format dd/MM/yyyy)"));
        assertThat(List.of(
                        outcome(FormattedDates::toText, LocalDate.of(1985, 1, 1), DateStyle.of("dd.MM.yy")),
                        outcome(
                                FormattedDates::toLocalDateTime,
                                "2024-01-31 10:00Z",
                                DateStyle.of("yyyy-MM-dd HH:mm[XXX]")),
                        outcome(FormattedDates::toLocalDateTime, "2024-01-31 PM", DateStyle.of("yyyy-MM-dd a")),
                        outcome(FormattedDates::toLocalTime, "2024-01-31 10:00", DateStyle.of("[yyyy-MM-dd ]HH:mm"))))
                .hasOnlyElementsOfType(Refused.class);
    }

    @Test
    void aZoneNameMustFixItsOffset() {
        DateStyle http = DateStyle.of("EEE, dd MMM yyyy HH:mm:ss zzz");
        assertThat(outcome(FormattedDates::toInstant, "Wed, 31 Jan 2024 23:30:00 GMT", http))
                .isEqualTo(LATE);
        assertThat(outcome(FormattedDates::toInstant, "Wed, 31 Jan 2024 23:30:00 CST", http))
                .isInstanceOf(Refused.class);
    }

    @Test
    void anInstantPrintsInTheZoneOrElseInUtc() {
        assertThat(outcome(FormattedDates::toText, LATE, DateStyle.of("dd/MM HH:mm", "Europe/Berlin")))
                .isEqualTo("01/02 00:30");
        assertThat(outcome(FormattedDates::toText, Date.from(LATE), DateStyle.of("dd/MM HH:mmxxx")))
                .isEqualTo("31/01 23:30+00:00");
    }

    @ParameterizedTest
    @CsvSource({
        "2024-03-31T02:30, skips, 2024-03-31T00:30:00Z, 2024-03-31T01:30:00Z",
        "2024-10-27T02:30, repeats, 2024-10-27T00:30:00Z, 2024-10-27T01:30:00Z"
    })
    void aClockChangeNeedsARule(LocalDateTime local, String verb, Instant earlier, Instant later) {
        assertThat(outcome(Zoned::toInstant, local, BERLIN))
                .isEqualTo(refused("is a local time that its zone " + verb + " when the clocks change"));
        assertThat(outcome(Zoned::toInstant, local, Zone.of("Europe/Berlin", "EARLIER")))
                .isEqualTo(earlier);
        assertThat(outcome(Zoned::toInstant, local, Zone.of("Europe/Berlin", "LATER")))
                .isEqualTo(later);
    }

    @Test
    void aDateMeansTheStartOfItsDay() {
        assertThat(outcome(Zoned::toOffsetDateTime, LocalDate.of(2018, 11, 4), Zone.of("America/Sao_Paulo")))
                .isEqualTo(OffsetDateTime.parse("2018-11-04T01:00-02:00"));
        assertThat(outcome(Zoned::toInstant, LocalDate.of(2011, 12, 30), Zone.of("Pacific/Apia")))
                .isInstanceOf(Refused.class);
        assertThat(outcome(Zoned::toLocalDate, Date.from(LATE), BERLIN)).isEqualTo(DAY.plusDays(1));
        assertThat(outcome(Calendars::toLocalDate, DAY.atStartOfDay())).isEqualTo(DAY);
        assertThat(outcome(Calendars::toLocalDate, DAY.atTime(0, 1))).isInstanceOf(Refused.class);
    }

    @Test
    void anInstantThatItsTargetCannotHoldIsAProblem() {
        assertThat(List.of(
                        outcome(Moments::toDate, LATE.plusNanos(1)),
                        outcome(Moments::toDate, Instant.MIN),
                        outcome(Moments::toOffsetDateTime, Instant.MAX),
                        outcome(Zoned::toLocalDate, Instant.MAX, BERLIN),
                        outcome(Calendars::toYear, Integer.MAX_VALUE)))
                .hasOnlyElementsOfType(Refused.class);
    }

    @Test
    void theSqlSubclassesOfDateGiveTheirInstant() {
        assertThat(Moments.toInstant(new java.sql.Date(LATE.toEpochMilli()))).isEqualTo(LATE);
        assertThat(Moments.toInstant(java.sql.Timestamp.from(LATE.plusNanos(1))))
                .isEqualTo(LATE.plusNanos(1));
    }
}
