package dev.coax.spark.link;

import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Shuffles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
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

    /** The least id of each vertex's component, which may be left out if it is its own; or nothing if there is no edge but loops. */
    Optional<Keyed<Long, Edge>> of(JavaRDD<Edge> edges) {
        List<Keyed<Long, Edge>> namings = new ArrayList<>();
        Keyed<Long, Edge> graph = withoutLoops(edges);
        long size = graph.items().count();
        if (size == 0) {
            return Optional.empty();
        }
        for (; size > mostInOneTask; size = graph.items().count()) {
            namings.add(naming(graph.and(shuffles.by(graph.items().map(Edge::reversed), Edge::from)), namings.size()));
            graph = withoutLoops(renamed(graph, namings.getLast()));
        }
        Keyed<Long, Edge> labels =
                shuffles.by(new Shuffles(1).to(graph.items(), _ -> 0).mapPartitions(Components::inMemory), Edge::from);
        for (Keyed<Long, Edge> naming : namings.reversed()) {
            labels = shuffles.by(follow(naming.items(), labels), Edge::from);
        }
        if (namings.isEmpty()) {
            return Optional.of(labels);
        }
        Keyed<Long, Edge> least =
                shuffles.by(labels.items().map(Edge::reversed), Edge::from).reduce((a, b) -> a.to() <= b.to() ? a : b);
        return Optional.of(shuffles.by(follow(labels.items(), least), Edge::from));
    }

    private Keyed<Long, Edge> withoutLoops(JavaRDD<Edge> edges) {
        return shuffles.by(edges.filter(edge -> edge.from() != edge.to()), Edge::from);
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
        JavaRDD<Edge> half = graph.join(
                naming, (edge, name, out) -> out.accept(new Edge(name.getFirst().to(), edge.to())));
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
        LongStream.Builder all = LongStream.builder();
        edges.forEachRemaining(edge -> all.add(edge.from()).add(edge.to()));
        long[] ends = all.build().toArray();
        // An id that repeats is always found at the same index.
        long[] ids = LongStream.of(ends).sorted().toArray();
        int[] parents = IntStream.range(0, ids.length).toArray();
        for (int end = 0; end < ends.length; end += 2) {
            int from = root(parents, Arrays.binarySearch(ids, ends[end]));
            int to = root(parents, Arrays.binarySearch(ids, ends[end + 1]));
            parents[Math.max(from, to)] = Math.min(from, to);
        }
        return IntStream.range(0, ids.length)
                .filter(index -> parents[index] != index)
                .mapToObj(index -> new Edge(ids[index], ids[root(parents, index)]))
                .iterator();
    }

    private static int root(int[] parents, int index) {
        int at = index;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
