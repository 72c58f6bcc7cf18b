package dev.coax.jdbc;

import dev.coax.Identifier;
import dev.coax.Row;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The message that most tests share. */
@Row(table = "Song")
record Song(
        @Identifier @Nullable Long songId,
        String title,
        @Nullable Long discId,
        @Nullable BigDecimal price) {
    static final String TABLE =
            "CREATE TABLE song (song_id $ID, title VARCHAR(50) NOT NULL UNIQUE, disc_id INTEGER, price NUMERIC(10,2))";

    static Song titled(String title) {
        return new Song(null, title, null, null);
    }
}
