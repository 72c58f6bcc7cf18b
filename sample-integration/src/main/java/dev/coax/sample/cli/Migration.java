package dev.coax.sample.cli;

import dev.coax.jdbc.Database;
import dev.coax.runtime.Transfer;
import dev.coax.sample.chinook.Chinook;
import dev.coax.sample.store.Store;
import java.util.function.Consumer;

/** Carries all of Chinook into the store. */
final class Migration {
    private Migration() {}

    /** Creates the missing tables and fills them in one transaction, so a failure leaves the target as it was. */
    static Transfer.Counts run(Chinook chinook, Database target, Consumer<Transfer.Counts> progress) {
        return target.inTransaction(() -> {
            target.execute(Script.STORE_TABLES.text());
            Store store = Store.in(target);
            // Each type has a step of its own, so that a record arrives even if nothing links to it.
            return Transfer.of(chinook.artists(), store.artists())
                    .and(chinook.albums(), store.albums())
                    .and(chinook.tracks(), store.tracks())
                    .and(chinook.playlists(), store.playlists())
                    .and(chinook.employees(), store.employees())
                    .and(chinook.customers(), store.customers())
                    .and(chinook.invoices(), store.invoices())
                    .onProgress(progress)
                    .run();
        });
    }
}
