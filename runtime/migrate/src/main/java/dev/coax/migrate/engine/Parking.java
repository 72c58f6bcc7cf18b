package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.connect.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The items that wait for other records, or behind an earlier element of their collection. */
final class Parking {
    private final Deque<Item> queue;
    private final Consumer<String> onClosedCycle;
    private final Map<Item, Spot> spots = new LinkedHashMap<>();
    private final Map<Object, List<Spot>> waiting = new HashMap<>();
    private final Map<Object, Item> lastOfCollection = new HashMap<>();
    private final Map<Item, Item> followers = new HashMap<>();
    private long arrivals;

    /** One stay of an item. With no needs, it only waits its turn. */
    private static final class Spot {
        final Item item;
        final List<Resolver.Need> needs;
        final long arrival;
        int open;

        Spot(Item item, List<Resolver.Need> needs, long arrival) {
            this.item = item;
            this.needs = needs;
            this.arrival = arrival;
            this.open = needs.size();
        }
    }

    /** Items that may go on are put in the queue. */
    Parking(Deque<Item> queue, Consumer<String> onClosedCycle) {
        this.queue = queue;
        this.onClosedCycle = onClosedCycle;
    }

    int size() {
        return spots.size();
    }

    /** Lets go of what the items that have left it were waiting for. */
    void clear() {
        waiting.clear();
        lastOfCollection.clear();
        followers.clear();
    }

    void park(Item item, List<Resolver.Need> needs) {
        Spot spot = new Spot(item, needs, arrivals++);
        spots.put(item, spot);
        needs.forEach(need ->
                waiting.computeIfAbsent(need.on(), _ -> new ArrayList<>(1)).add(spot));
        Object collection = item.kind.siblingKey(item);
        if (collection != null) {
            lastOfCollection.putIfAbsent(collection, item);
        }
    }

    /** Parks a new item if an earlier element of its collection is still to go. */
    boolean holdsBack(Item item) {
        Object collection = lastOfCollection.isEmpty() ? null : item.kind.siblingKey(item);
        Item before = collection == null ? null : lastOfCollection.get(collection);
        if (before == null || collection == null) {
            return false;
        }
        followers.put(before, item);
        lastOfCollection.put(collection, item);
        spots.put(item, new Spot(item, List.of(), arrivals++));
        return true;
    }

    /** An item is ready or has failed, so the next element of its collection may follow. */
    void passed(Item item) {
        if (lastOfCollection.isEmpty() && followers.isEmpty()) {
            return;
        }
        Object collection = item.object == null ? null : item.kind.siblingKey(item);
        if (collection != null) {
            lastOfCollection.remove(collection, item);
        }
        Item next = followers.remove(item);
        Spot spot = next == null ? null : spots.get(next);
        if (spot != null && spot.needs.isEmpty()) {
            spots.remove(spot.item);
            queue.addFirst(spot.item);
        }
    }

    /** Lets go those that needed only this item. */
    void finished(Item item) {
        if (!waiting.isEmpty()) {
            wake(item);
            if (item.entry != IdTable.NONE) {
                wake(new Resolver.Slot(item.kind, item.entry));
            }
        }
    }

    void wake(Object needed) {
        for (Spot spot : waiting.getOrDefault(needed, List.of())) {
            if (--spot.open == 0) {
                release(spot);
            }
        }
        waiting.remove(needed);
    }

    /** Has all who need this record go on without it for now, if they all can. */
    boolean doWithout(Resolver.Slot slot) {
        List<Spot> those = waiting.getOrDefault(slot, List.of()).stream()
                .filter(this::isCurrent)
                .toList();
        for (Spot spot : those) {
            if (!spot.needs.stream().allMatch(need -> !need.on().equals(slot) || canPostpone(spot.item, need))) {
                return false;
            }
        }
        for (Spot spot : those) {
            spot.needs.stream().filter(need -> need.on().equals(slot)).forEach(need -> postpone(spot, need));
        }
        wake(slot);
        return true;
    }

    /** Gets some items going when all wait for each other. */
    void breakCycles() {
        Map<Object, Spot> byName = new HashMap<>();
        for (Spot spot : spots.values()) {
            byName.put(spot.item, spot);
            if (spot.item.entry != IdTable.NONE && !spot.item.isRepeat) {
                byName.put(new Resolver.Slot(spot.item.kind, spot.item.entry), spot);
            }
        }
        // The order of a collection gives way first.
        waiting.keySet().stream()
                .map(byName::get)
                .filter(spot -> spot != null && spot.needs.isEmpty())
                .sorted(Comparator.comparingLong(spot -> spot.arrival))
                .forEach(this::release);
        if (!queue.isEmpty()) {
            return;
        }
        Graph<Spot> graph = new Graph<>(spot -> spot.needs.stream()
                .map(need -> byName.get(need.on()))
                .filter(Objects::nonNull)
                .toList());
        for (List<Spot> component : graph.components(List.copyOf(spots.values()))) {
            if (graph.isCyclic(component) && !open(component, byName, true) && !open(component, byName, false)) {
                refuse(component, graph.cycleIn(component));
            }
        }
        if (queue.isEmpty()) {
            throw new IllegalStateException(
                    spots.keySet().iterator().next().origin() + " waits for a record that is not on its way");
        }
    }

    // Links that point ahead go first, because without them nothing is left of any cycle.
    private boolean open(List<Spot> component, Map<Object, Spot> byName, boolean onlyAhead) {
        Set<Spot> members = new HashSet<>(component);
        List<Spot> opened = new ArrayList<>();
        for (Spot spot : component) {
            for (Resolver.Need need : spot.needs) {
                Spot other = byName.get(need.on());
                if (other != null
                        && members.contains(other)
                        && (!onlyAhead || other.arrival >= spot.arrival)
                        && canPostpone(spot.item, need)) {
                    postpone(spot, need);
                    opened.add(spot);
                }
            }
        }
        opened.sort(Comparator.comparingLong(spot -> spot.arrival));
        opened.forEach(this::release);
        return !opened.isEmpty();
    }

    private void refuse(List<Spot> component, List<Spot> cycle) {
        String reason = "a cycle in which no link can be left empty and set later: "
                + Graph.describe(cycle, spot -> spot.item.origin());
        onClosedCycle.accept(reason);
        for (Spot spot : component) {
            spot.item.fail(Result.REJECTED, "Is in " + reason);
            release(spot);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean canPostpone(Item item, Resolver.Need need) {
        return item.kind instanceof RecordKind kind
                && need.object() != null
                && Item.isId(item.key)
                && !item.is(Entries.EXISTS)
                && kind.links.stream()
                        .allMatch(link -> kind.canPostpone(link)
                                || link.reach().values().apply(item.object()).stream()
                                        .noneMatch(value -> value == need.object()));
    }

    private static void postpone(Spot spot, Resolver.Need need) {
        if (spot.item.postponed == null) {
            spot.item.postponed = Collections.newSetFromMap(new IdentityHashMap<>(2));
        }
        spot.item.postponed.add(Objects.requireNonNull(need.object()));
    }

    private void release(@Nullable Spot spot) {
        if (spot != null && spots.remove(spot.item, spot)) {
            queue.add(spot.item);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCurrent(Spot spot) {
        return spots.get(spot.item) == spot;
    }
}
