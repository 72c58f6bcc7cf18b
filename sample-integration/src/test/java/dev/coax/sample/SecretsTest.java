package dev.coax.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.Sensitive;
import dev.coax.XmlMessages;
import dev.coax.csv.Csv;
import dev.coax.files.Format;
import dev.coax.jdbc.Database;
import dev.coax.json.Json;
import dev.coax.runtime.CoercionException;
import dev.coax.xml.Xml;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A value that only the ontology marks sensitive stays out of the problems of every kind of repository. */
class SecretsTest {
    record Card(String holder, @Sensitive int pin) {}

    record Payment(Card card, int cents) {}

    @Row
    @Coerces(to = Card.class)
    record CardRow(String holder, @Field("pin") int code) {}

    @XmlMessages
    @XmlRootElement(name = "card")
    @Coerces(to = Card.class)
    static class CardElement {
        @XmlElement
        String holder;

        @XmlElement
        int pin;
    }

    @Coerces(to = Card.class)
    record Marked(Integer holder, @Sensitive int pin) {}

    @Coerces(to = Payment.class)
    record PaymentDto(@Identifier(Card.class) String cardId, int cents) {}

    @Test
    void noFormatShowsIt() {
        assertHidden(Json.document(CardRow.class), "{\"holder\": \"Ada\", \"code\": \"12x4\"}");
        assertHidden(Json.lines(CardRow.class), "{\"holder\": \"Ada\", \"code\": \"12x4\"}");
        assertHidden(Csv.of(SecretsTest_CardRowBinding.INSTANCE), "holder,code\nAda,12x4\n");
        assertHidden(
                Xml.document(SecretsTest_CardElementXml.INSTANCE), "<card><holder>Ada</holder><pin>12x4</pin></card>");
    }

    @Test
    void noQueryShowsIt() {
        try (Database db = Database.open("jdbc:sqlite::memory:");
                Stream<CardRow> rows = db.query(SecretsTest_CardRowBinding.INSTANCE, "SELECT 'Ada' holder, '12x4' code")
                        .pull()) {
            assertHidden(rows::toList);
        }
    }

    @Test
    void otherValuesShowWhereTheMessageIsMarkedOrOnlyLinks() {
        assertThat(failure(
                        () -> Json.document(Marked.class).read("{\"holder\": 1.5, \"pin\": \"12x4\"}".getBytes(UTF_8))))
                .hasMessageContaining("1.5")
                .hasMessageNotContaining("12x4");
        assertThat(failure(() ->
                        Json.document(PaymentDto.class).read("{\"cardId\": \"c\", \"cents\": 1.5}".getBytes(UTF_8))))
                .hasMessageContaining("1.5");
    }

    private static void assertHidden(Format<?> format, String text) {
        assertHidden(() -> format.read(text.getBytes(UTF_8)));
        assertHidden(() -> format.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "body"));
    }

    private static void assertHidden(Supplier<?> reading) {
        CoercionException failure = failure(reading);
        assertThat(failure).hasNoCause().hasMessageNotContaining("12x4");
        assertThat(failure.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.value()).isNull();
            assertThat(problem.path()).isIn(List.of("code", "pin"));
        });
    }

    private static CoercionException failure(Supplier<?> reading) {
        return catchThrowableOfType(CoercionException.class, reading::get);
    }
}
