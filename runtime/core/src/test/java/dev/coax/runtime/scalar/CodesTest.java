package dev.coax.runtime.scalar;

import static dev.coax.runtime.scalar.Outcomes.outcome;
import static dev.coax.runtime.scalar.Outcomes.read;
import static dev.coax.runtime.scalar.Outcomes.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.convert.Names;
import dev.coax.runtime.scalar.Outcomes.Refused;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodesTest {
    @ParameterizedTest
    @CsvSource({"TRUE, true", "' Yes ', true", "1, true", "False, false", "NO, false", "0, false"})
    void booleansReadInAnyCase(String text, boolean value) {
        assertThat(read(Booleans::toBoolean, text)).isEqualTo(value);
    }

    @Test
    void nothingElseIsABoolean() {
        assertThat(List.of(
                        read(Booleans::toBoolean, ""),
                        read(Booleans::toBoolean, "y"),
                        outcome(Booleans::toBoolean, 2L),
                        outcome(Booleans::toBoolean, BigInteger.TWO)))
                .hasOnlyElementsOfType(Refused.class);
    }

    @Test
    void codesReadWithSpaceAroundThem() {
        assertThat(read(Codes::toCurrency, " inr ")).isEqualTo(Currency.getInstance("INR"));
        assertThat(read(Codes::toLocale, " en-GB ")).isEqualTo(Locale.UK);
        assertThat(read(Codes::toZoneId, " Europe/Berlin ")).isEqualTo(ZoneId.of("Europe/Berlin"));
        assertThat(read(Codes::toZoneOffset, " +01:00 ")).isEqualTo(ZoneOffset.ofHours(1));
        assertThat(read(Codes::toUri, " urn:a:b ")).isEqualTo(URI.create("urn:a:b"));
        assertThat(read(Durations::toDuration, " PT90M ")).isEqualTo(Duration.ofMinutes(90));
        assertThat(read(Codes::toChar, " ")).isEqualTo(' ');
    }

    @Test
    void whatTheJdkWouldGuessAtIsAProblem() {
        assertThat(List.of(
                        read(Uuids::toUuid, "123e4567-e89b-12d3-a456-42661417"),
                        read(Codes::toLocale, "en_GB"),
                        read(Codes::toLocale, ""),
                        read(Codes::toCurrency, "ZZZ"),
                        read(Codes::toZoneId, "Mars/Olympus"),
                        read(Codes::toUri, "a b"),
                        read(Codes::toChar, "ab"),
                        read(Codes::toChar, ""),
                        read(Durations::toPeriod, "P999999999W")))
                .hasOnlyElementsOfType(Refused.class);
    }

    @Test
    @SuppressWarnings("deprecation") // Only the constructor makes an ill-formed locale.
    void aLocalePrintsOnlyIfItsTagHoldsAllOfIt() {
        assertThat(outcome(Codes::toText, Locale.UK)).isEqualTo("en-GB");
        assertThat(outcome(Codes::toText, new Locale("en_GB"))).isEqualTo(refused("has no exact language tag"));
    }

    @Test
    void namesFoldCaseAndSeparators() {
        assertThat(Names.fold(" in-transit_now\t")).isEqualTo("INTRANSITNOW");
        String folded = "PAID2";
        assertThat(Names.fold(folded)).isSameAs(folded);
    }
}
