package dev.coax.migrate.engine;

import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.connect.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** By owner, the ids of the elements that other messages give it, from one scan of those. */
final class ElementIds implements AutoCloseable {
    private static final int COUNT = 0;
    private static final int FIRST = 1;
    private static final int LAST = 2;
    private static final int ID = 0;
    private static final int NEXT = 1;

    /** Whether every row could be read. One that could not may belong to any owner. */
    boolean isComplete = true;

    private final IdTable owners = new IdTable(3);
    /** The elements of each owner make a chain. */
    private final IdTable elements = new IdTable(2);

    ElementIds(TypeReader.Way way) {
        try (Distinct taken = new Distinct(way.rows());
                Stream<?> rows = way.rows().all(_ -> isComplete = false)) {
            rows.map(Batches::messageOf).filter(taken::isFirst).forEachOrdered(row -> {
                List<String> ids = Owning.ids(way.targets(), row);
                isComplete &= !ids.isEmpty();
                Owning.ids(way.holders(), row).forEach(owner -> ids.forEach(id -> add(owner, id)));
            });
        } catch (CoercionException _) {
            isComplete = false;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    List<String> of(String owner) {
        List<String> ids = new ArrayList<>();
        int row = owners.find(owner);
        if (row != IdTable.NONE) {
            int element = (int) owners.get(row, FIRST);
            for (; ids.size() < owners.get(row, COUNT); element = (int) elements.get(element, NEXT)) {
                ids.add(elements.texts().unpack(elements.get(element, ID)));
            }
        }
        return ids;
    }

    private void add(String owner, String id) {
        int element = elements.enter(Integer.toString(elements.size()));
        elements.set(element, ID, elements.texts().pack(id));
        boolean isFirst = owners.count(owner) == 1;
        int row = owners.find(owner);
        if (isFirst) {
            owners.set(row, FIRST, element);
        } else {
            elements.set((int) owners.get(row, LAST), NEXT, element);
        }
        owners.set(row, LAST, element);
    }

    @Override
    public void close() {
        owners.close();
        elements.close();
    }
}
