package dev.coax.warehouse.engine;

import dev.coax.warehouse.Conflict;
import dev.coax.warehouse.Entity;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Piece;
import dev.coax.warehouse.part.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongToIntFunction;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some entities of a warehouse, merged from all their records. An entity that they link to, and that is elsewhere, has one
 * empty record here in its place.
 */
public final class Shard {
    private static final int ELSEWHERE = -1;

    private final Parts parts;
    private final Schema schema;
    private final Places places = new Places(0);
    private final List<Pile> piles;

    /** By kind and record. */
    private final List<List<Piece>> pieces = new ArrayList<>();

    /** By message: one of its records. */
    private final List<Piece> messages = new ArrayList<>();

    /** By label: the first record here. */
    private final Map<Long, Integer> firsts = new HashMap<>();

    private final Conflicts open = new Conflicts();
    private final List<Shelf> shelves;
    private final Store store;

    Shard(Parts parts, List<Piece> records) {
        this.parts = parts;
        schema = parts.schema;
        piles = schema.kinds.stream().map(Pile::new).toList();
        piles.forEach(_ -> pieces.add(new ArrayList<>()));
        fill(records);
        shelves = Build.merge(schema, piles, new Faults(places, true), places, open);
        store = new Store(schema, shelves, places);
    }

    private void fill(List<Piece> records) {
        List<Piece> all = new ArrayList<>(records);
        Set<Long> labels = records.stream().map(Piece::first).collect(Collectors.toCollection(HashSet::new));
        for (Piece piece : records) {
            for (Attribute link : schema.kinds.get(piece.kind()).links) {
                long lead = piece.leads()[link.index];
                if (lead != Piece.NONE && labels.add(lead)) {
                    all.add(new Piece(
                            schema.target(link).index,
                            lead,
                            ELSEWHERE,
                            0,
                            "",
                            new byte[0],
                            lead,
                            new long[0],
                            new boolean[0]));
                }
            }
        }
        all.sort(Comparator.comparingLong(Piece::id));
        Map<Long, Integer> numbers = new HashMap<>();
        int source = 0;
        for (Piece piece : all) {
            for (; source < piece.source(); source++) {
                piles.forEach(Pile::endSource);
            }
            add(piece, numbers.computeIfAbsent(piece.message(), _ -> newMessage(piece)));
        }
        piles.forEach(Pile::endSource);
        for (Pile pile : piles) {
            for (int record = 0; record < pile.size(); record++) {
                long[] leads = piece(pile.kind, record).leads();
                for (int link = 0; link < leads.length; link++) {
                    pile.links.get(link).set(record, firsts.getOrDefault(leads[link], -1));
                }
            }
        }
    }

    private int newMessage(Piece piece) {
        messages.add(piece);
        return places.at(parts.originOf(piece.source(), piece.place()));
    }

    private void add(Piece piece, int message) {
        Pile pile = piles.get(piece.kind());
        int record = pile.add(piece.message() == ELSEWHERE ? pile.emptyCells() : parts.cellsOf(piece), message);
        pieces.get(piece.kind()).add(piece);
        pile.firsts.set(record, firsts.computeIfAbsent(piece.first(), _ -> record));
    }

    private Piece piece(Kind kind, int record) {
        return pieces.get(kind.index).get(record);
    }

    private Piece firstOf(Shelf shelf, int group) {
        return piece(shelf.kind, shelf.members.member(group, 0));
    }

    /** The groups whose records are here. */
    private IntStream own(Shelf shelf) {
        return IntStream.range(0, shelf.size())
                .filter(group -> firstOf(shelf, group).message() != ELSEWHERE);
    }

    private long[] leads(Shelf shelf, int group, ToLongBiFunction<Shelf, Integer> name) {
        return IntStream.range(0, shelf.links.length)
                .mapToLong(link -> shelf.links[link][group] < 0
                        ? Piece.NONE
                        : name.applyAsLong(shelf.targets.get(link), shelf.links[link][group]))
                .toArray();
    }

    /** What decides the numbers of its entities. */
    public List<Standing> standings() {
        List<Standing> standings = new ArrayList<>();
        for (Shelf shelf : shelves) {
            int[] cells = Numbering.cellsOf(shelf.kind);
            own(shelf).forEach(group -> {
                int least = Numbering.least(shelf, group);
                @Nullable
                Object[] record = {shelf.pile.sourceOf(least), shelf.pile.rows.get(least, shelf.kind.idCell())};
                standings.add(new Standing(
                        shelf.kind.index,
                        firstOf(shelf, group).first(),
                        values(shelf, group, cells),
                        parts.packer.pack(record),
                        leads(
                                shelf,
                                group,
                                (target, lead) -> firstOf(target, lead).first())));
            });
        }
        return standings;
    }

    private byte[] values(Shelf shelf, int group, int[] cells) {
        return parts.packer.pack(IntStream.of(cells)
                .mapToObj(cell -> shelf.rows.get(group, cell))
                .toArray());
    }

    /** Gives each entity the number of its label. All that follows needs that. */
    public Shard numbered(LongToIntFunction numbers) {
        for (Shelf shelf : shelves) {
            int[] byGroup = IntStream.range(0, shelf.size())
                    .map(group -> numbers.applyAsInt(firstOf(shelf, group).first()))
                    .toArray();
            int[] order = own(shelf).toArray();
            Sorting.sort(order, 0, order.length, (left, right) -> byGroup[left] - byGroup[right]);
            shelf.putInOrder(order, byGroup);
        }
        return this;
    }

    /** Whether there is no open conflict, and no entity lacks a value. It takes the place of {@link #numbered}. */
    public boolean isSound() {
        numbered(_ -> 0);
        return conflicts().isEmpty() && lacking().isEmpty();
    }

    /** The conflicts that no policy has settled. */
    public List<Conflict> conflicts() {
        return open.in(store);
    }

    /** The conflicts that a policy has settled. */
    public List<Conflict> settled() {
        return store.settled();
    }

    /** The label of one of its entities. */
    public long labelOf(Entity entity) {
        Individual own = (Individual) entity;
        return firstOf(own.shelf(), own.group()).first();
    }

    /** The entities of a kind. Each has its number as its id, and the numbers of others as its leads. */
    public List<Piece> entities(int kind) {
        Shelf shelf = shelves.get(kind);
        int[] cells = IntStream.range(0, shelf.kind.values.size()).toArray();
        return own(shelf)
                .mapToObj(group -> {
                    Piece first = firstOf(shelf, group);
                    return new Piece(
                            kind,
                            shelf.numberOf(group),
                            first.message(),
                            first.source(),
                            first.place(),
                            values(shelf, group, cells),
                            first.first(),
                            leads(shelf, group, Shelf::numberOf),
                            new boolean[shelf.links.length]);
                })
                .toList();
    }

    /** The faults of the records whose entity lacks a value that it needs. */
    public List<Fault> lacking() {
        return faults(checking -> checking.required(store));
    }

    /** The faults of the records whose entity breaks a constraint, given the reasons by the entities' labels. */
    public List<Fault> breaking(int rule, List<Map.Entry<Long, String>> reasons) {
        Rule broken = schema.rules.get(rule);
        Shelf shelf = store.shelf(broken.kind());
        return faults(checking -> reasons.forEach(reason -> checking.blame(
                store,
                broken,
                shelf.groupOfRecord(Objects.requireNonNull(firsts.get(reason.getKey()))),
                reason.getValue())));
    }

    private List<Fault> faults(Consumer<Checking> check) {
        Faults faults = new Faults(places, true);
        check.accept(new Checking(schema, piles, places, faults));
        List<Fault> found = new ArrayList<>();
        faults.forEach((message, problem) -> {
            Piece piece = messages.get(message);
            if (piece.message() != ELSEWHERE) {
                found.add(parts.fault(piece.message(), piece.source(), piece.place(), problem));
            }
        });
        return found;
    }

    /** Its share of the entities' tables, and of the table of origins. */
    public List<Sheet> sheets() {
        return new Sheets(store, false).sheets(true);
    }
}
