package dev.coax.csv;

import static dev.coax.csv.Rows.ARTISTS;
import static dev.coax.csv.Rows.SALES;
import static dev.coax.csv.Rows.fails;
import static dev.coax.csv.Rows.read;
import static dev.coax.csv.Rows.refuses;
import static dev.coax.csv.Rows.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Row;
import dev.coax.Sensitive;
import dev.coax.csv.Rows.Sale;
import dev.coax.runtime.CoercionException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Year;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Numbers, dates and other values as people write them. */
class SpellingsTest {
    private static final String HEADER = "count;price;day;at\n";

    enum Size {
        SMALL,
        EXTRA_LARGE
    }

    @Row
    record Mixed(
            @Nullable Boolean ok,
            @Nullable Float ratio,
            @Nullable LocalTime time,
            @Nullable Instant seen,
            @Nullable Size size,
            @Nullable Year year) {}

    @Row
    record Period(YearMonth month) {}

    @Row
    record Secret(
            String name, @Sensitive @Row.Column("PIN code") int pin) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            12.50 | 12.50
            12,5 | 12.5
            1,234.50 | 1234.50
            1.234,50 | 1234.50
            1 234,5 | 1234.5
            1\u00a0234\u202f567 | 1234567
            1 234,567 | 1234.567
            1'234.5 | 1234.5
            1,23,456.7 | 123456.7
            1,234,567 | 1234567
            1.234.567 | 1234567
            0,123 | 0.123
            1234.567 | 1234.567
            \u22123,5 | -3.5
            (1,234.50) | -1234.50
            12.5- | -12.5
            '-12.5 | -12.5
            +.5 | 0.5
            1,234E-2 | 0.01234
            １２．５ | 12.5
            """)
    void aDecimalWithOneReading(String cell, BigDecimal value) {
        assertThat(one(SALES, 1, cell).price()).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3.0|3", "3,00|3", "1E3|1000", "1.930E+03|1930", "1 930|1930", "007|7"})
    void aWholeNumberWithOneReading(String cell, long value) {
        assertThat(one(SALES, 0, cell).count()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2020-12-25",
                "25/12/2020",
                "12/25/2020",
                "2020/12/25",
                "25.12.2020",
                "25. 12. 2020",
                "25-12-2020",
                "25 Dec 2020",
                "25-DEC-2020",
                "December 25, 2020",
                "Fri, 25th Dec. 2020",
                "20201225",
                "20201225.0",
                "25DEC2020",
                "2020年12月25日",
                " 2020-12-25\u00a0",
                "2020-12-25 00:00:00",
                "12/25/2020 12:00 AM"
            })
    void aDateWithOneReading(String cell) {
        assertThat(one(SALES, 2, cell).day()).isEqualTo("2020-12-25");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2020-12-25T21:05",
                "2020-12-25 21:05:00",
                "2020-12-25 09:05 PM",
                "2020-12-25 09:05pm",
                "2020-12-25 9:05:00 p.m.",
                "12/25/2020, 9:05:00\u202fPM",
                "25.12.2020 21:05:00,000",
                "December 25, 2020 at 9:05 PM",
                "2020/12/25T21:05",
                "20201225T210500",
                "20201225 21:05",
                "Fri Dec 25 21:05:00 2020"
            })
    void aDateAndTimeWithOneReading(String cell) {
        assertThat(one(SALES, 3, cell).at()).isEqualTo("2020-12-25T21:05");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 1,234 | decimalMark
            1 | 1.234 | decimalMark
            1 | (1,234) | decimalMark
            0 | 1,000 | decimalMark
            0 | 1.23E+15 | lost digits
            0 | 1,23457E+11 | lost digits
            0 | 1.5 | does not fit
            1 | 12% | unit
            1 | $5 | unit
            1 | 1,23,4 | not a number
            1 | 12 34 | not a number
            1 | 10² | not a number
            1 | --5 | not a number
            1 | (-5) | not a number
            1 | . | not a number
            1 | N/A | nullText
            2 | 03/04/2020 | dateOrder
            2 | 3.4.2020 | dateOrder
            2 | 25/12/20 | twoDigitYearsFrom
            2 | 25-Dec-20 | twoDigitYearsFrom
            2 | 44190 | serialDatesFrom
            2 | 31/02/2020 | not a date
            2 | 25 Dez 2020 | English
            2 | Dec Dec 2020 | not a date
            2 | 25/12/2020 10:00 | time
            2 | Monday 25 Dec 2020 | day of the week
            3 | 2020-12-25 13:00 PM | hour
            3 | 25/12/2020 10:00 +01:00 | offset
            """)
    void anythingElseNamesItsCause(int column, String cell, String cause) {
        String name = HEADER.strip().split(";", -1)[column];
        fails(() -> one(SALES, column, cell), "t.csv, line 2, " + name + ": \"" + cell + '"', cause);
    }

    @Test
    void anOptionSettlesIt() {
        assertThat(one(SALES.decimalMark(','), 1, "1,234").price()).isEqualTo("1.234");
        assertThat(one(SALES.decimalMark(','), 1, "1.234").price()).isEqualTo("1234");
        assertThat(one(SALES.decimalMark('.'), 0, "-1,234").count()).isEqualTo(-1234);
        fails(() -> one(SALES.decimalMark('.'), 1, "12,5"), "decimal point");
        Csv<Sale> dayFirst = SALES.dateOrder(DateOrder.DAY_FIRST);
        assertThat(one(dayFirst, 2, "03/04/2020").day()).isEqualTo("2020-04-03");
        assertThat(one(SALES.dateOrder(DateOrder.MONTH_FIRST), 2, "3/4/2020").day())
                .isEqualTo("2020-03-04");
        assertThat(one(SALES, 2, "04/04/2020").day()).isEqualTo("2020-04-04");
        fails(() -> one(dayFirst, 2, "12/25/2020"), "DAY_FIRST");
        assertThat(one(dayFirst.twoDigitYearsFrom(1930), 2, "3/4/29").day()).isEqualTo("2029-04-03");
        assertThat(one(SALES.twoDigitYearsFrom(1930), 2, "3-Apr-30").day()).isEqualTo("1930-04-03");
        fails(() -> one(SALES.twoDigitYearsFrom(1930), 2, "25/12/20"), "dateOrder");
        Csv<Sale> serial = SALES.serialDatesFrom(LocalDate.of(1899, 12, 30));
        assertThat(one(serial, 2, "44190").day()).isEqualTo("2020-12-25");
        assertThat(one(serial, 3, "44190,4274305556").at()).isEqualTo("2020-12-25T10:15:30");
        assertThat(one(SALES.datePattern("ddMMyyyy", "day"), 2, "03042020").day())
                .isEqualTo("2020-04-03");
        fails(() -> one(SALES.datePattern("dd/MM/yyyy HH:mm"), 2, "03/04/2020 10:00"), "time");
        assertThat(one(SALES.nullText("NULL", "N/A"), 1, " N/A").price()).isNull();
    }

    @Test
    void aPointIsADecimalPointBetweenCommasUnlessTheFileSaysOtherwise() {
        String header = HEADER.replace(';', ',');
        assertThat(read(SALES, header + ",1.234,,\n").getFirst().price()).isEqualTo("1.234");
        refuses(SALES, header + "1.000,,,\n", "decimalMark");
        refuses(SALES, header + ",1.234,,\n\"3,0\",,,\n", "line 3", "line 2", "decimalMark");
        refuses(SALES, header + "\"3,0\",,,\n,1.234,,\n", "line 3", "line 2", "decimalMark");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;1.5;; | ;2,5;; | mixes
            ;1,234,567;; | ;2,5;; | mixes
            ;;25/12/2020; | ;;12/25/2020; | mixes
            ;;25/12/2020; | ;;03/04/2020; | dateOrder
            ;2,5;; | ;1,234;; | decimalMark
            """)
    void theOrderOfTheRowsDecidesNothing(String one, String other, String cause) {
        refuses(SALES, HEADER + one + "\n" + other, cause);
        refuses(SALES, HEADER + other + "\n" + one, cause);
    }

    @Test
    void otherTypes() {
        Csv<Mixed> csv = Csv.of(SpellingsTest_MixedBinding.INSTANCE);
        Mixed value = new Mixed(
                true,
                0.1f,
                LocalTime.of(0, 30),
                Instant.parse("2020-12-25T09:00:00Z"),
                Size.EXTRA_LARGE,
                Year.of(1930));
        Mixed none = new Mixed(false, null, null, null, null, null);
        assertThat(read(csv, """
                ok;ratio;time;seen;size;year
                Y;0,1;12:30 AM;25 Dec 2020 10:00 +0100;extra large;1930.0
                TRUE;0,10;0:30;2020-12-25 09:00:00 UTC; Extra-Large ;1930
                VERO;0,1;0:30;2020/12/25 2:30:00 PM GMT+5:30;EXTRA_LARGE;1930
                no; ;"";; ;""
                """)).containsExactly(value, value, value, none);
        assertThat(written(csv, List.of(value))).contains("true,0.1,00:30", "EXTRA_LARGE,1930");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2020-03", "3/2020", "03.2020", "2020/3", "March 2020", "Mar-2020"})
    void aMonth(String cell) {
        assertThat(read(Csv.of(SpellingsTest_PeriodBinding.INSTANCE), "month\n" + cell))
                .containsExactly(new Period(YearMonth.of(2020, 3)));
    }

    @Test
    void everyProblemOfARowIsGivenByTheFilesNames() {
        refuses(SALES, "Count,PRICE ,day,at\nx,y,,\n", "2 problems", "line 2, Count: \"x\"", "line 2, PRICE: \"y\"");
        refuses(ARTISTS, "id,name,yearOfBirth\n,a,3000000000\n", "id: the value is missing", "does not fit an int");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,pin code\na,\"9,876\"\n",
                "name,pin code\na,9876x\n",
                "a,9876\n",
                "name,9876\n",
                "name,pin code\na,\"1\"9876\n"
            })
    void aSecretIsNeverShown(String text) {
        assertThatThrownBy(() -> read(Csv.of(SpellingsTest_SecretBinding.INSTANCE), text))
                .isInstanceOf(CoercionException.class)
                .hasNoCause()
                .hasMessageNotContaining("9");
    }

    private static Sale one(Csv<Sale> csv, int column, String cell) {
        return read(csv, HEADER + ";".repeat(column) + cell + ";".repeat(3 - column))
                .getFirst();
    }
}
