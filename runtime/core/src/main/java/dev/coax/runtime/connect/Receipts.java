package dev.coax.runtime.connect;

import dev.coax.runtime.Revocable;
import dev.coax.runtime.WriteRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The receipts of one push. If it fails, or any part is rolled back, the records that stay become unfinished. */
final class Receipts {
    private final Wiring wiring;
    private final List<Receipt> all = new ArrayList<>();
    private int resumed;
    private long reopenedAt = -1;

    Receipts(Wiring wiring) {
        this.wiring = wiring;
    }

    /** Takes over the receipt of an unfinished record. These come before any is {@linkplain #add added}. */
    void resume(Receipt receipt) {
        all.add(receipt);
        resumed++;
    }

    void add(Receipt receipt) {
        all.add(receipt);
    }

    void finish() {
        if (resumed > 0) {
            all.subList(0, resumed).forEach(Receipt::finish);
            wiring.resumptions++;
        }
    }

    void reopen() {
        // Once serves all the batches of a rollback, which keeps that of a long chain linear.
        if (reopenedAt != wiring.resumptions) {
            reopenedAt = wiring.resumptions;
            all.forEach(Receipt::reopen);
        }
    }

    /** Arranges to amend these receipts if the repository's last write is rolled back. */
    void onRollback(WriteRepository<?> repository, List<Receipt> written, Consumer<Receipt> amend) {
        if (repository instanceof Revocable revocable) {
            revocable.onRollback(() -> {
                synchronized (wiring.lock) {
                    written.forEach(amend);
                    reopen();
                }
            });
        }
    }
}
