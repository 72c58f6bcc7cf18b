package dev.coax.warehouse.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.warehouse.Conflict;
import dev.coax.warehouse.ConflictException;
import dev.coax.warehouse.Rejected;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One landing, from the sources to a store in which every constraint holds. */
final class Build {
    /** Rejecting a record may part an entity, which may break another constraint. */
    static final int MOST_ROUNDS = 50;

    static final Problem ENDLESS =
            new Problem("", null, "Constraints still break after " + MOST_ROUNDS + " rounds of rejecting records");

    private final Schema schema;
    private final @Nullable Consumer<? super Rejected> rejected;
    private final Places places = new Places(0);
    private final List<Pile> piles;
    private final Faults faults;
    private @Nullable Cascade cascade;

    Build(Schema schema, @Nullable Consumer<? super Rejected> rejected) {
        this.schema = schema;
        this.rejected = rejected;
        piles = schema.kinds.stream().map(Pile::new).toList();
        faults = new Faults(places, rejected != null);
    }

    Store run() {
        new Landing(schema, piles, places, faults).run();
        Checking checking = new Checking(schema, piles, places, faults);
        checking.records();
        faults.check();
        for (int round = 1; ; round++) {
            if (faults.hasFresh()) {
                cascade = cascade == null ? new Cascade(schema, piles, places, faults) : cascade;
                cascade.run();
            }
            Store store = merge();
            checking.entities(store);
            faults.check();
            if (!faults.hasFresh()) {
                return finished(store);
            }
            if (round == MOST_ROUNDS) {
                throw faults.halt(List.of(ENDLESS));
            }
        }
    }

    /** Links and merges the records that have not been rejected. */
    static List<Shelf> merge(Schema schema, List<Pile> piles, Faults faults, Places places, Conflicts open) {
        List<Shelf> shelves =
                Linker.link(schema, piles, faults).stream().map(Shelf::new).toList();
        shelves.forEach(
                shelf -> shelf.kind.links.forEach(link -> shelf.targets.add(shelves.get(schema.target(link).index))));
        shelves.forEach(shelf -> Merging.run(shelf, places, open));
        return shelves;
    }

    private Store merge() {
        Conflicts open = new Conflicts();
        List<Shelf> shelves = merge(schema, piles, faults, places, open);
        Numbering.run(shelves);
        Store store = new Store(schema, shelves, places);
        List<Conflict> conflicts = open.in(store);
        if (!conflicts.isEmpty()) {
            throw new ConflictException(conflicts);
        }
        return store;
    }

    private Store finished(Store store) {
        List<Problem> shared = Checking.sharedKeys(store);
        if (!shared.isEmpty()) {
            throw new CoercionException(shared);
        }
        if (rejected != null) {
            faults.all().forEachOrdered(rejected);
        }
        return store;
    }
}
