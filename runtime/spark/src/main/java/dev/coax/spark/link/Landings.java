package dev.coax.spark.link;

import dev.coax.spark.encode.Packing;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Numbered;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Landed;
import dev.coax.warehouse.part.Mention;
import dev.coax.warehouse.part.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/** Lands the sources, and follows the ids of their systems by a join. */
final class Landings {
    private static final int BATCH = 2_000;

    /** The records, by their id. */
    final Keyed<Long, Piece> pieces;

    final JavaRDD<Fault> faults;

    /** The first record with the id that a mention names, or {@link Piece#NONE}. */
    private record Found(Mention mention, long first, boolean isRepeated) {}

    Landings(Warehouses warehouses, List<Numbered> sources, Shuffles shuffles) {
        List<JavaRDD<byte[]>> each = new ArrayList<>();
        long offset = 0;
        for (Numbered source : sources) {
            each.add(land(warehouses, each.size(), source, offset));
            offset += source.count();
        }
        // Each batch is its three lists, packed apart, since each is read by itself.
        // A set's order may differ between JVMs and decides ids, so all readers must see one landing.
        JavaRDD<byte[]> landed =
                Numbered.of("the landed records", Lambdas.union(each)).rows().map(line -> (byte[]) line.message());
        Keyed<String, Mention> mentions = shuffles.by(Landings.<Mention>part(landed, 1), Mention::key);
        Keyed<String, Found> owners = new Keyed<String, Found>(
                        mentions.items()
                                .filter(mention -> mention.link() == Mention.OWN)
                                .map(own -> new Found(own, own.record(), false)),
                        found -> found.mention().key())
                .reduce((a, b) -> new Found(a.mention(), Math.min(a.first(), b.first()), true));
        JavaRDD<Found> followed = mentions.join(owners, (mention, owner, out) -> {
            if (owner.isEmpty()) {
                out.accept(new Found(mention, Piece.NONE, false));
            } else if (mention.link() != Mention.OWN || owner.getFirst().isRepeated()) {
                out.accept(new Found(
                        mention, owner.getFirst().first(), owner.getFirst().isRepeated()));
            }
        });
        Keyed<Long, Found> found = shuffles.by(followed, one -> one.mention().record());
        Keyed<Long, Piece> unlinked = shuffles.by(Landings.<Piece>part(landed, 0), Piece::id);
        pieces = new Keyed<>(
                unlinked.<Found, Piece>join(
                        found, (piece, own, out) -> out.accept(own.isEmpty() ? piece : linked(piece, own))),
                Piece::id);
        Keyed<Long, Found> missing = new Keyed<>(found.items().filter(one -> one.first() == Piece.NONE), found.key());
        faults = Landings.<Fault>part(landed, 2)
                .union(Blames.of(
                        warehouses, unlinked, missing, (parts, piece, one) -> parts.dangling(piece, one.mention())));
    }

    private static <T> JavaRDD<T> part(JavaRDD<byte[]> landed, int index) {
        return landed.flatMap(batch -> Packing.TREES
                .<List<T>>read(Packing.TREES.<byte[][]>read(batch)[index])
                .iterator());
    }

    private static JavaRDD<byte[]> land(Warehouses warehouses, int index, Numbered source, long offset) {
        return source.rows().mapPartitions(all -> {
            Parts parts = warehouses.get();
            return Lambdas.<List<Numbered.Line>, byte[]>expand(Lambdas.batches(all, BATCH), (lines, out) -> {
                Landed landed = parts.land(
                        index,
                        lines.stream().map(Numbered.Line::message).toList(),
                        lines.getFirst().number() - 1,
                        offset);
                out.accept(Packing.TREES.pack(Stream.of(landed.pieces(), landed.mentions(), landed.faults())
                        .map(Packing.TREES::pack)
                        .toArray(byte[][]::new)));
            });
        });
    }

    private static Piece linked(Piece piece, List<Found> ids) {
        long first = piece.first();
        long[] leads = piece.leads().clone();
        boolean[] repeated = piece.repeated().clone();
        for (Found found : ids) {
            if (found.mention().link() == Mention.OWN) {
                first = found.first();
            } else {
                leads[found.mention().link()] = found.first();
                repeated[found.mention().link()] = found.isRepeated();
            }
        }
        return piece.linked(first, leads, repeated);
    }
}
