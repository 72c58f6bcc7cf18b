package dev.coax.json;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.coax.runtime.CoercionException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class WritingBackTest {
    private static final Json<Payment> PAYMENTS = Json.document(Payment.class);

    @JsonTypeInfo(
            use = JsonTypeInfo.Id.NAME,
            include = JsonTypeInfo.As.EXISTING_PROPERTY,
            property = "kind",
            visible = true)
    @JsonSubTypes({
        @JsonSubTypes.Type(
                value = Card.class,
                names = {"card", "debit"}),
        @JsonSubTypes.Type(value = Cash.class, name = "cash")
    })
    sealed interface Payment {}

    record Card(
            String kind,
            @Nullable String holder,
            @JsonInclude(NON_NULL) @Nullable String note,
            @JsonAnySetter @JsonAnyGetter Map<String, JsonNode> rest)
            implements Payment {}

    record Cash(@Nullable String kind) implements Payment {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'kind':'card'}",
                "{'kind':'debit','note':null}",
                "{'kind':'card','holder':null}",
                "{'kind':'card','holder':null,'note':null,'new':null,'newer':[1.10]}",
                "{'kind':'card','holder':'A','note':'B'}"
            })
    void keepsNullApartFromAbsence(String json) {
        assertThat(written(read(json))).isEqualTo(json);
    }

    @Test
    void notesNothingThatTheTypeForesees() {
        assertThat(read("{'holder':null,'kind':'card'}").rest()).isEmpty();
    }

    @Test
    void aValueWinsOverANote() {
        var changed =
                new Card("card", "A", "B", read("{'note':null,'kind':'card'}").rest());
        assertThat(written(changed)).isEqualTo("{'kind':'card','holder':'A','note':'B'}");
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"card", "cheque"})
    void refusesATagOfAnotherSubtype(@Nullable String kind) {
        assertThatThrownBy(() -> written(new Cash(kind)))
                .isInstanceOf(CoercionException.class)
                .hasMessageContaining("This Cash would not read back as one, since its kind is not \"cash\"");
    }

    private static Card read(String json) {
        return (Card) PAYMENTS.read(json.replace('\'', '"').getBytes(UTF_8));
    }

    private static String written(Payment payment) {
        return new String(PAYMENTS.write(payment), UTF_8).strip().replace('"', '\'');
    }
}
