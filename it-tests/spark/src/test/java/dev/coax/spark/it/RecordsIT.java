package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.coax.spark.RecordRegistrator;
import dev.coax.spark.Records;
import dev.coax.spark.encode.Packing;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZonedDateTime;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import scala.reflect.ClassTag;

public class RecordsIT {
    public enum Colour {
        RED,
        GREEN
    }

    public sealed interface Figure {}

    public record Circle(double radius) implements Figure {}

    public record Node(String name, Node next) {}

    public record Wide(
            int count,
            Long absent,
            String text,
            BigDecimal price,
            Instant at,
            LocalDate day,
            LocalDateTime local,
            OffsetDateTime offset,
            ZonedDateTime zoned,
            UUID uuid,
            Colour colour,
            Optional<String> none,
            Optional<BigDecimal> some,
            List<Circle> circles,
            Set<String> tags,
            Map<Colour, List<Integer>> map,
            Figure figure,
            Node chain,
            BigInteger big,
            Year year) {}

    public record Price(BigDecimal amount) {}

    public record Moment(Instant at) {}

    public record Day(LocalDate day) {}

    public record Text(String text) {}

    public record Sale(long saleId, BigDecimal unitPrice, List<Text> notes, Optional<String> buyer) {}

    record Hidden(int count) {}

    record Ring(List<Ring> others) {}

    private static final ZonedDateTime REPEATED_HOUR = ZonedDateTime.parse("2026-10-25T02:30+01:00[Europe/Berlin]");

    private static final Wide FULL = new Wide(
            7,
            null,
            "İ😀",
            new BigDecimal("12.50"),
            Instant.parse("1500-01-02T03:04:05.000006Z"),
            LocalDate.of(1582, 10, 10),
            LocalDateTime.parse("2026-09-27T02:30"),
            OffsetDateTime.parse("2026-01-01T00:00:00.123456789+05:45"),
            REPEATED_HOUR,
            new UUID(-1, 2),
            Colour.GREEN,
            Optional.empty(),
            Optional.of(new BigDecimal("1E+3")),
            List.of(new Circle(-0.0)),
            new LinkedHashSet<>(List.of("z", "a", "m")),
            Map.of(Colour.RED, List.of(1, 1)),
            new Circle(Double.NaN),
            new Node("a", new Node("b", new Node("c", null))),
            BigInteger.TEN.pow(50),
            Year.of(-5));

    private static final Wide EMPTY = new Wide(
            0,
            1L,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            Optional.of(""),
            Optional.empty(),
            null,
            null,
            null,
            null,
            null,
            null,
            null);

    @Test
    void aRecordComesBackEqual() {
        List<Wide> back = Inputs.of(List.of(FULL, EMPTY), Wide.class)
                .repartition(2)
                .orderBy("count")
                .collectAsList();

        assertThat(back).containsExactly(EMPTY, FULL);
        assertThat(back.getLast().tags()).containsExactly("z", "a", "m");
    }

    /** A list that counts how often it is read. */
    static final class Watched extends AbstractList<String> {
        int reads;

        @Override
        public String get(int index) {
            return "read " + ++reads;
        }

        @Override
        public int size() {
            return 1;
        }
    }

    public record Ten(List<String> watched, int b, int c, int d, int e, int f, int g, int h, int i, int j) {}

    @Test
    void aComponentIsNotEncodedAgainForEachColumn() {
        Dataset<Ten> tens = Cluster.spark()
                .range(1)
                .map(
                        (MapFunction<Long, Ten>) _ -> new Ten(new Watched(), 1, 2, 3, 4, 5, 6, 7, 8, 9),
                        Records.encoder(Ten.class));
        assertThat(tens.first().watched()).containsExactly("read 1");
    }

    public record Nested(
            List<Set<LocalDate>> sets,
            List<Optional<Instant>> times,
            Optional<Map<String, BigDecimal>> prices,
            Optional<Optional<String>> twice,
            Map<Circle, Optional<LocalDate>> days) {}

    @Test
    void containersNestInAnyWay() {
        Nested nested = new Nested(
                Arrays.asList(Set.of(LocalDate.EPOCH), null),
                List.of(Optional.empty(), Optional.of(Instant.EPOCH)),
                Optional.of(Map.of("a", new BigDecimal("1.0"))),
                Optional.of(Optional.empty()),
                Map.of(new Circle(1), Optional.empty()));
        assertThat(Inputs.of(List.of(nested), Nested.class).repartition(2).collectAsList())
                .containsExactly(nested);
    }

    @Test
    void decimalsSortAndAddAsNumbers() {
        Dataset<Price> prices = Inputs.of(
                Stream.of("10", "9.5", "-1.25")
                        .map(BigDecimal::new)
                        .map(Price::new)
                        .toList(),
                Price.class);

        assertThat(prices.orderBy("amount").collectAsList())
                .map(price -> price.amount().toString())
                .containsExactly("-1.25", "9.5", "10");
        assertThat(prices.selectExpr("sum(amount.value)").first().getDecimal(0)).isEqualByComparingTo("18.25");
    }

    @Test
    void whatAColumnWouldChangeIsRefused() {
        assertRefused(
                new Price(new BigDecimal("0.1234567890123456789")), "Price.amount: the value has more than 20 digits");
        assertRefused(new Price(new BigDecimal("1E+20")), "Price.amount: the value has more than 20 digits");
        assertRefused(new Moment(Instant.ofEpochSecond(0, 1)), "Moment.at: the value is finer than a microsecond");
        assertRefused(new Moment(Instant.MIN), "Moment.at: the value is finer than a microsecond or out of range");
        assertRefused(new Day(LocalDate.MAX), "Day.day: the value is out of range");
        assertRefused(new Text("a\ud800"), "Text.text: the value has half a surrogate pair");
    }

    @SuppressWarnings("unchecked")
    private static <T> void assertRefused(T value, String message) {
        assertThatThrownBy(() ->
                        Cluster.spark().createDataset(List.of(value), Records.encoder((Class<T>) value.getClass())))
                .hasStackTraceContaining(message);
    }

    static final class Tags extends ArrayList<String> {
        private static final long serialVersionUID = 1;

        String owner;
    }

    public static final class Bean {
        transient String note;
        Tags tags = new Tags();
    }

    @Test
    void anyOtherClassComesBackWhole() {
        Bean bean = new Bean();
        bean.note = "kept";
        bean.tags.owner = "also kept";
        bean.tags.add("a");
        Bean back = Cluster.spark()
                .createDataset(List.of(bean), Records.encoder(Bean.class))
                .first();

        assertThat(List.<Object>of(back.note, back.tags.owner, back.tags))
                .containsExactly("kept", "also kept", List.of("a"));
        assertThat(Cluster.spark()
                        .createDataset(List.<Figure>of(new Circle(2)), Records.encoder(Figure.class))
                        .first())
                .isEqualTo(new Circle(2));
        assertThat(Cluster.spark()
                        .createDataset(List.of("a"), Records.encoder(String.class))
                        .first())
                .isEqualTo("a");
    }

    public record Token(UUID token, Colour colour) {}

    public record Counts(Map<String, BigDecimal> counts) {}

    @Test
    void textThatIsNoValueIsNamedAndNotShown() {
        for (String row :
                List.of("'sec' || 'ret' as token, 'RED' as colour", "uuid() as token, 'sec' || 'ret' as colour")) {
            Dataset<Token> tokens = Records.from(Cluster.spark().sql("select " + row), Token.class);

            assertThat(catchThrowable(tokens::first))
                    .rootCause()
                    .hasMessageContaining("is not the text of any")
                    .hasMessageNotContaining("secret");
        }
    }

    @Test
    void aMapColumnIsRead() {
        assertThat(Records.from(Cluster.spark().sql("select map('a', 1.50) as counts"), Counts.class)
                        .first())
                .isEqualTo(new Counts(Map.of("a", new BigDecimal("1.50"))));
    }

    @Test
    void packingChangesNothingUnnoticed() {
        List<Object> values = List.of(
                Locale.forLanguageTag("zh-Hant-TW"),
                Timestamp.from(Instant.ofEpochSecond(1, 1)),
                new TreeSet<>(Set.of("a")),
                new EnumMap<>(Map.of(Colour.RED, new Circle(1))),
                new EnumMap<Colour, Circle>(Colour.class));

        assertThat(Packing.PACKER.unpack(Packing.PACKER.pack(values))).isEqualTo(values);
    }

    @Test
    void aRecordMustBePublic() {
        assertThatThrownBy(() -> Records.encoder(Hidden.class)).hasMessageContaining("Hidden must be public");
    }

    @Test
    void columnsBindByNameAndKeepTheirScale() {
        Dataset<Row> rows = Cluster.spark().sql("""
                select 7 as SALE_ID, cast(1.5 as decimal(10, 2)) as `Unit Price`, 'x' as other, null as buyer,
                       array(named_struct('extra', 1, 'TEXT', 'a'), null) as notes""");

        assertThat(Records.from(rows, Sale.class).collectAsList())
                .containsExactly(
                        new Sale(7, new BigDecimal("1.50"), Arrays.asList(new Text("a"), null), Optional.empty()));
    }

    @Test
    void aColumnThatWouldNeedACastOrIsMissingIsNamed() {
        assertThatThrownBy(() -> Records.from(Cluster.spark().sql("select 9007199254740993L as radius"), Circle.class))
                .hasMessageStartingWith("Circle.radius needs a column of double, not of bigint");
        assertThatThrownBy(() -> Records.from(Cluster.spark().sql("select 1 as r"), Circle.class))
                .hasMessage("Circle.radius has no column among r");
    }

    @Test
    void theRegistratorLetsKryoCarryRecords() {
        SerializerInstance kryo = new KryoSerializer(
                        new SparkConf(false).set("spark.kryo.registrator", RecordRegistrator.class.getName()))
                .newInstance();
        ClassTag<Wide> tag = ClassTag.apply(Wide.class);

        assertThat(kryo.deserialize(kryo.serialize(FULL, tag), tag)).isEqualTo(FULL);
    }

    @Test
    void aCycleOfRecordsIsNotReadAsNull() {
        Ring ring = new Ring(new ArrayList<>());
        ring.others().add(ring);

        assertThatThrownBy(() -> Packing.PACKER.unpack(Packing.PACKER.pack(ring)))
                .hasMessageContaining("part of a cycle");
    }
}
