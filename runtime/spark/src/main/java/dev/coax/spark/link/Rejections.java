package dev.coax.spark.link;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.Rejected;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** The bad messages, and those that link to them. */
final class Rejections {
    private final Limits limits;

    private final Warehouses warehouses;
    private final Shuffles shuffles;
    private final Keyed<Long, Piece> byMessage;
    private final Keyed<Long, Piece> all;
    private Keyed<Long, Fault> faults;
    private boolean isEmpty = true;

    /** A link of a record. */
    private record Use(Piece piece, int link, @Nullable Piece gone) {}

    /** The last record with some id, and whether any with that id is left. */
    private record Remaining(Piece last, boolean isLeft) {}

    Rejections(Warehouses warehouses, Shuffles shuffles, Keyed<Long, Piece> pieces, Limits limits) {
        this.limits = limits;
        this.warehouses = warehouses;
        this.shuffles = shuffles;
        all = pieces;
        byMessage = shuffles.by(pieces.items(), Piece::message);
        faults = shuffles.by(
                JavaSparkContext.fromSparkContext(pieces.items().context()).<Fault>emptyRDD(), Fault::message);
    }

    /** Adds faults, and tells whether there were any. */
    boolean add(JavaRDD<Fault> found) {
        Keyed<Long, Fault> fresh = shuffles.by(found, Fault::message);
        if (fresh.items().count() == 0) {
            return false;
        }
        faults = isEmpty ? fresh : faults.and(fresh);
        isEmpty = false;
        return true;
    }

    /** The records that have not been rejected, by their id. */
    Keyed<Long, Piece> live() {
        return isEmpty ? all : shuffles.by(standing().filter(Remaining::isLeft).map(Remaining::last), Piece::id);
    }

    private JavaRDD<Remaining> standing() {
        return byMessage.join(faults, (piece, own, out) -> out.accept(new Remaining(piece, own.isEmpty())));
    }

    /** Rejects each message that links to a record which is gone, until there is none. */
    void cascade() {
        for (int level = 1; add(abandoned()); level++) {
            limits.check(level, "Rejecting");
        }
    }

    private JavaRDD<Fault> abandoned() {
        Keyed<Long, Remaining> ids = shuffles.by(standing(), each -> each.last().first())
                .reduce((a, b) ->
                        new Remaining(a.last().id() > b.last().id() ? a.last() : b.last(), a.isLeft() || b.isLeft()));
        JavaRDD<Use> uses = Lambdas.expand(standing().filter(Remaining::isLeft), (each, out) -> {
            for (int link = 0; link < each.last().leads().length; link++) {
                if (each.last().leads()[link] != Piece.NONE) {
                    out.accept(new Use(each.last(), link, null));
                }
            }
        });
        JavaRDD<Use> broken = shuffles.by(uses, use -> use.piece().leads()[use.link()])
                .join(ids, (use, found, out) -> {
                    if (!found.getFirst().isLeft()) {
                        out.accept(new Use(
                                use.piece(), use.link(), found.getFirst().last()));
                    }
                });
        Warehouses own = warehouses;
        // As on one machine, a message is told of one such link.
        return shuffles.by(broken, use -> use.piece().message())
                .reduce((a, b) -> (a.piece().id() == b.piece().id()
                                ? a.link() < b.link()
                                : a.piece().id() < b.piece().id())
                        ? a
                        : b)
                .items()
                .mapPartitions(found -> {
                    Parts parts = own.get();
                    return Lambdas.stream(found)
                            .map(use -> parts.abandoned(use.piece(), use.link(), Objects.requireNonNull(use.gone())))
                            .iterator();
                });
    }

    /** These problems, and those of the first bad messages. */
    CoercionException halt(List<Problem> first) {
        Parts parts = warehouses.get();
        List<Long> messages = faults.<Long>groups(
                        (same, out) -> out.accept(same.getFirst().message()))
                .takeOrdered(Parts.MOST_BEFORE_HALT + 1);
        List<Problem> problems = new ArrayList<>(first);
        long end = messages.size() > Parts.MOST_BEFORE_HALT ? messages.getLast() : Long.MAX_VALUE;
        if (messages.size() > Parts.MOST_BEFORE_HALT) {
            problems.add(Parts.TOO_MANY);
        }
        Map<Long, List<Fault>> found = faults.items().filter(fault -> fault.message() < end).collect().stream()
                .collect(Collectors.groupingBy(Fault::message, TreeMap::new, Collectors.toList()));
        found.values().forEach(own -> problems.addAll(parts.rejected(own).problems()));
        return new CoercionException(problems);
    }

    /** What the function makes of each rejected message. */
    <R> JavaRDD<R> rejected(Lambdas.Fn<Rejected, R> report) {
        Warehouses own = warehouses;
        return faults.<List<Fault>>groups((same, out) -> out.accept(same)).mapPartitions(found -> {
            Parts parts = own.get();
            return Lambdas.stream(found).map(parts::rejected).map(report).iterator();
        });
    }
}
