package dev.coax.warehouse.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of one kind. Each is a group of records; its number, once it has one, is its place in their order. */
final class Shelf {
    private static final int BATCH = 32;

    final Kind kind;
    final Pile pile;
    final Groups members;
    /** The merged values, by group. */
    final Rows rows;
    /** By link and group: the group that it leads to, or -1. */
    final int[][] links;
    /** The shelves that the links lead to. */
    final List<Shelf> targets = new ArrayList<>();
    /** What {@link Merging} has noted of the conflicts that it settled. */
    final List<Ints> settlements = new ArrayList<>();

    private final Linker.Classes classes;
    private final int[] groupOfRecord;
    private int[] order = {};
    private int[] numbers = {};

    @SuppressWarnings("unused") // It keeps the reads that fetch.
    private int fetched;

    Shelf(Linker.Classes classes) {
        this.classes = classes;
        pile = classes.pile;
        kind = pile.kind;
        groupOfRecord = new int[pile.size()];
        Arrays.fill(groupOfRecord, -1);
        int count = 0;
        for (int record = 0; record < groupOfRecord.length; record++) {
            if (classes.isLive(record)) {
                int root = classes.root(record);
                groupOfRecord[root] = groupOfRecord[root] < 0 ? count++ : groupOfRecord[root];
                groupOfRecord[record] = groupOfRecord[root];
            }
        }
        members = new Groups(count, pile.size(), record -> groupOfRecord[record]);
        rows = new Rows(kind.values.size(), count);
        links = new int[kind.links.size()][count];
    }

    int size() {
        return members.count();
    }

    /** The group that a record's own link leads to, or -1. */
    int leadOf(int record, int link) {
        int lead = classes.standIn(record, link);
        return lead < 0 ? -1 : targets.get(link).groupOfRecord[lead];
    }

    boolean has(int group, Attribute attribute) {
        return attribute.isLink() ? links[attribute.index][group] >= 0 : rows.has(group, attribute.index);
    }

    void putInOrder(int[] groups) {
        order = groups;
        numbers = new int[groups.length];
        for (int i = 0; i < groups.length; i++) {
            numbers[groups[i]] = i + 1;
        }
    }

    /** Lists only some of the groups, whose numbers have been decided elsewhere. */
    void putInOrder(int[] groups, int[] numbersByGroup) {
        order = groups;
        numbers = numbersByGroup;
    }

    /** How many groups are in its order. */
    int listed() {
        return order.length;
    }

    int groupOfRecord(int record) {
        return groupOfRecord[record];
    }

    int numberOf(int group) {
        return numbers[group];
    }

    int groupOf(int number) {
        return order[number - 1];
    }

    /** Entities are read in the order of their numbers, which is not their order in memory. */
    private void fetch(int from, int to) {
        int sum = rows.fetch(order, from, to);
        for (int i = from; i < to; i++) {
            sum += numbers[order[i]];
        }
        for (int link = 0; link < links.length; link++) {
            int[] leads = links[link];
            int[] far = targets.get(link).numbers;
            for (int i = from; i < to; i++) {
                sum += leads[order[i]] < 0 ? 0 : far[leads[order[i]]];
            }
        }
        fetched = sum;
    }

    Stored stored(int index) {
        if (index % BATCH == 0) {
            fetch(index, Math.min(index + BATCH, order.length));
        }
        int group = order[index];
        return new Stored() {
            @Override
            public Long id() {
                return (long) numbers[group];
            }

            @Override
            public @Nullable Object value(int value) {
                return rows.get(group, value);
            }

            @Override
            public @Nullable Long link(int link) {
                int lead = links[link][group];
                return lead < 0 ? null : Long.valueOf(targets.get(link).numberOf(lead));
            }
        };
    }
}
