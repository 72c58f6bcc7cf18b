package dev.coax.warehouse.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.warehouse.Entity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the constraints: on each record as it has landed, and on the merged entities. */
final class Checking {
    /** How a query names the row of a table that it could not read. */
    private static final Pattern ROW = Pattern.compile("(.+) row (\\d+)");

    private final Schema schema;
    private final Places places;
    private final List<Pile> piles;
    private final Faults faults;

    Checking(Schema schema, List<Pile> piles, Places places, Faults faults) {
        this.places = places;
        this.schema = schema;
        this.piles = piles;
        this.faults = faults;
    }

    void records() {
        List<Rule> rules = schema.rules.stream().filter(Rule::isForRecords).toList();
        if (rules.isEmpty()) {
            return;
        }
        BitSet[] repeated = piles.stream().map(Checking::repeated).toArray(BitSet[]::new);
        // Faults are added afterwards, so that no rule sees what another has found.
        List<Runnable> found = new ArrayList<>();
        Shelves landed = name -> {
            Pile pile = piles.get(schema.kind(name).index);
            return () -> IntStream.range(0, pile.size()).mapToObj(record -> stored(pile, record, repeated));
        };
        for (Rule rule : rules) {
            Pile pile = piles.get(schema.kind(rule.kind()).index);
            search(
                    rule,
                    landed,
                    (kind, number) -> places.of(
                            piles.get(schema.kind(kind).index).messages.get(number - 1)),
                    (number, reason) -> found.add(
                            () -> faults.add(pile.messages.get(number.intValue() - 1), breach(pile.kind, reason))));
        }
        found.forEach(Runnable::run);
    }

    static Problem breach(Kind kind, String reason) {
        return new Problem("", null, "Its " + kind.name + reason);
    }

    /** The first records of the ids that several have. */
    private static BitSet repeated(Pile pile) {
        BitSet repeated = new BitSet();
        IntStream.range(0, pile.size())
                .filter(record -> pile.firsts.get(record) != record)
                .forEach(record -> repeated.set(pile.firsts.get(record)));
        return repeated;
    }

    // A link to an id that several records have is not followed until they are merged.
    private Stored stored(Pile pile, int record, BitSet[] repeated) {
        return new Stored() {
            @Override
            public Long id() {
                return record + 1L;
            }

            @Override
            public @Nullable Object value(int index) {
                return pile.rows.get(record, index);
            }

            @Override
            public @Nullable Long link(int index) {
                int lead = pile.link(record, index);
                return lead < 0 || repeated[schema.target(pile.kind.links.get(index)).index].get(lead)
                        ? null
                        : Long.valueOf(lead + 1L);
            }
        };
    }

    private static String placeOf(Store store, Shelf shelf, int number) {
        Entity entity = store.entity(shelf, shelf.groupOf(number));
        return entity + " from " + entity.origins().getFirst();
    }

    static void search(
            Rule rule, Shelves shelves, BiFunction<String, Integer, Object> places, BiConsumer<Long, String> broken) {
        try (Stream<@Nullable Object[]> rows = rule.broken().in(shelves)) {
            rows.forEach(row -> {
                StringJoiner values = new StringJoiner(", ", ": ", "").setEmptyValue("");
                for (int i = 1; i < row.length; i++) {
                    values.add(rule.shown().get(i - 1) + " is " + (row[i] == null ? "absent" : Shown.of(row[i])));
                }
                broken.accept((Long) Objects.requireNonNull(row[0]), " breaks " + rule.text() + values);
            });
        } catch (CoercionException e) {
            throw new CoercionException(e.problems().stream()
                    .map(problem -> {
                        Matcher row = ROW.matcher(Objects.requireNonNullElse(problem.origin(), ""));
                        Object place =
                                row.matches() ? places.apply(row.group(1), Integer.valueOf(row.group(2))) : rule.kind();
                        return problem.in(place + ", checking " + rule.text());
                    })
                    .toList());
        }
    }

    void required(Store store) {
        store.shelves.forEach(shelf -> shelf.kind.attributes().forEach(attribute -> require(store, shelf, attribute)));
    }

    void entities(Store store) {
        required(store);
        boolean lacksValues = faults.hasFresh();
        for (Rule rule : schema.rules) {
            Shelf shelf = store.shelf(rule.kind());
            try {
                search(
                        rule,
                        store,
                        (kind, number) -> placeOf(store, store.shelf(kind), number),
                        (number, reason) -> blame(store, rule, shelf.groupOf(number.intValue()), reason));
            } catch (CoercionException e) {
                // The rule may build what lacks a value. It runs again once those records are gone.
                if (!lacksValues) {
                    throw e;
                }
            }
        }
    }

    private void require(Store store, Shelf shelf, Attribute attribute) {
        String holder = attribute.neededBy;
        if (holder == null) {
            return;
        }
        List<Attribute> parts = shelf.kind.attributes().stream()
                .filter(each -> each.isIn(holder))
                .toList();
        IntStream.range(0, shelf.size())
                .filter(group -> !shelf.has(group, attribute)
                        && (holder.isEmpty() || parts.stream().anyMatch(part -> shelf.has(group, part))))
                .forEach(group -> blame(
                        shelf,
                        group,
                        parts,
                        store.entity(shelf, group) + " needs " + attribute.name + ", and no record gives it"));
    }

    void blame(Store store, Rule rule, int group, String reason) {
        Shelf shelf = store.shelf(rule.kind());
        blame(
                shelf,
                group,
                rule.reads().stream().map(shelf.kind::attribute).toList(),
                store.entity(shelf, group) + reason);
    }

    /** Faults the records that give one of these properties or, if none does, all of the entity's. */
    private void blame(Shelf shelf, int group, List<Attribute> reads, String reason) {
        IntPredicate gives = record -> reads.stream().anyMatch(attribute -> shelf.pile.gives(record, attribute));
        boolean isNone = shelf.members.of(group).noneMatch(gives);
        shelf.members
                .of(group)
                .filter(record -> isNone || gives.test(record))
                .forEach(record -> faults.add(shelf.pile.messages.get(record), new Problem("", null, reason)));
    }

    /** Filling gaps, or a policy, can give two entities one key that none of their records share. */
    static List<Problem> sharedKeys(Store store) {
        List<Problem> problems = new ArrayList<>();
        for (Shelf shelf : store.shelves) {
            for (Key key : shelf.kind.unique) {
                int[] firsts = key.firsts(shelf.rows, (group, link) -> shelf.links[link][group], true);
                IntStream.range(0, firsts.length)
                        .filter(group -> firsts[group] != group)
                        .forEach(group -> {
                            Entity one = store.entity(shelf, firsts[group]);
                            Entity other = store.entity(shelf, group);
                            problems.add(new Problem(
                                    "",
                                    null,
                                    "A proof relies on a key that " + one + ", from "
                                            + one.origins().getFirst() + ", shares with " + other + ", from "
                                            + other.origins().getFirst()));
                        });
            }
        }
        return problems;
    }
}
