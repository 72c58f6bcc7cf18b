package dev.coax.spark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.coax.spark.Records;
import dev.coax.spark.encode.Packing;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

/** A record is made anew each time that it is read, so its constructor runs again. */
public class ConstructorsIT {
    public record Shout(String text) {
        public Shout {
            text += "!";
        }
    }

    public record Counter(int count) {
        public Counter {
            count++;
        }
    }

    public record Turned(List<String> words) {
        public Turned {
            Collections.reverse(words);
        }
    }

    public record Holder(List<Shout> shouts) {}

    public record Trimmed(String text) {
        public Trimmed {
            text = text.strip();
        }
    }

    public record Pin(String digits) {
        public Pin {
            if (digits.length() != 4) {
                throw new IllegalArgumentException("not a PIN: " + digits);
            }
        }

        @Override
        public String digits() {
            return "****";
        }
    }

    public record Draft(StringBuilder text) {
        public Draft {
            text = new StringBuilder(text);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T> T throughColumns(T value) {
        return Cluster.spark()
                .createDataset(List.of(value), Records.encoder((Class<T>) value.getClass()))
                .first();
    }

    private static <T> T throughBytes(T value) {
        return Packing.PACKER.read(Packing.PACKER.pack(value));
    }

    private static <T> Dataset<T> select(String columns, Class<T> type) {
        return Records.from(Cluster.spark().sql("select " + columns), type);
    }

    @Test
    void aValueThatWouldChangeIsNamed() {
        Map.of(
                        new Shout("a"),
                        "Shout.text",
                        new Counter(1),
                        "Counter.count",
                        new Turned(new ArrayList<>(List.of("a", "b"))),
                        "Turned.words",
                        new Holder(List.of(new Shout("a"))),
                        "Shout.text")
                .forEach((record, path) -> {
                    assertThatThrownBy(() -> throughColumns(record))
                            .hasStackTraceContaining(path + ": the value is changed each time");
                    assertThatThrownBy(() -> throughBytes(record))
                            .hasStackTraceContaining(path + ": the value is changed each time");
                });
    }

    @Test
    void aConstructorMayTidyATablesValuesOnce() {
        assertThat(select("' a ' as text", Trimmed.class).first().text()).isEqualTo("a");
        Dataset<Row> stored = Cluster.spark()
                .createDataset(List.of(new Shout("a")), Records.encoder(Shout.class))
                .toDF();
        assertThatThrownBy(Records.from(stored, Shout.class)::first)
                .hasStackTraceContaining("Shout.text: the value is changed each time");
    }

    @Test
    void copiesAndAccessorsChangeNothing() {
        assertThat(throughColumns(new Pin("1234"))).isEqualTo(new Pin("1234"));
        assertThat(throughColumns(new Draft(new StringBuilder("a"))).text()).hasToString("a");
        assertThat(throughBytes(new Draft(new StringBuilder("a"))).text()).hasToString("a");
    }

    @Test
    void whatAConstructorThrowsIsNotShown() {
        StringWriter trace = new StringWriter();
        catchThrowable(select("'sec' || 'ret' as digits", Pin.class)::first).printStackTrace(new PrintWriter(trace));
        assertThat(trace.toString())
                .contains("Pin: Its constructor threw java.lang.IllegalArgumentException", "Pin.<init>")
                .doesNotContain("secret");
    }

    @Test
    void anAbsentPrimitiveIsNotZero() {
        assertThatThrownBy(select("cast(null as int) as count", Counter.class)::first)
                .hasStackTraceContaining("Counter.count: the value is absent");
    }
}
