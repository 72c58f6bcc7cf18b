package dev.coax.migrate.engine;

import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.connect.Messages;

/** Tells the rows of one scan from their repeats, which the overlapping pages of a live system give. */
final class Distinct implements AutoCloseable {
    private final Messages rows;
    private final IdTable ids = new IdTable(1);

    Distinct(Messages rows) {
        this.rows = rows;
    }

    /** Whether no earlier message had this one's id. One with no id cannot be told from an equal row. */
    boolean isFirst(Object message) {
        String id = rows.idOf(message);
        return id == null || ids.count(id) == 1;
    }

    @Override
    public void close() {
        ids.close();
    }
}
