package dev.coax.json;

import static dev.coax.json.Checks.failure;
import static dev.coax.json.Checks.problem;
import static dev.coax.json.Checks.read;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.annotation.JsonDeserialize;

/** What is written reads back as it was, or is refused. */
class RoundTripTest {
    @SuppressWarnings("unchecked") // An object is of its own class.
    private static <T> String written(T message) {
        return Checks.written(Json.document((Class<T>) message.getClass()), message);
    }

    private static String refusal(Object message) {
        return failure(() -> written(message)).getMessage();
    }

    static class Animal {
        public String name = "Rex";
    }

    static class Dog extends Animal {
        public int tricks = 2;
    }

    record One(Animal pet) {}

    record Many(Map<String, List<Optional<Animal>>> pets) {}

    record Told(
            @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME) Animal tagged,
            @JsonDeserialize(as = Dog.class) Animal dog,
            Object anything) {}

    @Test
    void aSubclassNeedsATypeId() {
        String lost = "This Dog would read back as a plain Animal (see @JsonTypeInfo)";
        assertThat(failure(() -> Json.document(Animal.class).write(new Dog()))).hasMessageEndingWith(lost);
        assertThat(refusal(new One(new Dog()))).endsWith("pet: " + lost);
        assertThat(refusal(new Many(Map.of("a", List.of(Optional.of(new Animal()), Optional.of(new Dog()))))))
                .endsWith("pets[a][1]: " + lost);
        assertThat(written(new One(new Animal() {}))).isEqualTo("{'pet':{'name':'Rex'}}");
        String dog = "'name':'Rex','tricks':2}";
        assertThat(written(new Told(new Dog(), new Dog(), new Dog())))
                .isEqualTo("{'tagged':{'@type':'Dog'," + dog + ",'dog':{" + dog + ",'anything':{" + dog + "}");
    }

    static class Named {
        public String name = "a";
    }

    @SuppressWarnings("UnusedVariable")
    static class OnlySet extends Named {
        private String mNote;

        public void setNote(String note) {
            mNote = note;
        }
    }

    static class Fluent extends Named {
        private final int size;

        @JsonCreator
        Fluent(@JsonProperty("count") int count) {
            size = count;
        }

        int size() {
            return size;
        }
    }

    static class Collecting extends Named {
        private final Map<String, Object> rest = new HashMap<>();

        @JsonAnySetter
        void put(String key, Object value) {
            rest.put(key, value);
        }
    }

    @SuppressWarnings("UnusedVariable")
    static class Deliberate {
        private String mName = "a";
        private String password;
        private String token;
        private int hash;

        public String getName() {
            return mName;
        }

        public void setName(String name) {
            mName = name;
        }

        public void setOldName(String name) {
            mName = name;
        }

        public String getGreeting() {
            return "Hello " + mName;
        }

        @JsonProperty(access = JsonProperty.Access.WRITE_ONLY)
        public void setPassword(String value) {
            password = value;
        }

        @JsonIgnore
        public String getToken() {
            return token;
        }

        @JsonProperty
        public void setToken(String value) {
            token = value;
        }
    }

    @Test
    void aFieldWithNoGetterIsNotLeftOutUnasked() {
        assertThat(refusal(new OnlySet())).contains("The field OnlySet.mNote has no getter");
        assertThat(refusal(new Fluent(1))).contains("The field Fluent.size has no getter");
        assertThat(refusal(new Collecting())).contains("The field Collecting.rest has no getter");
        String text = written(read(Deliberate.class, "{'oldName':'b','password':'p','token':'t'}"));
        assertThat(text).isEqualTo("{'greeting':'Hello b','name':'b'}");
        assertThat(read(Deliberate.class, text).getName()).isEqualTo("b");
    }

    @JsonFormat(shape = JsonFormat.Shape.OBJECT)
    enum Coin {
        PENNY;

        public int getPence() {
            return 1;
        }
    }

    static class Shaped {
        @JsonFormat(shape = JsonFormat.Shape.ARRAY)
        public Named named = new Named();

        public Coin coin = Coin.PENNY;
    }

    @Test
    void objectsKeepTheirShapes() {
        assertThat(written(new Shaped())).isEqualTo("{'coin':{'pence':1},'named':['a']}");
    }

    static class OnlyGot {
        private final List<String> tagList = List.of();

        public List<String> getTags() {
            return tagList;
        }
    }

    @Test
    void aKeyForAFieldWithNoSetterIsNotSkipped() {
        assertThat(problem(OnlyGot.class, "{'tags':['a']}")).startsWith("tags: The field for this key is private");
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    static class Sparse {
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        public boolean active = true;

        public List<String> roles = List.of("admin");
        public List<String> tags = List.of();
    }

    record Retrying(
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonProperty(defaultValue = "3")
            int times) {}

    @Test
    void aValueIsNotLeftOutWhereADefaultWouldTakeItsPlace() {
        Sparse sparse = new Sparse();
        sparse.active = false;
        sparse.roles = List.of();
        assertThat(written(sparse)).isEqualTo("{'active':false,'roles':[]}");
        assertThat(written(new Retrying(0))).isEqualTo("{'times':0}");
    }

    record Raw(@JsonRawValue String json) {}

    @Test
    void rawTextIsOneValueOnOneLine() {
        assertThat(Checks.written(Json.lines(Raw.class), new Raw("[1,\n2]"))).isEqualTo("{'json':[1, 2]}\n");
        for (String text : List.of("", "[1", "1,\"admin\":true", "1 2", "\"open")) {
            assertThat(refusal(new Raw(text))).contains("json: the value is to be written raw, but is not one JSON");
        }
    }

    record Stamp(
            @JsonFormat(shape = JsonFormat.Shape.NUMBER_INT) Instant at) {}

    record Old(@JsonFormat(shape = JsonFormat.Shape.NUMBER) Date at, TimeZone zone) {}

    record Days(
            @JsonFormat(pattern = "d MMMM yyyy", locale = "fr")
            LocalDate french,

            @JsonFormat(pattern = "d MMM yyyy", locale = "en")
            LocalDate english) {}

    @Test
    void timesInJacksonsOwnFormsAreExact() {
        assertThat(written(new Stamp(Instant.ofEpochMilli(1500)))).isEqualTo("{'at':1500}");
        assertThat(refusal(new Stamp(Instant.ofEpochSecond(1, 1)))).contains("would read back from its format as");
        assertThat(problem(Stamp.class, "{'at':1.0000000001}")).contains("digits beyond a nanosecond");
        assertThat(problem(Old.class, "{'at':'2024-01-31T10:15:30'}")).contains("has no offset");
        assertThat(problem(Old.class, "{'zone':'Europe/Berlim'}")).contains("is not a zone");
        assertThat(read(Old.class, "{'zone':'Europe/Berlin'}").zone().getID()).isEqualTo("Europe/Berlin");
        Days days = new Days(LocalDate.of(2024, 3, 3), LocalDate.of(2024, 2, 29));
        assertThat(written(days)).isEqualTo("{'french':'3 mars 2024','english':'29 Feb 2024'}");
        assertThat(read(Days.class, written(days))).isEqualTo(days);
        assertThat(problem(Days.class, "{'french':'31 avril 2024'}")).contains("is not a valid LocalDate");
    }

    enum Size {
        SMALL;

        @JsonCreator
        static Size of(String text) {
            return text.equals("s") ? SMALL : null;
        }
    }

    record Codes(
            @JsonFormat(shape = JsonFormat.Shape.NUMBER) TimeUnit unit, Size size) {}

    @Test
    void enumsReadBackByOrdinalWhereAskedAndNeverAsNull() {
        Codes codes = new Codes(TimeUnit.SECONDS, null);
        assertThat(read(Codes.class, written(codes))).isEqualTo(codes);
        assertThat(read(Codes.class, "{'size':'s'}").size()).isEqualTo(Size.SMALL);
        assertThat(problem(Codes.class, "{'size':'xl'}")).isEqualTo("size: \"xl\" is not a valid Size");
    }
}
