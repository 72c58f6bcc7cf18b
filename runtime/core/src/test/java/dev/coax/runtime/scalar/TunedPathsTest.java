package dev.coax.runtime.scalar;

import static dev.coax.runtime.scalar.Outcomes.mutated;
import static dev.coax.runtime.scalar.Outcomes.outcome;
import static dev.coax.runtime.scalar.Outcomes.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds each tuned path to the answer of the general path or of the JDK. */
class TunedPathsTest {
    private static final String SEED = "20240131";
    private static final List<ZoneId> REGIONS =
            Stream.of("Europe/Berlin", "Asia/Kathmandu", "UTC").map(ZoneId::of).toList();

    @Property(seed = SEED, tries = 3000)
    void datesPrintAsTheJdkPrintsThem(@ForAll Random random) {
        ZonedDateTime value = moment(random);
        assertThat(Dates.toText(value)).isEqualTo(DateTimeFormatter.ISO_ZONED_DATE_TIME.format(value));
        assertThat(Dates.toText(value.toOffsetDateTime()))
                .isEqualTo(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(value));
        assertThat(Dates.toText(value.toInstant())).isEqualTo(DateTimeFormatter.ISO_INSTANT.format(value));
        assertThat(Dates.toText(value.toLocalDateTime()))
                .isEqualTo(DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(value));
        assertThat(Dates.toText(value.toLocalDate())).isEqualTo(DateTimeFormatter.ISO_LOCAL_DATE.format(value));
        assertThat(Dates.toText(value.toLocalTime())).isEqualTo(DateTimeFormatter.ISO_LOCAL_TIME.format(value));
    }

    @Property(seed = SEED, tries = 3000)
    void datesReadWhatTheJdkPrints(@ForAll Random random) {
        ZonedDateTime value = moment(random);
        assertReadsBack(Dates::toZonedDateTime, value);
        assertReadsBack(Dates::toOffsetDateTime, value.toOffsetDateTime());
        assertReadsBack(Dates::toInstant, value.toInstant());
        assertReadsBack(Dates::toLocalDateTime, value.toLocalDateTime());
        assertReadsBack(Dates::toLocalDate, value.toLocalDate());
        assertReadsBack(Dates::toLocalTime, value.toLocalTime());
    }

    @Property(seed = SEED, tries = 3000)
    void bothPathsAgreeOnMutatedDates(@ForAll Random random) {
        OffsetDateTime value = moment(random).toOffsetDateTime();
        String text = mutated(value.toString(), random);
        assertAgree(Dates::toInstant, FormattedDates::toInstant, text);
        assertAgree(Dates::toDate, FormattedDates::toDate, text);
        assertAgree(Dates::toOffsetDateTime, FormattedDates::toOffsetDateTime, text);
        assertAgree(Dates::toZonedDateTime, FormattedDates::toZonedDateTime, text);
        assertAgree(
                Dates::toLocalDateTime,
                FormattedDates::toLocalDateTime,
                mutated(value.toLocalDateTime().toString(), random));
        assertAgree(
                Dates::toLocalDate,
                FormattedDates::toLocalDate,
                mutated(value.toLocalDate().toString(), random));
        assertAgree(
                Dates::toLocalTime,
                FormattedDates::toLocalTime,
                mutated(value.toLocalTime().toString(), random));
    }

    @Property(seed = SEED, tries = 5000)
    void shortDecimalsAndDoublesConvertAsInTheJdk(@ForAll Random random) {
        String text = BigDecimal.valueOf(random.nextLong() >> (10 + random.nextInt(54)), random.nextInt(8))
                .toPlainString();
        double value = Double.parseDouble(text);
        assertThat(Floats.toDouble(text, Problems.NONE_EXPECTED, "")).isEqualTo(value);
        if (Math.abs(value) < 1e7) {
            assertThat(Shortest.ofDouble(value)).isEqualTo(new BigDecimal(Double.toString(value)));
        }
    }

    @Test
    void commonSpellingsTakeTheTunedPath() {
        assertThat(IsoReader.localDate("2024-02-29")).isNotNull();
        assertThat(IsoReader.localTime("10:15")).isNotNull();
        assertThat(IsoReader.localDateTime("2024-01-31 10:15:30.5")).isNotNull();
        assertThat(IsoReader.instant("2024-01-31T10:15:30.123456789Z")).isNotNull();
        assertThat(IsoReader.offsetDateTime("2024-01-31T10:15:30+05:45")).isNotNull();
        assertThat(IsoReader.zonedDateTime("2024-01-31T10:15:30-18:00")).isNotNull();
    }

    @Test
    void everyFourDigitYearCountsItsDaysAsTheJdkDoes() {
        List<LocalDate> wrong = LocalDate.of(0, 1, 1)
                .datesUntil(LocalDate.of(10_000, 1, 1))
                .filter(day -> {
                    int packed = Days.pack(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
                    return Days.sinceEpoch(packed) != day.toEpochDay()
                            || Days.afterEpoch((int) day.toEpochDay()) != packed;
                })
                .limit(5)
                .toList();
        assertThat(wrong).isEmpty();
    }

    @Property(seed = SEED, tries = 3000)
    void decimalsPrintAndReadAsTheJdkDoes(@ForAll Random random) {
        BigDecimal value = decimal(random);
        String text = value.toPlainString();
        assertThat(Decimals.toText(value)).isEqualTo(text);
        assertThat(read(Decimals::toBigDecimal, text)).isEqualTo(new BigDecimal(text));
    }

    @Property(seed = SEED, tries = 3000)
    void bothPathsAgreeOnMutatedNumbers(@ForAll Random random) {
        // A leading space means nothing, but keeps text off the tuned path.
        String decimal = mutated(decimal(random).toPlainString(), random);
        String whole = mutated(decimal(random).unscaledValue().toString(), random);
        assertThat(read(Decimals::toBigDecimal, decimal)).isEqualTo(read(Decimals::toBigDecimal, " " + decimal));
        assertThat(read(Integers::toLong, whole)).isEqualTo(read(Integers::toLong, " " + whole));
        assertThat(read(Integers::toInt, whole)).isEqualTo(read(Integers::toInt, " " + whole));
    }

    @Property(seed = SEED, tries = 3000)
    void uuidsReadAsTheJdkReadsWholeOnes(@ForAll Random random) {
        String text = mutated(new UUID(random.nextLong(), random.nextLong()).toString(), random);
        if (text.strip().matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
            assertThat(read(Uuids::toUuid, text)).isEqualTo(UUID.fromString(text.strip()));
        } else {
            assertThat(read(Uuids::toUuid, text)).isInstanceOf(Outcomes.Refused.class);
        }
    }

    private static void assertReadsBack(Outcomes.Checked<String> reader, Object value) {
        assertThat(read(reader, value.toString())).isEqualTo(value);
    }

    private static void assertAgree(
            Outcomes.Checked<String> tuned, Outcomes.Configured<String, DateStyle> general, String text) {
        assertThat(read(tuned, text)).as(text).isEqualTo(outcome(general, text, DateStyle.ISO));
    }

    private static BigDecimal decimal(Random random) {
        BigInteger digits = new BigInteger(random.nextInt(68), random);
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), random.nextInt(-2, 22));
    }

    private static ZonedDateTime moment(Random random) {
        int year = switch (random.nextInt(8)) {
            case 0 -> random.nextInt(-2, 2);
            case 1 -> random.nextInt(9998, 10_002);
            default -> random.nextInt(1900, 2101);
        };
        ZoneId zone = switch (random.nextInt(8)) {
            case 0 -> REGIONS.get(random.nextInt(REGIONS.size()));
            case 1 -> ZoneOffset.ofTotalSeconds(random.nextInt(-64_800, 64_801));
            case 2 -> ZoneOffset.ofTotalSeconds(random.nextInt(-1080, 1081) * 60);
            case 3, 4 -> ZoneOffset.UTC;
            default -> ZoneOffset.ofTotalSeconds(random.nextInt(-72, 73) * 900);
        };
        long unit = random.nextInt(6) == 0 ? 60_000_000_000L : (long) Math.pow(10, random.nextInt(10));
        LocalTime time = LocalTime.ofNanoOfDay(random.nextLong(86_400_000_000_000L) / unit * unit);
        return Year.of(year)
                .atDay(random.nextInt(Year.of(year).length()) + 1)
                .atTime(time)
                .atZone(zone);
    }
}
