package dev.coax.spark.link;

import dev.coax.runtime.query.Values;
import dev.coax.spark.encode.Packing;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.part.Piece;
import dev.coax.warehouse.part.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * Finds which records are one entity. The components of shared keys and ids come first. Merging goes along links, and a key may
 * hold a link, so each further round takes the components of what the last has made equal.
 */
final class Congruence {
    private final Limits limits;

    private final Warehouses warehouses;
    private final Shuffles shuffles;
    private final Components components;
    private final List<Shape> shapes;

    /** The values of one key of a record. */
    @SuppressWarnings("ArrayRecordComponent") // They are compared once they are unpacked.
    private record Valued(long hash, long record, int kind, int key, byte[] values) {}

    /** The first record that has the same values in a key. */
    private record Token(long record, int kind, int key, long first) {}

    /**
     * A record, without its cells.
     *
     * @param labels by link, that of what it leads to; and last, its own
     * @param tokens by key, or {@link Piece#NONE} if it lacks a value; only those of keys with a link count
     */
    @SuppressWarnings("ArrayRecordComponent") // Nodes are never compared.
    private record Node(long id, int kind, long[] labels, long[] tokens) {
        long label() {
            return labels[labels.length - 1];
        }
    }

    /** All the labels that one signature has are one. */
    private record Signed(List<Long> signature, long label) {}

    Congruence(Warehouses warehouses, Shuffles shuffles, Limits limits) {
        this.warehouses = warehouses;
        this.shuffles = shuffles;
        this.limits = limits;
        components = new Components(shuffles, limits.edgesPerTask());
        shapes = warehouses.get().shapes();
    }

    /** The records, each with its entity's label as its first, and such labels as its leads. */
    JavaRDD<Piece> link(Keyed<Long, Piece> pieces) {
        List<Shape> own = shapes;
        JavaRDD<Token> tokens = tokens(pieces.items());
        JavaRDD<Edge> edges = tokens.filter(token -> !holdsLink(own, token))
                .map(token -> new Edge(token.record(), token.first()))
                .union(pieces.items().map(piece -> new Edge(piece.id(), piece.first())));
        Keyed<Long, Piece> labelled =
                components.of(edges).map(labels -> labelled(pieces, labels)).orElse(pieces);
        if (shapes.stream()
                .allMatch(shape -> shape.carried().isEmpty()
                        && shape.keys().stream().allMatch(key -> key.links().isEmpty()))) {
            return labelled.items();
        }
        JavaRDD<Node> nodes = labelled.<Token, Node>join(
                shuffles.by(tokens.filter(token -> holdsLink(own, token)), Token::record),
                (piece, found, out) -> out.accept(node(piece, found, own.get(piece.kind()))));
        return pieces.join(
                alongLinks(shuffles.by(nodes, Node::id)),
                (piece, node, out) -> out.accept(piece.linked(
                        node.getFirst().label(),
                        Arrays.copyOf(node.getFirst().labels(), piece.leads().length),
                        piece.repeated())));
    }

    private static boolean holdsLink(List<Shape> shapes, Token token) {
        return !shapes.get(token.kind()).keys().get(token.key()).links().isEmpty();
    }

    // A record has an edge to its first, so its own id finds their label with no shuffle.
    private Keyed<Long, Piece> labelled(Keyed<Long, Piece> pieces, Keyed<Long, Edge> labels) {
        JavaRDD<Piece> led = shapes.stream().noneMatch(Shape::hasLinks)
                ? pieces.items()
                : Lookups.replace(
                        shuffles,
                        pieces,
                        Piece::leads,
                        labels,
                        (piece, leads) -> piece.linked(piece.first(), leads, piece.repeated()));
        return new Keyed<>(
                new Keyed<>(led, pieces.key())
                        .<Edge, Piece>join(
                                labels,
                                (piece, label, out) -> out.accept(piece.linked(
                                        label.isEmpty()
                                                ? piece.id()
                                                : label.getFirst().to(),
                                        piece.leads(),
                                        piece.repeated()))),
                Piece::id);
    }

    private Keyed<Long, Node> alongLinks(Keyed<Long, Node> start) {
        Keyed<Long, Node> nodes = start;
        for (int round = 1; ; round++) {
            Optional<Keyed<Long, Edge>> labels = components.of(implied(nodes.items()));
            if (labels.isEmpty()) {
                return nodes;
            }
            limits.check(round, "Merging");
            // The shuffle keeps each round's tasks from repeating the joins of all before it.
            nodes = shuffles.by(
                    Lookups.replace(
                            shuffles,
                            nodes,
                            Node::labels,
                            labels.get(),
                            (node, own) -> new Node(node.id(), node.kind(), own, node.tokens())),
                    Node::id);
        }
    }

    private JavaRDD<Token> tokens(JavaRDD<Piece> pieces) {
        Warehouses own = warehouses;
        JavaRDD<Valued> valued = pieces.mapPartitions(all -> {
            Parts parts = own.get();
            return Lambdas.<Piece, Valued>expand(all, (piece, out) -> {
                List<@Nullable List<Object>> keys = parts.keysOf(piece);
                for (int key = 0; key < keys.size(); key++) {
                    List<Object> values = keys.get(key);
                    if (values != null && !values.isEmpty()) {
                        out.accept(new Valued(
                                StableHash.of(values) + key,
                                piece.id(),
                                piece.kind(),
                                key,
                                Packing.PACKER.pack(values.toArray())));
                    }
                }
            });
        });
        Keyed<Long, Valued> byHash = shuffles.by(valued, Valued::hash);
        return byHash.groups((alike, out) -> {
            Map<List<Object>, Long> firsts = new HashMap<>();
            alike.sort(Comparator.comparingLong(Valued::record));
            for (Valued each : alike) {
                long first = alike.size() == 1
                        ? each.record()
                        : firsts.computeIfAbsent(
                                List.of(each.kind(), each.key(), Values.key(Packing.PACKER.read(each.values()))),
                                _ -> each.record());
                out.accept(new Token(each.record(), each.kind(), each.key(), first));
            }
        });
    }

    private static Node node(Piece piece, List<Token> found, Shape shape) {
        long[] tokens = shape.keys().stream()
                .mapToLong(key -> key.hasValues() ? Piece.NONE : 0)
                .toArray();
        found.forEach(token -> tokens[token.key()] = token.first());
        long[] labels = Arrays.copyOf(piece.leads(), piece.leads().length + 1);
        labels[labels.length - 1] = piece.first();
        return new Node(piece.id(), piece.kind(), labels, tokens);
    }

    /** The edges between what the links of one entity lead to, and between the entities that have one key with a link. */
    private JavaRDD<Edge> implied(JavaRDD<Node> nodes) {
        List<Shape> own = shapes;
        Keyed<List<Long>, Signed> signed = shuffles.by(
                Lambdas.<Node, Signed>expand(nodes, (node, out) -> sign(node, own.get(node.kind()), out)),
                Signed::signature);
        return signed.join(
                signed.reduce((a, b) -> a.label() <= b.label() ? a : b),
                (each, least, out) ->
                        out.accept(new Edge(each.label(), least.getFirst().label())));
    }

    private static void sign(Node node, Shape shape, Consumer<Signed> out) {
        for (int link : shape.carried()) {
            if (node.labels()[link] != Piece.NONE) {
                out.accept(new Signed(List.of(node.label(), (long) link), node.labels()[link]));
            }
        }
        for (int key = 0; key < node.tokens().length; key++) {
            List<Long> signature = new ArrayList<>(List.of((long) node.kind(), (long) key, node.tokens()[key]));
            shape.keys().get(key).links().forEach(link -> signature.add(node.labels()[link]));
            if (!shape.keys().get(key).links().isEmpty() && !signature.contains(Piece.NONE)) {
                out.accept(new Signed(signature, node.label()));
            }
        }
    }
}
