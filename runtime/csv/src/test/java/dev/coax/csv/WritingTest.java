package dev.coax.csv;

import static dev.coax.csv.Rows.ARTISTS;
import static dev.coax.csv.Rows.PAIRS;
import static dev.coax.csv.Rows.SALES;
import static dev.coax.csv.Rows.WORDS;
import static dev.coax.csv.Rows.fails;
import static dev.coax.csv.Rows.read;
import static dev.coax.csv.Rows.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Row;
import dev.coax.csv.Rows.Artist;
import dev.coax.csv.Rows.Pair;
import dev.coax.csv.Rows.Sale;
import dev.coax.csv.Rows.Word;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written reads back equal, or is a problem. */
class WritingTest {
    @Row
    @SuppressWarnings("ArrayRecordComponent")
    record Odd(
            @Row.Column("=sum") String required,
            @Row.Column("C") @Nullable Character c,
            @Row.Column("C++") @Nullable Double d,
            byte @Nullable [] data,
            @Nullable UUID uuid,
            @Nullable OffsetDateTime at,
            @Nullable BigInteger big) {}

    static final class Token {
        @Coerces
        static Token of(String text) {
            return new Token();
        }
    }

    @Row
    record OneWay(Token token) {}

    @Test
    void theUsualForm() {
        assertThat(written(
                        ARTISTS,
                        List.of(
                                new Artist(-1, "Abbey, \"E\"", 1852),
                                new Artist(2, "", null),
                                new Artist(3, null, null))))
                .isEqualTo("id,name,yearOfBirth\r\n-1,\"Abbey, \"\"E\"\"\",1852\r\n2,\"\",\r\n3,,\r\n");
        assertThat(written(PAIRS.byteOrderMark(), List.of())).isEqualTo("\ufeffa,b\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@A1", "\tx", "\rx", "  =1", "\u00a0=1", "＝1", "'=1", "''-", "' +"})
    void aFormulaStaysText(String text) {
        assertThat(written(WORDS, List.of(new Word(text)))).contains("'" + text);
    }

    @Test
    void otherTextGetsNoGuard() {
        assertThat(written(PAIRS, List.of(new Pair("'Tis", "a=b"), new Pair("'", "''"))))
                .endsWith("\n'Tis,a=b\r\n',''\r\n");
    }

    @Test
    void everyKindOfColumn() {
        Csv<Odd> csv = Csv.of(WritingTest_OddBinding.INSTANCE);
        Odd odd = new Odd(
                "", ' ', -1.5e-9, new byte[] {-5, 0}, new UUID(1, 2), OffsetDateTime.MAX, BigInteger.TEN.pow(30));
        assertThat(new String(csv.write(odd), StandardCharsets.UTF_8))
                .startsWith("'=sum,C,C++,")
                .contains(",-1.5E-9,'+wA=,", ",'+999");
        assertThat(csv.read(csv.write(odd))).usingRecursiveComparison().isEqualTo(odd);
        assertThat(read(csv, "=sum,C++,C,data,uuid,at,big\n,1,x,,,,\n").get(0).required())
                .isEmpty();
        fails(
                () -> csv.write(new Odd("\ud800", null, Double.NaN, null, null, null, null)),
                "=sum",
                "cannot hold",
                "C++: NaN");
    }

    @Test
    void aRowOfOnlyNulls() {
        assertThat(written(SALES, List.of(new Sale(null, null, null, null)))).endsWith("\n\"\",,,\r\n");
        fails(() -> PAIRS.write(new Pair(null, null)), "only nulls", "nullText");
        assertThat(written(PAIRS.nullText("NULL"), List.of(new Pair(null, null), new Pair("NULL", ""))))
                .endsWith("\nNULL,NULL\r\n\"NULL\",\"\"\r\n");
        fails(() -> ARTISTS.nullText("0").write(new Artist(0, "a", 1)), "id", "read back as null");
    }

    @Test
    void numbersAndDatesAreNeverAmbiguous() {
        List<Sale> sale = List.of(new Sale(1234L, new BigDecimal("1.234"), LocalDate.of(2020, 4, 3), null));
        assertThat(written(SALES, sale)).contains("1234,1.234,2020-04-03,");
        assertThat(written(SALES.separator(';'), sale)).contains(";1.234E0;");
        assertThat(written(SALES.separator(';').decimalMark(',').datePattern("dd.MM.yyyy", "day"), sale))
                .contains("1234;1,234;03.04.2020;");
        fails(
                () -> SALES.datePattern("yyyy-MM-dd")
                        .write(new Sale(1L, null, null, LocalDateTime.of(2020, 1, 1, 9, 0))),
                "at",
                "would not read back");
    }

    @Test
    void aCharacterThatTheCharsetLacks() {
        fails(() -> PAIRS.charset(StandardCharsets.ISO_8859_1).write(new Pair("a", "€")), "b: \"€\"", "ISO-8859-1");
        for (String name : List.of("UTF-16", "UTF-16LE", "windows-1252")) {
            written(PAIRS.charset(Charset.forName(name)).byteOrderMark(), List.of(new Pair("é", "€")));
        }
    }

    @Test
    void aNulNeedsAHeader() {
        written(PAIRS, List.of(new Pair("\0", "x")));
        fails(() -> PAIRS.noHeader().write(new Pair("\0", "x")), "NUL");
    }

    @Test
    void aRowWithNoWayBackSaysWhy() {
        Csv<OneWay> csv = Csv.of(WritingTest_OneWayBinding.INSTANCE);
        OneWay row = read(csv, "token\nx\n").get(0);
        assertThatThrownBy(() -> csv.write(row))
                .hasMessageContainingAll("can only be read", "No route from", "OneWay.token");
    }

    @Test
    void randomTextReadsBack() {
        String[] pieces = {
            "", " ", "\t", "\r", "\n", "\"", "'", ",", ";", "=", "-", "#", "a", "b", "word", "Total", "1", "NULL",
            "sep=;", "\ufeff", "\u00a0", "\u2003", "\1", "😀"
        };
        Random random = new Random(1);
        Supplier<String> text = () -> random.ints(random.nextInt(4), 0, pieces.length)
                .mapToObj(i -> pieces[i])
                .collect(Collectors.joining());
        List<Csv<Pair>> pairs = List.of(
                PAIRS,
                PAIRS.noHeader(),
                PAIRS.separator('\t').trim(),
                PAIRS.nullText("NULL", "-").skipTotals(true).skipLines(1));
        for (int i = 0; i < 12_000; i++) {
            Pair pair = new Pair(i % 7 == 0 ? null : text.get(), i % 7 == 1 ? null : text.get());
            written(pairs.get(i % pairs.size()), List.of(pair, pair));
            written(i % 2 == 0 ? WORDS : WORDS.noHeader(), List.of(new Word(text.get())));
        }
    }

    @Test
    void randomValuesReadBack() {
        Random random = new Random(2);
        for (Csv<Sale> csv :
                List.of(SALES, SALES.separator(';'), SALES.decimalMark(','), SALES.dateOrder(DateOrder.MONTH_FIRST))) {
            written(
                    csv,
                    Stream.generate(() -> new Sale(
                                    random.nextLong() >> random.nextInt(64),
                                    BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(9) - 3),
                                    LocalDate.ofEpochDay(random.nextInt() >> random.nextInt(32)),
                                    LocalDateTime.ofEpochSecond(
                                            random.nextInt(),
                                            random.nextInt(1000) << random.nextInt(20),
                                            ZoneOffset.UTC)))
                            .limit(2000)
                            .toList());
        }
    }
}
