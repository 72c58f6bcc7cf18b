package dev.coax.json;

import static dev.coax.json.Checks.problem;
import static dev.coax.json.Checks.read;
import static dev.coax.json.Checks.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class ScalarsTest {
    enum Status {
        OPEN,
        @JsonAlias("done")
        PAID_UP,
        @JsonProperty("x")
        CANCELLED
    }

    enum Code {
        A,
        B;

        @JsonValue
        int code() {
            return this == A ? 1 : 20;
        }
    }

    record Cents(@JsonValue long value) {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        Cents {}
    }

    record Price(@JsonValue BigDecimal value) {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        Price {}
    }

    static Stream<Arguments> exact() {
        return Stream.of(
                arguments("19.0", 19),
                arguments("1e2", 100),
                arguments("' 12 '", 12),
                arguments("-2147483648", Integer.MIN_VALUE),
                arguments("9223372036854775807", Long.MAX_VALUE),
                arguments("-128", (byte) -128),
                arguments("19.90", new BigDecimal("19.90")),
                arguments("0.1234567890123456789012345", new BigDecimal("0.1234567890123456789012345")),
                arguments("1e30", BigInteger.TEN.pow(30)),
                arguments("0.1", 0.1),
                arguments("-0.0", -0.0),
                arguments("123456789012345680000", 1.2345678901234568e20),
                arguments("0.1", 0.1f),
                arguments("1.10", "1.10"),
                arguments("1E+2", "1E+2"),
                arguments("-0", "-0"),
                arguments("true", "true"),
                arguments("'\\ud800 é😀'", "\ud800 é😀"),
                arguments("'yes'", true),
                arguments("0", false),
                arguments("'x'", 'x'),
                arguments("'paid-up'", Status.PAID_UP),
                arguments("'done'", Status.PAID_UP),
                arguments("'x'", Status.CANCELLED),
                arguments("20", Code.B),
                arguments("'friday'", DayOfWeek.FRIDAY),
                arguments("1", Month.JANUARY),
                arguments("19.0", new Cents(19)),
                arguments("0.12345678901234567890", new Price(new BigDecimal("0.12345678901234567890"))),
                arguments("'2024-01-31T10:15:30+05:30'", OffsetDateTime.parse("2024-01-31T10:15:30+05:30")),
                arguments(
                        "'2024-01-31T10:15+01:00[Europe/Paris]'",
                        ZonedDateTime.parse("2024-01-31T10:15+01:00[Europe/Paris]")),
                arguments("'2002-08-14T00:00:00'", LocalDate.of(2002, 8, 14)),
                arguments("'2002-08-14 01:02:03'", LocalDateTime.of(2002, 8, 14, 1, 2, 3)),
                arguments("'1970-01-01T00:00:01Z'", Date.from(Instant.ofEpochSecond(1))),
                arguments("2024", Year.of(2024)),
                arguments("'PT1H'", Duration.ofHours(1)),
                arguments("'en_GB'", Locale.UK),
                arguments("'EUR'", Currency.getInstance("EUR")),
                arguments("'urn:a'", URI.create("urn:a")),
                arguments("7", OptionalInt.of(7)));
    }

    @ParameterizedTest
    @MethodSource
    void exact(String text, Object value) {
        assertThat(read(value.getClass(), text)).isEqualTo(value);
        assertThat(again(value.getClass(), value)).isEqualTo(value);
    }

    private static <T> T again(Class<T> type, Object value) {
        return Json.document(type).read(Json.document(type).write(type.cast(value)));
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                arguments(int.class, "19.99", "19.99 does not fit an int exactly"),
                arguments(Integer.class, "''", "\"\" is not a"),
                arguments(int.class, "2147483648", "2147483648 "),
                arguments(int.class, "true", "true is a boolean, not a number"),
                arguments(int.class, "[1]", "is an array, not a number"),
                arguments(long.class, "9223372036854775808", "9223372036854775808 "),
                arguments(byte.class, "200", "200 "),
                arguments(short.class, "1.5", "1.5 "),
                arguments(BigInteger.class, "1e999999999", "digits"),
                arguments(BigDecimal.class, "1e99999999999", "digits"),
                arguments(BigDecimal.class, "''", "is not a number"),
                arguments(double.class, "9007199254740993", "does not fit a double exactly"),
                arguments(double.class, "1e999", "is too large"),
                arguments(double.class, "1e-999", "is too close to zero"),
                arguments(double.class, "'NaN'", "is not a number"),
                arguments(float.class, "16777217", "does not fit a float exactly"),
                arguments(float.class, "1e39", "is too large"),
                arguments(boolean.class, "2", "is not a boolean"),
                arguments(Boolean.class, "''", "is not a boolean"),
                arguments(char.class, "65", "65 is a number, not a single char"),
                arguments(String.class, "{}", "is an object, not text"),
                arguments(Status.class, "1", "1 is not one of OPEN, PAID_UP, x"),
                arguments(Status.class, "'1'", "is not one of"),
                arguments(Status.class, "''", "is not one of"),
                arguments(Code.class, "0", "is not one of 1, 20"),
                arguments(Code.class, "-1", "is not one of 1, 20"),
                arguments(Code.class, "1.5", "is not one of 1, 20"),
                arguments(Cents.class, "19.99", "does not fit"),
                arguments(Cents.class, "''", "is not a"),
                arguments(Instant.class, "1700000000", "its unit would be a guess"),
                arguments(Instant.class, "'1700000000'", "is not a date and time"),
                arguments(Date.class, "1700000000", "its unit would be a guess"),
                arguments(Date.class, "'1970-01-01T00:00:00.0001Z'", "1970"),
                arguments(Duration.class, "5", "is a number, not a duration"),
                arguments(LocalDate.class, "'2024-01-31T10:15:30'", "2024"),
                arguments(LocalDate.class, "'2023-02-30'", "is not a date"),
                arguments(LocalDate.class, "''", "is not a date"),
                arguments(LocalDateTime.class, "'2024-01-31T10:15:30Z'", "2024"),
                arguments(LocalTime.class, "'2024-01-31T10:15:30'", "is not a time"),
                arguments(Calendar.class, "'2024-01-31T10:15:30+01:00'", "has no exact form"),
                arguments(UUID.class, "'1-2-3-4-5'", "is not a UUID"),
                arguments(ZoneId.class, "'Mars'", "is not a zone"),
                arguments(OptionalLong.class, "1.5", "does not fit"),
                arguments(AtomicInteger.class, "1.5", "does not fit"),
                arguments(int[].class, "[1,2.5]", "[1]: 2.5 does not fit an int exactly"),
                arguments(int[].class, "[null]", "[0]: the value is null, but is required"),
                arguments(byte[].class, "[200]", "[0]: 200 "),
                arguments(double[].class, "[1e999]", "[0]: "),
                arguments(boolean[].class, "[5]", "[0]: 5 is not a boolean"),
                arguments(Long[].class, "[1,2.5]", "[1]: 2.5 does not fit a long exactly"));
    }

    @ParameterizedTest
    @MethodSource
    void refused(Class<?> type, String text, String words) {
        assertThat(problem(type, text)).contains(words);
    }

    record Untyped(Object any, JsonNode tree, Number number, Map<String, Object> map) {}

    @Test
    void untypedNumbersKeepTheirDigits() {
        String digits = "[0.10000000000000000000010,12345678901234567890123,1.50,7]";
        String text = "{'any':" + digits + ",'tree':" + digits + ",'number':1.50,'map':{'k':" + digits + "}}";
        Untyped read = read(Untyped.class, text);
        assertThat(((List<?>) read.any()).get(2)).isEqualTo(new BigDecimal("1.50"));
        assertThat(written(Json.document(Untyped.class), read)).isEqualTo(text);
    }

    record Nested(Optional<Integer> maybe, Map<Byte, List<Long>> byKey, Map<OffsetDateTime, String> byTime) {}

    @Test
    void theRulesHoldInOptionalsAndKeys() {
        assertThat(problem(Nested.class, "{'maybe':1.5}")).isEqualTo("maybe: 1.5 does not fit an int exactly");
        assertThat(problem(Nested.class, "{'byKey':{'200':[]}}")).startsWith("byKey: \"200\" ");
        assertThat(problem(Nested.class, "{'byKey':{'2':[1,0.5]}}")).startsWith("byKey[2][1]: 0.5 ");
        Nested read = read(Nested.class, "{'byTime':{'2024-01-31T10:15:30+05:30':'a'}}");
        assertThat(read.maybe()).isEmpty();
        assertThat(read.byTime()).containsOnlyKeys(OffsetDateTime.parse("2024-01-31T10:15:30+05:30"));
    }

    record Formatted(
            @JsonFormat(pattern = "dd/MM/yyyy") LocalDate day,

            @JsonFormat(pattern = "yyyy-MM-dd HH:mm", timezone = "Europe/Berlin")
            Instant at,

            @JsonFormat(shape = JsonFormat.Shape.NUMBER) Date millis,
            @JsonFormat(shape = JsonFormat.Shape.STRING) Long id) {}

    @Test
    void formatsApplyStrictly() {
        String text = "{'day':'31/01/2024','at':'2024-01-31 10:15','millis':1500,'id':'7'}";
        Formatted read = read(Formatted.class, text);
        assertThat(read)
                .isEqualTo(new Formatted(
                        LocalDate.of(2024, 1, 31),
                        Instant.parse("2024-01-31T09:15:00Z"),
                        Date.from(Instant.ofEpochMilli(1500)),
                        7L));
        assertThat(written(Json.document(Formatted.class), read)).isEqualTo(text);
        assertThat(problem(Formatted.class, "{'day':'30/02/2024'}")).contains("the format dd/MM/yyyy");
        Formatted finer = new Formatted(null, Instant.parse("2024-01-31T09:15:07Z"), null, null);
        assertThat(Checks.failure(() -> Json.document(Formatted.class).write(finer)))
                .hasMessageContaining("at: ")
                .hasMessageContaining("more detail than its format");
    }
}
