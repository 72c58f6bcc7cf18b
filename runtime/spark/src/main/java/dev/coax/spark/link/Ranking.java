package dev.coax.spark.link;

import dev.coax.spark.encode.Packing;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.engine.PartOrder;
import dev.coax.warehouse.part.Piece;
import dev.coax.warehouse.part.Shape;
import dev.coax.warehouse.part.Standing;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/** Numbers the entities as one machine does: by their values, then by their links, and the pairs of collections by owner. */
final class Ranking {
    private final Shuffles shuffles;
    private final List<Shape> shapes;

    Ranking(Shuffles shuffles, List<Shape> shapes) {
        this.shuffles = shuffles;
        this.shapes = shapes;
    }

    /** The number of each label. */
    Keyed<Long, Edge> of(JavaRDD<Standing> standings) {
        Sort.Sorted sorted = Sort.of(
                shuffles,
                standings.map(each -> new Sort.Entrant(
                        new Standing(each.kind(), each.label(), new byte[0], each.least(), each.leads()),
                        each.values())));
        long tied = Long.MAX_VALUE;
        for (int round = 0; round < PartOrder.MOST_ROUNDS && sorted.ties() > 0 && sorted.ties() < tied; round++) {
            tied = sorted.ties();
            sorted = Sort.of(shuffles, byLinks(sorted.entities()));
        }
        if (shapes.stream().anyMatch(Shape::isPairs)) {
            sorted = Sort.of(shuffles, byOwner(sorted.entities()));
        }
        return new Keyed<>(
                sorted.entities().items().map(each -> new Edge(each.standing().label(), each.place() + 1L)),
                Edge::from);
    }

    /** The rank of what each link leads to is found under its label, and the sum of an entity's incoming links under its inverse. */
    private JavaRDD<Sort.Entrant> byLinks(Keyed<Long, Sort.Placed> entities) {
        JavaRDD<Edge> terms = Lambdas.expand(entities.items(), (each, out) -> {
            Standing standing = each.standing();
            out.accept(new Edge(standing.label(), each.rank()));
            out.accept(new Edge(~standing.label(), 0));
            for (int link = 0; link < standing.leads().length; link++) {
                if (standing.leads()[link] != Piece.NONE) {
                    out.accept(new Edge(~standing.leads()[link], PartOrder.weight(standing.kind(), link, each.rank())));
                }
            }
        });
        return Lookups.replace(
                shuffles,
                entities,
                each -> LongStream.concat(
                                LongStream.of(each.standing().leads()),
                                LongStream.of(~each.standing().label()))
                        .toArray(),
                shuffles.by(terms, Edge::from).reduce((a, b) -> new Edge(a.from(), a.to() + b.to())),
                (each, found) -> entrant(
                        each,
                        Stream.of(
                                        Stream.of((Object) each.rank()),
                                        LongStream.of(found).<Object>mapToObj(Long::valueOf),
                                        Stream.of(Packing.PACKER.<Object[]>read(
                                                each.standing().least())))
                                .flatMap(cells -> cells)
                                .toArray()));
    }

    private JavaRDD<Sort.Entrant> byOwner(Keyed<Long, Sort.Placed> entities) {
        List<Shape> own = shapes;
        return Lookups.replace(
                shuffles,
                entities,
                each -> {
                    Shape shape = own.get(each.standing().kind());
                    return new long[] {shape.isPairs() ? each.standing().leads()[shape.owner()] : Piece.NONE};
                },
                new Keyed<>(
                        entities.items().map(each -> new Edge(each.standing().label(), each.place())), Edge::from),
                (each, owner) -> entrant(each, new Object[] {owner[0], each.place()}));
    }

    private static Sort.Entrant entrant(Sort.Placed placed, Object[] cells) {
        return new Sort.Entrant(placed.standing(), Packing.PACKER.pack(cells));
    }
}
