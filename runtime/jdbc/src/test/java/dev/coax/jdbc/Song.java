package dev.coax.jdbc;

import dev.coax.jdbc.binding.Column;
import dev.coax.jdbc.binding.ColumnType;
import dev.coax.jdbc.binding.RowBinding;
import dev.coax.jdbc.binding.RowLayout;
import dev.coax.jdbc.binding.RowReader;
import dev.coax.jdbc.binding.RowWriter;
import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;

/** A message, with its binding as the processor would write it. */
record Song(Long songId, String title, Long discId, BigDecimal price) {
    static final String TABLE =
            "CREATE TABLE song (song_id $ID, title VARCHAR(50) NOT NULL UNIQUE, disc_id INTEGER, price NUMERIC(10,2))";

    static Song titled(String title) {
        return new Song(null, title, null, null);
    }

    static final class Binding implements RowBinding<Song> {
        static final Binding INSTANCE = new Binding();
        private static final RowLayout LAYOUT = RowLayout.of(
                "Song",
                "Song",
                Column.key("songId", "songId", ColumnType.LONG),
                Column.of("title", "title", ColumnType.TEXT),
                Column.of("discId", "discId", ColumnType.LONG),
                Column.of("price", "price", ColumnType.DECIMAL));

        @Override
        public RowLayout layout() {
            return LAYOUT;
        }

        @Override
        public Song read(RowReader row, Problems problems) {
            int mark = problems.mark();
            Long songId = row.getLong(0, problems, "songId");
            String title = row.isNull(1) ? problems.missing("title") : row.getText(1, problems, "title");
            Long discId = row.getLong(2, problems, "discId");
            BigDecimal price = row.getDecimal(3, problems, "price");
            return problems.since(mark) ? null : new Song(songId, title, discId, price);
        }

        @Override
        public void write(Song message, RowWriter row, Problems problems) {
            row.setLong(0, message.songId());
            row.setText(1, message.title());
            row.setLong(2, message.discId());
            row.setDecimal(3, message.price());
        }
    }
}
