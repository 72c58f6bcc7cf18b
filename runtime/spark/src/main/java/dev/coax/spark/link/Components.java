package dev.coax.spark.link;

import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Shuffles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;

/**
 * Connected components. Each round names every vertex after the one that a hash puts first among it and its neighbours, which
 * leaves at most three quarters of them on average, whatever the graph. What is small enough ends in one task.
 */
final class Components {
    private final Shuffles shuffles;
    private final long mostInOneTask;

    Components(Shuffles shuffles, long mostInOneTask) {
        this.shuffles = shuffles;
        this.mostInOneTask = mostInOneTask;
    }

    /** For each end of an edge, the least id of its component; or nothing if there is no edge but loops. */
    Optional<Keyed<Long, Edge>> of(JavaRDD<Edge> edges) {
        List<Keyed<Long, Edge>> namings = new ArrayList<>();
        Keyed<Long, Edge> graph = bothWays(edges);
        long size = graph.items().count();
        if (size == 0) {
            return Optional.empty();
        }
        for (; size / 2 > mostInOneTask; size = graph.items().count()) {
            namings.add(naming(graph, namings.size()));
            graph = bothWays(renamed(graph, namings.getLast()));
        }
        Keyed<Long, Edge> labels = shuffles.by(
                new Shuffles(1)
                        .to(graph.items().filter(edge -> edge.from() < edge.to()), _ -> 0)
                        .mapPartitions(Components::inMemory),
                Edge::from);
        for (Keyed<Long, Edge> naming : namings.reversed()) {
            labels = shuffles.by(follow(naming.items(), labels), Edge::from);
        }
        if (namings.isEmpty()) {
            return Optional.of(labels);
        }
        Keyed<Long, Edge> least = shuffles.by(
                        labels.items().map(label -> new Edge(label.to(), label.from())), Edge::from)
                .reduce((a, b) -> a.to() <= b.to() ? a : b);
        return Optional.of(shuffles.by(follow(labels.items(), least), Edge::from));
    }

    private Keyed<Long, Edge> bothWays(JavaRDD<Edge> edges) {
        return shuffles.by(
                Lambdas.expand(edges, (Edge edge, Consumer<Edge> out) -> {
                    if (edge.from() != edge.to()) {
                        out.accept(edge);
                        out.accept(new Edge(edge.to(), edge.from()));
                    }
                }),
                Edge::from);
    }

    private static Keyed<Long, Edge> naming(Keyed<Long, Edge> graph, int round) {
        long salt = Shuffles.scramble(round + 1L);
        Lambdas.Merger<Edge> first =
                (a, b) -> Shuffles.scramble(a.to() ^ salt) <= Shuffles.scramble(b.to() ^ salt) ? a : b;
        return new Keyed<>(
                        graph.items().map(edge -> first.apply(edge, new Edge(edge.from(), edge.from()))), graph.key())
                .reduce(first);
    }

    private JavaRDD<Edge> renamed(Keyed<Long, Edge> graph, Keyed<Long, Edge> naming) {
        JavaRDD<Edge> half = graph.join(naming, (edge, name, out) -> {
            if (edge.from() < edge.to()) {
                out.accept(new Edge(name.getFirst().to(), edge.to()));
            }
        });
        return follow(half, naming);
    }

    /** The edges, each with its far end replaced by what that stands for. */
    private JavaRDD<Edge> follow(JavaRDD<Edge> edges, Keyed<Long, Edge> names) {
        return shuffles.by(edges, Edge::to)
                .join(
                        names,
                        (edge, name, out) -> out.accept(
                                name.isEmpty()
                                        ? edge
                                        : new Edge(edge.from(), name.getFirst().to())));
    }

    private static Iterator<Edge> inMemory(Iterator<Edge> edges) {
        Map<Long, Long> parents = new HashMap<>();
        edges.forEachRemaining(edge -> {
            long from = root(parents, edge.from());
            long to = root(parents, edge.to());
            parents.put(Math.max(from, to), Math.min(from, to));
        });
        return List.copyOf(parents.keySet()).stream()
                .map(id -> new Edge(id, root(parents, id)))
                .iterator();
    }

    private static long root(Map<Long, Long> parents, long id) {
        long at = id;
        for (long parent = parents.computeIfAbsent(at, own -> own);
                parent != at;
                parent = parents.getOrDefault(at, at)) {
            long above = parents.getOrDefault(parent, parent);
            parents.put(at, above);
            at = above;
        }
        return at;
    }
}
