import module java.base;
import dev.coax.*;
import dev.coax.jdbc.Database;
import dev.coax.runtime.ReadRepository;
import dev.coax.warehouse.*;

record Entry(@Identifier long number, String account, long amount) {}
record Balance(@Identifier String code, long total) {}

@Warehouse
interface Ledger {
    @Source
    ReadRepository<Entry> entries();

    @Query("select codeOf(e.account) as code, sum(e.amount) as total from Entry e group by e.account")
    Target<Balance> balances();

    Merged merged();

    static String codeOf(String account) {
        return "A-" + account;
    }
}

Ledger ledger = new LedgerImpl(() -> Stream.of(new Entry(1, "cash", 5), new Entry(2, "bank", 7)));
Merged merged;
Database database;
