package dev.coax.json;

import static dev.coax.json.Checks.failure;
import static dev.coax.json.Checks.json;
import static dev.coax.json.Checks.problem;
import static dev.coax.json.Checks.problems;
import static dev.coax.json.Checks.read;
import static dev.coax.json.Checks.written;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonView;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import dev.coax.Sensitive;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.module.SimpleModule;

class ObjectsTest {
    record Line(@JsonAlias("qty") int quantity, BigDecimal unitPrice) {}

    record Order(String id, boolean paid, List<Line> lines) {}

    @Test
    void everyProblemIsReportedWithItsPlace() {
        String text = """
                {'id': [1, {'a': 2}],
                 'lines': [{'quantity': 1.5, 'unitPrice': 'x'},
                           {'unitPrice': 1}, {'quantity': null}, 7]}""";
        assertThat(failure(() -> read(Order.class, text))).hasMessage("""
                        7 problems:
                          the input, line 1, column 8, id: the value is an array, not text
                          the input, line 2, column 25, lines[0].quantity: 1.5 does not fit an int exactly
                          the input, line 2, column 43, lines[0].unitPrice: "x" is not a number
                          the input, line 3, column 12, lines[1].quantity: the value is missing, but is required
                          the input, line 3, column 43, lines[2].quantity: the value is null, but is required
                          the input, line 3, column 50, lines[3]: 7 is a number, not a valid Line
                          the input, line 1, column 1, paid: the value is missing, but is required""");
    }

    static class Bean {
        public int count;
        public int limit = 10;

        @JsonProperty(defaultValue = "3")
        public long retries;

        @JsonSetter(nulls = Nulls.AS_EMPTY)
        public boolean flag;

        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        public double bonus;
    }

    record Defaults(
            @JsonProperty(defaultValue = "3") int retries,
            @JsonSetter(nulls = Nulls.AS_EMPTY) int zero,
            @JsonIgnore int ignored,
            @JsonProperty(required = true) String name) {}

    @Test
    void aMissingPrimitiveNeedsADefault() {
        assertThat(problem(Bean.class, "{}")).isEqualTo("count: the value is missing, but is required");
        assertThat(problem(Bean.class, "{'count':1,'limit':null}")).contains("limit: the value is null");
        Bean bean = read(Bean.class, "{'count':0,'flag':null}");
        assertThat(List.of(bean.count, bean.limit, bean.retries, bean.flag, bean.bonus))
                .isEqualTo(List.of(0, 10, 3L, false, 0.0));
        assertThat(read(Defaults.class, "{'name':'a','ignored':5}")).isEqualTo(new Defaults(3, 0, 0, "a"));
        assertThat(problem(Defaults.class, "{}")).contains("name");
    }

    @JsonDeserialize(builder = Built.Builder.class)
    record Built(int size, int limit) {
        static class Builder {
            private int size;
            private int limit = 10;

            Builder withSize(int value) {
                size = value;
                return this;
            }

            Builder withLimit(int value) {
                limit = value;
                return this;
            }

            Built build() {
                return new Built(size, limit);
            }
        }
    }

    record Outer(String id, @JsonUnwrapped(prefix = "l_") Line line) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Point(int x, int y) {}

    static class Open {
        public int size;
        final Map<String, Object> rest = new LinkedHashMap<>();

        @JsonAnySetter
        void put(String key, Object value) {
            rest.put(key, value);
        }
    }

    record Roomy(int size, @JsonAnySetter Map<String, Object> rest) {}

    @Test
    void aKeyNamedLikeTheAnySetterIsNotDropped() {
        assertThat(read(Roomy.class, "{'size':1,'a':2}")).isEqualTo(new Roomy(1, Map.of("a", 2)));
        assertThat(problem(Roomy.class, "{'size':1,'rest':{'a':2}}")).startsWith("rest: The property for all other");
    }

    @Test
    void whatOnlyJacksonBindsIsCheckedToo() {
        assertThat(read(Built.class, "{'size':1}")).isEqualTo(new Built(1, 10));
        assertThat(problem(Built.class, "{'limit':1}")).isEqualTo("size: the value is missing, but is required");
        assertThat(read(Outer.class, "{'id':'a','l_quantity':2}")).isEqualTo(new Outer("a", new Line(2, null)));
        assertThat(problem(Outer.class, "{'id':'a','l_unitPrice':2}")).contains("l_quantity: the value is missing");
        assertThat(problem(Outer.class, "{'l_quantity':2,'l_unit_price':2}")).contains("key \"l_unitPrice\"");
        assertThat(failure(() -> read(Outer.class, "\n{'l_quantity':2.5}"))).hasMessageContaining("line 2");
        assertThat(read(Point.class, "[1,2]")).isEqualTo(new Point(1, 2));
        assertThat(problem(Point.class, "[1]")).isEqualTo("y: the value is missing, but is required");
        assertThat(read(Open.class, "{'size':1,'x':1.10}").rest).isEqualTo(Map.of("x", new BigDecimal("1.10")));
        assertThat(problem(Open.class, "{'x':1}")).contains("size: the value is missing");
        assertThat(problem(Open.class, "{'size':1,'x':1,'x':2}")).contains("twice");
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({@JsonSubTypes.Type(value = Card.class, name = "card")})
    sealed interface Payment {}

    record Card(int months, BigDecimal amount, String note) implements Payment {}

    record Payments(List<Payment> all) {}

    @Test
    void subtypesAreCheckedWhereverTheirIdStands() {
        Card card = new Card(2, new BigDecimal("0.12345678901234567890"), "1.10");
        assertThat(read(Payment.class, "{'months':2,'amount':0.12345678901234567890,'note':1.10,'kind':'card'}"))
                .isEqualTo(card);
        Json<Payments> format = Json.document(Payments.class);
        assertThat(format.read(format.write(new Payments(List.of(card)))).all()).containsExactly(card);
        assertThat(problem(Payments.class, "{'all':[{'months':2.5,'kind':'card'}]}"))
                .isEqualTo("all[0].months: 2.5 does not fit an int exactly");
        assertThat(problem(Payment.class, "{'kind':'card'}")).contains("months: the value is missing");
        assertThat(problem(Payment.class, "{'note':'a','kind':'card'}")).contains("months: the value is missing");
        assertThat(problem(Payment.class, "{'months':1,'kind':'card','months':2}"))
                .contains("twice");
        assertThat(problem(Payment.class, "{'kind':'card','months':1,'kind':'cash'}"))
                .contains("twice");
        assertThat(failure(() -> read(Payment.class, "\n{'months':[1],'kind':'card'}")))
                .hasMessageContaining("line 2");
        assertThat(problem(Payment.class, "{'kind':'cash'}")).isEqualTo("\"cash\" names no kind of Payment");
        assertThat(problem(Payment.class, "{}")).isEqualTo("Nothing says which kind of Payment this is");
    }

    @JsonIdentityInfo(generator = ObjectIdGenerators.PropertyGenerator.class, property = "id")
    static class Person {
        public int id;
        public List<Person> friends;
        public Set<Person> peers;
    }

    @Test
    void objectIdsResolve() {
        Person first = read(Person.class, "{'id':1,'peers':[2,3],'friends':[3,{'id':2,'friends':[1]},{'id':3}]}");
        assertThat(first.friends.get(1).friends).containsExactly(first);
        assertThat(first.peers).containsExactlyInAnyOrder(first.friends.get(0), first.friends.get(1));
        assertThat(problem(Person.class, "{'id':1,'friends':[9]}")).contains("was refused");
    }

    record Containers(
            Set<String> tags,
            SortedSet<BigDecimal> sorted,
            EnumSet<TimeUnit> units,
            Map<Integer, String> byNumber,
            Object any,
            JsonNode tree) {}

    @Test
    void nothingWinsInSilence() {
        assertThat(problem(Line.class, "{'quantity':1,'quantity':2}")).isEqualTo("quantity: The key is given twice");
        assertThat(problem(Line.class, "{'quantity':1,'qty':2}")).isEqualTo("qty: The key is given twice");
        assertThat(problem(Bean.class, "{'count':1,'count':2}")).isEqualTo("count: The key is given twice");
        assertThat(problems(Containers.class, """
                        {'tags':['a','a'], 'sorted':[1.0,1.00], 'units':['DAYS','days'], 'byNumber':{'1':'a','01':'b'},
                         'any':[{'k':1,'k':2}], 'tree':{'a':{'k':1,'k':2}}}"""))
                .containsExactly(
                        "tags: Two elements are equal, and a set would keep only one",
                        "sorted: Two elements are equal, and a set would keep only one",
                        "units: Two elements are equal, and a set would keep only one",
                        "byNumber: Two keys are read as the same key",
                        "any[0]: \"k\" is given twice as a key",
                        "tree: \"k\" is given twice as a key");
        assertThat(read(Containers.class, "{'tags':['a','b',null],'byNumber':{'1':null,'2':'b'}}")
                        .tags())
                .hasSize(3);
    }

    @JsonIgnoreProperties("_id")
    record Lenient(String id) {}

    @Test
    void unknownKeysAreSkippedUnlessTheyAreAPropertyMisspelled() {
        assertThat(read(Line.class, "{'more':{'a':[1]},'quantity':1}")).isEqualTo(new Line(1, null));
        assertThat(problem(Line.class, "{'quantity':1,'unit_price':2}"))
                .startsWith("unit_price: The message spells this key \"unitPrice\"");
        assertThat(read(Lenient.class, "{'_id':'x'}")).isEqualTo(new Lenient(null));
        assertThat(failure(
                        () -> Json.document(Line.class).refusingUnknown().read(json("{'a':[1],'b':2,'quantity':1}"))))
                .hasMessageContaining("a: Line has no such property")
                .hasMessageContaining("b: Line has no such property");
    }

    @JsonIgnoreProperties("previous")
    record Song(String id, String title) {}

    /** A creator beside a setter is left to Jackson. */
    static final class Tune {
        @JsonProperty
        String title;

        @JsonCreator
        Tune(@JsonProperty("id") String id) {
            title = id;
        }
    }

    @Test
    void anEnvelopeIsNotReadAsAnEmptyMessage() {
        String song = "{'id':'1','tags':{'a':[{}]},'title':'x'}";
        for (String wrapped : List.of("{'ok':true,'data':" + song + ",'links':{}}", "{'data':[{}," + song + "]}")) {
            for (Json<?> format : List.of(
                    Json.document(Song.class), Json.document(Song.class).fastjson2(), Json.document(Tune.class))) {
                assertThat(failure(() -> format.read(json(wrapped))))
                        .hasMessageContaining("data: The message's keys are under this key");
            }
        }
        assertThat(read(Song.class, "{'original':" + song + ",'id':'2'}")).isEqualTo(new Song("2", null));
        for (String other :
                List.of("{'previous':" + song + "}", "{'users':[{'id':'1'},{'id':'2'}]}", "{'a':{'b':" + song + "}}")) {
            assertThat(read(Song.class, other)).isEqualTo(new Song(null, null));
        }
    }

    @Test
    void theUsersOwnSetUpComesOnTop() {
        SimpleModule cents = new SimpleModule().addDeserializer(BigDecimal.class, new ValueDeserializer<>() {
            @Override
            public BigDecimal deserialize(JsonParser parser, DeserializationContext context) {
                return BigDecimal.valueOf(parser.getLongValue(), 2);
            }
        });
        Json<Line> format = Json.document(Line.class)
                .configure(mapper -> mapper.addModule(cents))
                .configure(mapper -> mapper.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE));
        assertThat(format.read(json("{'quantity':1,'unit_price':250}"))).isEqualTo(new Line(1, new BigDecimal("2.50")));
        assertThat(failure(() -> format.read(json("{'quantity':1.5}")))).hasMessageContaining("does not fit");
        assertThat(format.nameOf("unitPrice")).isEqualTo("unit_price");
        assertThat(written(format, new Line(1, null))).isEqualTo("{'quantity':1,'unit_price':null}");
    }

    static class Modest {
        String name;
        final List<String> tags = new ArrayList<>();

        @SuppressWarnings("UnusedVariable")
        private String hidden;
    }

    static class Closed {
        private String name = "a";

        String name() {
            return name;
        }
    }

    record Nothing() {}

    @Test
    void noFieldIsPassedOverInSilence() {
        Modest read = read(Modest.class, "{'name':'a','tags':['b']}");
        assertThat(written(Json.document(Modest.class), read)).isEqualTo("{'name':'a','tags':['b']}");
        assertThat(problem(Modest.class, "{'name':'a','tags':[],'hidden':'c'}")).contains("hidden: The field");
        assertThat(failure(() -> written(Json.document(Closed.class), new Closed())))
                .hasMessageContaining("no property that Jackson can see");
        assertThat(written(Json.document(Nothing.class), new Nothing())).isEqualTo("{}");
    }

    record Positive(int value) {
        Positive {
            if (value <= 0) {
                throw new IllegalArgumentException(value + " is not positive");
            }
        }
    }

    record Account(
            @Sensitive int pin,
            @Sensitive Map<String, Integer> codes,
            @Sensitive Positive secret,
            int age) {
        Account {
            if (pin == 4711) {
                throw new IllegalArgumentException("4711 is too common");
            }
        }
    }

    @Test
    void aConstructorsRefusalIsAProblem() {
        assertThat(problem(Positive.class, "{'value':-1}")).isEqualTo("the value was refused: -1 is not positive");
    }

    @Test
    void sensitiveValuesAreLeftOut() {
        for (String text : List.of(
                "{'pin':'4711x','age':1}",
                "{'pin':4711,'age':1}",
                "{'pin':1,'age':1,'codes':{'4711':4711.5}}",
                "{'pin':1,'age':1,'codes':{'4711':1,'4711':2}}",
                "{'pin':1,'age':1,'secret':{'value':-4711}}",
                "{'pin':x4711}")) {
            assertThat(failure(() -> read(Account.class, text))).hasNoCause().hasMessageNotContaining("4711");
        }
        assertThat(problem(Account.class, "{'pin':1,'age':1.5}")).contains("1.5");
    }

    @JsonDeserialize(builder = Login.Builder.class)
    record Login(@Sensitive int pin) {
        static class Builder {
            private int code;

            Builder withPin(int value) {
                code = value;
                return this;
            }

            Login build() {
                return new Login(code);
            }
        }
    }

    record Rest(@Sensitive @JsonAnySetter Map<String, Integer> rest) {}

    record Flat(@Sensitive @JsonUnwrapped Line line) {}

    static class Renamed {
        @Sensitive
        @JsonIgnore
        Integer code;

        public void setPin(Integer pin) {
            code = pin;
        }
    }

    @Test
    void sensitiveValuesAreLeftOutHoweverTheyAreSet() {
        for (Class<?> type : List.of(Login.class, Rest.class, Renamed.class)) {
            assertThat(problem(type, "{'pin':'4711x'}")).isEqualTo("pin: the value is not a number");
        }
        assertThat(problem(Flat.class, "{'quantity':'4711x'}")).isEqualTo("quantity: the value is not a number");
    }

    static class Viewed {
        @JsonView(Number.class)
        public int shown;

        @JsonView(String.class)
        public int other;
    }

    @Test
    void aPropertyOutsideTheViewIsNotMissing() {
        Json<Viewed> format = Json.document(Viewed.class).configure(mapper -> mapper.defaultView(Number.class));
        assertThat(format.read(json("{'shown':1}")).shown).isEqualTo(1);
        assertThat(failure(() -> format.read(json("{}")))).hasMessageContaining("shown: the value is missing");
    }
}
