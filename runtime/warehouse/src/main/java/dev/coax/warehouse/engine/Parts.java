package dev.coax.warehouse.engine;

import dev.coax.runtime.Problem;
import dev.coax.runtime.query.Values;
import dev.coax.warehouse.Merged;
import dev.coax.warehouse.Origin;
import dev.coax.warehouse.Rejected;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Landed;
import dev.coax.warehouse.part.Mention;
import dev.coax.warehouse.part.Packer;
import dev.coax.warehouse.part.Piece;
import dev.coax.warehouse.part.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A warehouse laid open for work on many machines. It does what can be done with some of the records at hand; the caller
 * brings together those that belong together.
 */
public final class Parts {
    /** How often the records are linked, if each time more are rejected. */
    public static final int MOST_ROUNDS = Build.MOST_ROUNDS;

    /** The problem after so many rounds. */
    public static final Problem ENDLESS = Build.ENDLESS;

    /** The problem of a landing that halts with more bad records than it reports. */
    public static final Problem TOO_MANY = Faults.TOO_MANY;

    /** How many bad records a landing that halts reports. */
    public static final int MOST_BEFORE_HALT = Faults.MOST_BEFORE_HALT;

    final Schema schema;
    final Packer packer;

    /** Lays open the warehouse that gave these entities. */
    public Parts(Merged merged, Packer packer) {
        if (!(merged instanceof Store store)) {
            throw new IllegalArgumentException(merged.getClass().getName() + " is not a warehouse's Merged");
        }
        this.schema = store.schema;
        this.packer = packer;
    }

    /** The user's repositories, in the order of the sources. */
    public List<Object> sources() {
        return schema.sources.stream().<Object>map(source -> source.repository).toList();
    }

    /** How each kind is linked. */
    public List<Shape> shapes() {
        return schema.kinds.stream().map(Parts::shapeOf).toList();
    }

    private static Shape shapeOf(Kind kind) {
        return new Shape(
                kind.isPairs() ? Kind.OWNER : -1,
                !kind.links.isEmpty(),
                kind.links.stream()
                        .filter(link -> link.policy == null)
                        .map(link -> link.index)
                        .toList(),
                kind.keys.stream()
                        .map(key -> new Shape.Key(
                                key.cells.length > 0,
                                IntStream.of(key.links).boxed().toList()))
                        .toList());
    }

    /** The name of the table for a type's entities. */
    public String tableOf(Class<?> type) {
        return schema.kind(type).columns().name();
    }

    /**
     * Lands messages that follow each other in a source.
     *
     * @param before how many rows of that source come before them
     * @param offset how many rows the earlier sources have
     */
    public Landed land(int source, List<?> messages, long before, long offset) {
        return new PartLanding(this, source, before, offset).land(messages);
    }

    /** By key, the values among its parts, as a list that equals those of equal keys; or null if one is absent or blank. */
    public List<@Nullable List<Object>> keysOf(Piece piece) {
        Row row = Rows.single(cellsOf(piece));
        List<@Nullable List<Object>> keys = new ArrayList<>();
        for (Key key : schema.kinds.get(piece.kind()).keys) {
            keys.add(
                    IntStream.of(key.cells).allMatch(row::isFilled)
                            ? IntStream.of(key.cells)
                                    .mapToObj(cell -> Values.key(row.require(cell)))
                                    .toList()
                            : null);
        }
        return keys;
    }

    /** Merges all the records of some entities, and the pairs that those own. Each has its entity's label as its first. */
    public Shard merge(List<Piece> records) {
        return new Shard(this, records);
    }

    /** The fault of a link that names an id which no record has. */
    public Fault dangling(Piece piece, Mention mention) {
        Kind kind = schema.kinds.get(piece.kind());
        Attribute link = kind.links.get(mention.link());
        Object id = mention.isSecret() ? null : cellsOf(piece)[kind.idCell(link.index)];
        return fault(piece, SystemIds.dangling(kind, link, schema.target(link), mention.system(), id));
    }

    /** The fault of a link to a record that was rejected. */
    public Fault abandoned(Piece piece, int link, Piece gone) {
        Kind kind = schema.kinds.get(piece.kind());
        return fault(piece, Cascade.abandoned(kind, kind.links.get(link), originOf(gone.source(), gone.place())));
    }

    /** The fault of a record that breaks a constraint. */
    public Fault breach(Piece piece, String reason) {
        return fault(piece, Checking.breach(schema.kinds.get(piece.kind()), reason));
    }

    /** All the faults of one message, as its user is told them. */
    public Rejected rejected(List<Fault> faults) {
        return Faults.rejected(
                originOf(faults.getFirst().source(), faults.getFirst().place()),
                faults.stream()
                        .map(fault -> (Problem) packer.unpack(fault.problem()))
                        .sorted(Comparator.comparing(Problem::toString))
                        .toList());
    }

    /** The constraints. */
    public List<PartRule> rules() {
        return schema.rules.stream().map(rule -> new PartRule(this, rule)).toList();
    }

    Origin originOf(int source, String place) {
        return new Origin(schema.sources.get(source).name, place);
    }

    @Nullable
    Object[] cellsOf(Piece piece) {
        return (@Nullable Object[]) packer.unpack(piece.cells());
    }

    private Fault fault(Piece piece, Problem problem) {
        return fault(piece.message(), piece.source(), piece.place(), problem);
    }

    // What a function threw cannot be relied on to travel, and the reason tells of it.
    Fault fault(long message, int source, String place, Problem problem) {
        return new Fault(
                message, source, place, packer.pack(new Problem(problem.path(), problem.value(), problem.reason())));
    }
}
