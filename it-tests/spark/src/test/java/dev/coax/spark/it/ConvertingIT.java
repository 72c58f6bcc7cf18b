package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.Coerces;
import dev.coax.Sensitive;
import dev.coax.runtime.CoercionException;
import dev.coax.spark.Reject;
import dev.coax.spark.Sifted;
import dev.coax.spark.SparkConverter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ConvertingIT {
    public record Payment(
            UUID reference,
            BigDecimal amount,
            LocalDate day,
            @Sensitive int pin) {}

    @Coerces(to = Payment.class)
    public record PaymentDto(String reference, String amount, String day, String pin) {}

    private static final SparkConverter<PaymentDto, Payment> CONVERTER =
            SparkConverter.of(ConvertingIT_PaymentDtoCoercions::toPayment, Payment.class);

    private static final List<PaymentDto> GOOD = IntStream.range(0, 3_000)
            .mapToObj(i -> new PaymentDto(
                    new UUID(i, -i).toString(),
                    i + ".50",
                    LocalDate.ofEpochDay(i).toString(),
                    "" + i))
            .toList();

    private static final List<Payment> EXPECTED =
            GOOD.stream().map(ConvertingIT_PaymentDtoCoercions::toPayment).toList();
    private static final PaymentDto BAD = new PaymentDto(new UUID(0, 0).toString(), "1,5", "2026-01-01", "secret");
    private static final List<PaymentDto> MIXED =
            Stream.concat(GOOD.stream(), Stream.of(BAD)).toList();

    @Test
    void aDataSetConvertsAsOneMachineDoes() {
        assertThat(CONVERTER.map(Inputs.of(GOOD, PaymentDto.class)).collectAsList())
                .isEqualTo(EXPECTED);
    }

    @Test
    void aProblemFailsTheJobAndNamesItsPlace() {
        Dataset<PaymentDto> messages = Inputs.of(MIXED, PaymentDto.class);

        assertThatThrownBy(() -> CONVERTER.map(messages).collectAsList())
                .hasStackTraceContaining("row 1001 of partition 2, amount: \"1,5\" is not")
                .message()
                .doesNotContain("secret");
        assertThatThrownBy(() -> CONVERTER.map(messages.javaRDD()).count())
                .hasStackTraceContaining("row 1001 of partition 2, amount");
    }

    @Test
    void eachRecordIsAValueOrARejectOnceThoughAnExecutorDies(@TempDir Path folder) {
        Kill kill = new Kill(folder);
        Sifted<Dataset<Payment>> sifted = SparkConverter.of(
                        (PaymentDto message) -> {
                            if (message.pin().equals("1500")) {
                                kill.maybe();
                            }
                            return ConvertingIT_PaymentDtoCoercions.toPayment(message);
                        },
                        Payment.class)
                .sift(Inputs.of(MIXED, PaymentDto.class));

        assertThat(sifted.values().collectAsList()).isEqualTo(EXPECTED);
        assertIsTheBadOne(sifted.rejects());
        kill.assertHappened();
    }

    @Test
    void anRddConvertsLikewise() {
        Sifted<JavaRDD<Payment>> sifted =
                CONVERTER.sift(Inputs.of(MIXED, PaymentDto.class).javaRDD());

        assertThat(sifted.values().map(Payment::toString).collect())
                .isEqualTo(EXPECTED.stream().map(Payment::toString).toList());
        assertIsTheBadOne(sifted.rejects());
    }

    @Test
    void theSourcesWithProblemsCanBeHad() {
        assertThat(CONVERTER.unconverted(Inputs.of(MIXED, PaymentDto.class)).collectAsList())
                .containsExactly(BAD);
    }

    private static void assertIsTheBadOne(Dataset<Reject> rejects) {
        String origin = "row 1001 of partition 2";
        CoercionException local =
                catchThrowableOfType(CoercionException.class, () -> ConvertingIT_PaymentDtoCoercions.toPayment(BAD));

        assertThat(local.problems()).hasSize(2);
        assertThat(rejects.collectAsList())
                .containsExactly(new Reject(
                        origin,
                        local.problems().stream()
                                .map(each -> each.in(origin).toString())
                                .toList()))
                .asString()
                .doesNotContain("secret");
    }
}
