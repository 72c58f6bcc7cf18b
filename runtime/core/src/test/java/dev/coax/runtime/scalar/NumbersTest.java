package dev.coax.runtime.scalar;

import static dev.coax.runtime.scalar.Outcomes.outcome;
import static dev.coax.runtime.scalar.Outcomes.read;
import static dev.coax.runtime.scalar.Outcomes.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.scalar.Outcomes.Refused;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    private static final NumberPattern MONEY = NumberPattern.of("#,##0.00");

    @ParameterizedTest
    @CsvSource({"19.00, 19", "1e3, 1000", "' +7 ', 7", "-0, 0", "007, 7", "-2147483648, -2147483648"})
    void textThatIsExactlyWholeFitsAnInt(String text, int value) {
        assertThat(read(Integers::toInt, text)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", " ", "-", ".", "5d", "5f", "0x1p3", "NaN", "Infinity", "1e", "1,5", "1 0", "\u0663", "1_0"})
    void onlyDecimalTextIsANumber(String text) {
        assertThat(List.of(
                        read(Integers::toInt, text),
                        read(Floats::toDouble, text),
                        read(Floats::toFloat, text),
                        read(Decimals::toBigDecimal, text),
                        read(Integers::toBigInteger, text)))
                .containsOnly(refused("is not a number"));
    }

    @Test
    void aDecimalOfManyDigitsReadsAsTheNearestDouble() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            // The middle of two doubles, or as near it as so many digits come, is the hardest to round.
            double lower = Math.scalb(random.nextDouble(-1, 1), random.nextInt(60));
            BigDecimal middle = new BigDecimal(lower).add(new BigDecimal(Math.ulp(lower) / 2));
            String text = middle.round(new MathContext(random.nextInt(14, 20))).toPlainString();
            assertThat(read(Floats::toDouble, text)).as(text).isEqualTo(Double.parseDouble(text));
        }
    }

    @Test
    void integersMustFitExactly() {
        assertThat(read(Integers::toInt, "2147483648")).isEqualTo(refused("does not fit an int exactly"));
        assertThat(read(Integers::toByte, "1.5")).isEqualTo(refused("does not fit a byte exactly"));
        assertThat(read(Integers::toLong, "9223372036854775807")).isEqualTo(Long.MAX_VALUE);
        assertThat(read(Integers::toLong, "-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
        assertThat(read(Integers::toLong, "9223372036854775808")).isInstanceOf(Refused.class);
        assertThat(outcome(Integers::toShort, 32_768L)).isEqualTo(refused("does not fit a short exactly"));
        assertThat(outcome(Integers::toLong, -0x1p63)).isEqualTo(Long.MIN_VALUE);
        for (double misfit : new double[] {0x1p63, 0.5, Double.NaN, Double.NEGATIVE_INFINITY}) {
            assertThat(outcome(Integers::toLong, misfit)).isEqualTo(refused("does not fit a long exactly"));
        }
        assertThat(outcome(Integers::toBigInteger, Double.NaN)).isEqualTo(refused("is not a whole number"));
    }

    @Test
    void floatsMustHoldANumberExactly() {
        assertThat(outcome(Floats::toDouble, 1L << 53)).isEqualTo(0x1p53);
        assertThat(outcome(Floats::toDouble, (1L << 53) + 1)).isEqualTo(refused("does not fit a double exactly"));
        assertThat(outcome(Floats::toDouble, Long.MAX_VALUE)).isInstanceOf(Refused.class);
        assertThat(outcome(Floats::toFloat, 16_777_217L)).isInstanceOf(Refused.class);
        assertThat(outcome(Floats::toFloat, 0.1)).isInstanceOf(Refused.class);
        assertThat(outcome(Floats::toFloat, Double.NaN)).isEqualTo(Float.NaN);
        assertThat(outcome(Floats::toDouble, BigInteger.TEN.pow(23))).isInstanceOf(Refused.class);
        assertThat(outcome(Floats::toDouble, new BigDecimal("0.990"))).isEqualTo(0.99);
        assertThat(outcome(Floats::toFloat, new BigDecimal("0.99"))).isEqualTo(0.99f);
        assertThat(outcome(Floats::toDouble, new BigDecimal("0.12345678901234567890")))
                .isInstanceOf(Refused.class);
    }

    @Test
    void textReadsAsTheNearestFiniteDouble() {
        assertThat(read(Floats::toDouble, "0.12345678901234567890")).isEqualTo(0.12345678901234568);
        assertThat(read(Floats::toDouble, "-0.0e5")).isEqualTo(-0.0);
        assertThat(read(Floats::toDouble, "1e999")).isEqualTo(refused("is too large for a double"));
        assertThat(read(Floats::toFloat, "1e-60")).isEqualTo(refused("is too close to zero for a float"));
    }

    @ParameterizedTest
    @CsvSource({
        "0.99, 0.99",
        "100, 100.0",
        "2e23, 2.0E+23",
        "1e23, 1.0E+23",
        "2.82879384806159E17, 2.82879384806159E+17",
        "4.9e-324, 4.9E-324"
    })
    void aDoubleGivesItsShortestDecimal(double value, BigDecimal decimal) {
        assertThat(outcome(Decimals::toBigDecimal, value)).isEqualTo(decimal);
        assertThat(outcome(Floats::toDouble, decimal)).isEqualTo(value);
    }

    @Test
    @Timeout(10)
    void hugeNumbersAreRefusedQuickly() {
        for (String text : List.of("1e999999999", "1e-999999999", "1e99999999999", "9".repeat(2_000_000))) {
            assertThat(List.of(
                            read(Integers::toLong, text),
                            read(Integers::toBigInteger, text),
                            read(Floats::toDouble, text),
                            read(Decimals::toBigDecimal, text),
                            outcome(FormattedNumbers::toBigDecimal, text, MONEY)))
                    .hasOnlyElementsOfType(Refused.class);
        }
        for (String text : List.of("1E+999999999", "1E-999999999")) {
            BigDecimal value = new BigDecimal(text);
            assertThat(Decimals.toText(value)).isEqualTo(text);
            assertThat(List.of(
                            outcome(Integers::toLong, value),
                            outcome(Integers::toBigInteger, value),
                            outcome(Floats::toDouble, value),
                            outcome(FormattedNumbers::toText, value, MONEY)))
                    .hasOnlyElementsOfType(Refused.class);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#,##0.00|-1,234,567.50|-1234567.50",
                "$#,##0.00;($#,##0.00)|($1,200.00)|-1200.00",
                "0.0%|12.5%|0.125",
                "00000|00042|42",
                "0.00E0|1.25E-3|0.00125",
                "#.##|0.5|0.5",
                "0.00 'kg'|2.50 kg|2.50"
            })
    void aPatternPrintsAndReads(String format, String text, BigDecimal value) {
        NumberPattern pattern = NumberPattern.of(format);
        assertThat(outcome(FormattedNumbers::toText, value, pattern)).isEqualTo(text);
        assertThat(outcome(FormattedNumbers::toBigDecimal, text, pattern)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1,5", "12,34.00", "1234,567", ",123", "0,125", "1.000,50", "12abc", "", "NaN", "\u0663", "--1"})
    void aPatternRefusesMisplacedSeparatorsAndLeftovers(String text) {
        assertThat(outcome(FormattedNumbers::toDouble, text, MONEY))
                .isEqualTo(refused("is not a number in the format #,##0.00"));
    }

    @Test
    void aPatternNeverRounds() {
        Refused misfit = refused("does not fit the format #,##0.00 exactly");
        assertThat(outcome(FormattedNumbers::toText, 1.005, MONEY)).isEqualTo(misfit);
        assertThat(outcome(FormattedNumbers::toText, 0.00001, MONEY)).isEqualTo(misfit);
        assertThat(outcome(FormattedNumbers::toText, Double.NaN, MONEY)).isEqualTo(misfit);
        assertThat(outcome(FormattedNumbers::toText, 0.1f, MONEY)).isEqualTo("0.10");
        assertThat(outcome(FormattedNumbers::toInt, "1,234.00", MONEY)).isEqualTo(1234);
        assertThat(outcome(FormattedNumbers::toInt, "1234.50", MONEY))
                .isEqualTo(refused("does not fit an int exactly"));
    }
}
