package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Orders the new records of a push into few batches, each of one type. A record comes in a later batch than those whose
 * ids it needs. It comes after the element before it in its owner, unless links make that impossible.
 */
final class Schedule {
    private final List<Pushed> all;
    private final List<Pushed> records;
    private final Map<Writes<?, ?>, Ready> ready = new HashMap<>();
    private final Waiters dependents;
    private final Waiters followers;

    /** By number, how many records each still waits for. */
    private final int[] awaited;

    private int scheduled;

    /** Takes all the records of a push, by their numbers. */
    Schedule(List<Pushed> all) {
        this.all = all;
        records = all.stream().filter(Pushed::isNew).toList();
        dropImpossibleOrder();
        dependents = new Waiters(all, record -> record.needs);
        followers = new Waiters(all, record -> record.follows);
        awaited = new int[all.size()];
    }

    /** A problem for each knot of records that need one another's ids, which {@link #batches} has left out. */
    List<Problem> cycles() {
        List<Problem> problems = new ArrayList<>();
        if (scheduled == records.size()) {
            return problems;
        }
        Graph<Pushed> graph = new Graph<>(record -> record.needs);
        for (List<Pushed> component : graph.components(records)) {
            if (graph.isCyclic(component)) {
                List<Pushed> cycle = graph.cycleIn(component);
                String reason = "is in a cycle of links, so no record of it can be written first: "
                        + Graph.describe(cycle, Pushed::origin);
                problems.add(new Problem("", cycle.getFirst().object, reason)
                        .in(cycle.getFirst().origin()));
            }
        }
        return problems;
    }

    /** The batches, in order. */
    List<List<Pushed>> batches() {
        records.forEach(this::enqueue);
        List<List<Pushed>> batches = new ArrayList<>();
        for (List<Writes<?, ?>> types : typesInOrder()) {
            int before;
            do {
                before = batches.size();
                types.stream()
                        .map(this::takeReady)
                        .filter(batch -> !batch.isEmpty())
                        .forEachOrdered(batches::add);
            } while (batches.size() > before);
        }
        return batches;
    }

    private void dropImpossibleOrder() {
        if (records.stream().allMatch(record -> record.follows.isEmpty())) {
            return;
        }
        Graph<Pushed> graph = new Graph<>(record ->
                Stream.concat(record.needs.stream(), record.follows.stream()).toList());
        for (List<Pushed> component : graph.components(records)) {
            if (component.size() > 1) {
                Set<Pushed> members = new HashSet<>(component);
                for (Pushed record : component) {
                    record.follows = record.follows.stream()
                            .filter(other -> !members.contains(other))
                            .toList();
                }
            }
        }
    }

    /** Types after those that they need in this push. Those that need each other are grouped, and take turns. */
    private List<List<Writes<?, ?>>> typesInOrder() {
        Map<Writes<?, ?>, Set<Writes<?, ?>>> needs = new LinkedHashMap<>();
        for (Pushed record : records) {
            Set<Writes<?, ?>> needed = needs.computeIfAbsent(record.writes, _ -> new LinkedHashSet<>());
            record.needs.forEach(other -> needed.add(other.writes));
        }
        return new Graph<Writes<?, ?>>(type -> List.copyOf(needs.getOrDefault(type, Set.of())))
                .components(needs.keySet());
    }

    private void enqueue(Pushed record) {
        awaited[record.number] = record.needs.size() + record.follows.size();
        if (awaited[record.number] == 0) {
            ready(record.writes).add(record.number);
        }
    }

    private List<Pushed> takeReady(Writes<?, ?> type) {
        Ready queue = ready(type);
        List<Pushed> batch = new ArrayList<>();
        while (!queue.isEmpty()) {
            int number = queue.removeLeast();
            batch.add(all.get(number));
            // A follower needs no id, so it may join this batch.
            followers.forEach(number, this::release);
        }
        batch.forEach(record -> dependents.forEach(record.number, this::release));
        scheduled += batch.size();
        return batch;
    }

    private void release(int number) {
        if (--awaited[number] == 0) {
            ready(all.get(number).writes).add(number);
        }
    }

    private Ready ready(Writes<?, ?> type) {
        return ready.computeIfAbsent(type, _ -> new Ready());
    }
}
