package dev.coax.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.runtime.CoercionException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Messages for the tests, and short ways to read and write them. */
final class Rows {
    static final Csv<Artist> ARTISTS = Csv.of(Rows_ArtistBinding.INSTANCE);
    static final Csv<Pair> PAIRS = Csv.of(Rows_PairBinding.INSTANCE);
    static final Csv<Word> WORDS = Csv.of(Rows_WordBinding.INSTANCE);
    static final Csv<Sale> SALES = Csv.of(Rows_SaleBinding.INSTANCE);

    @Row
    record Artist(
            @Identifier long id,
            @Nullable String name,
            @Nullable Integer yearOfBirth) {}

    @Row
    record Pair(@Nullable String a, @Nullable String b) {}

    @Row
    record Word(@Nullable String word) {}

    @Row
    record Sale(
            @Nullable Long count,
            @Nullable BigDecimal price,
            @Nullable LocalDate day,
            @Nullable LocalDateTime at) {}

    private Rows() {}

    static <T> List<T> read(Csv<T> csv, String text) {
        return read(csv, text.getBytes(StandardCharsets.UTF_8));
    }

    static <T> List<T> read(Csv<T> csv, byte[] bytes) {
        return read(csv, new ByteArrayInputStream(bytes));
    }

    static <T> List<T> read(Csv<T> csv, InputStream bytes) {
        try (Stream<T> rows = csv.stream(bytes, "t.csv")) {
            return rows.toList();
        }
    }

    static <T> byte[] bytes(Csv<T> csv, List<T> messages) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        csv.write(messages.stream(), out);
        return out.toByteArray();
    }

    /** The text of the messages, which must read back as them. */
    static <T> String written(Csv<T> csv, List<T> messages) {
        byte[] bytes = bytes(csv, messages);
        assertThat(read(csv, bytes)).isEqualTo(messages);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static void refuses(Csv<?> csv, String text, String... words) {
        fails(() -> read(csv, text), words);
    }

    static void fails(Runnable work, String... words) {
        assertThatThrownBy(work::run).isInstanceOf(CoercionException.class).hasMessageContainingAll(words);
    }
}
