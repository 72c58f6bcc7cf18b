package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.connect.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A collection that the target holds as a link from each element to its owner, and how the source holds it. */
final class Owning implements AutoCloseable {
    private static final int COUNT = 0;
    private static final int OWNER = 1;

    final RecordKind owner;

    /** The name of the link, or {@code null} where the element's own reference fills it. */
    final @Nullable String link;

    final TypeReader.Way way;

    /** By element, in the order of the source, its owner, where the element's message does not tell. */
    final IdTable claims = new IdTable(3);

    Owning(RecordKind owner, @Nullable String link, TypeReader.Way way) {
        this.owner = owner;
        this.link = link;
        this.way = way;
    }

    /** The ids on one side of a row, without those that are absent. */
    static List<String> ids(TypeReader.Side side, Object row) {
        List<String> ids = new ArrayList<>(1);
        side.ids().accept(row, id -> {
            if (id != null) {
                ids.add(id);
            }
        });
        return ids;
    }

    /** Whether the rows of the way must be read before the elements. */
    boolean needsClaims() {
        return link != null && way.form() != TypeReader.Form.INVERSE;
    }

    /** Reads who owns each element, where the element's message does not tell. */
    void readClaims() {
        if (!needsClaims() || claims.size() > 0) {
            return;
        }
        // The elements of a row that cannot be read would lose their owner.
        Consumer<Unreadable> refuse = bad -> {
            throw new MigrationException("Cannot tell which " + owner.name + " has which " + way.collection() + ": "
                    + bad.problems().getFirst());
        };
        try (Distinct taken = new Distinct(way.rows());
                Stream<?> rows = way.rows().all(refuse)) {
            rows.map(Batches::messageOf).filter(taken::isFirst).forEachOrdered(this::claim);
        }
    }

    private void claim(Object row) {
        for (String ownerId : ids(way.holders(), row)) {
            for (String element : ids(way.targets(), row)) {
                int place = (int) Math.min(claims.count(element), 2) - 1;
                claims.set(claims.find(element), OWNER + place, claims.texts().pack(ownerId));
            }
        }
    }

    /** The source's ids of an element's owners. Of many, it may give only two. */
    List<String> ownersOf(Item element) {
        if (way.form() == TypeReader.Form.INVERSE) {
            return element.source == null ? List.of() : ids(way.holders(), element.source);
        }
        int row = claims.find(element.key);
        List<String> owners = new ArrayList<>(1);
        for (int i = 0; row != IdTable.NONE && i < Math.min(claims.get(row, COUNT), 2); i++) {
            owners.add(claims.texts().unpack(claims.get(row, OWNER + i)));
        }
        return owners;
    }

    @Override
    public void close() {
        claims.close();
    }
}
