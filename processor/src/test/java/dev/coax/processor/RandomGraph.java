package dev.coax.processor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random types and edges, as source text, with a search that just tries every chain. */
record RandomGraph(List<String> types, Map<String, List<String>> parents, List<Edge> edges) {
    private static final String SHARED = "Edges";
    private static final Set<String> SCALARS = Set.of("String", "Long");

    record Edge(String name, String from, String to, boolean partial, String owner) {}

    /** The chains of the first rank, each as the names of its functions. */
    record Best(List<List<String>> chains, boolean partial) {}

    /** With subtypes and scalars, and every edge in one class that is in scope. */
    static RandomGraph withTaxonomy(Random random) {
        Map<String, List<String>> parents =
                new TreeMap<>(Map.of("I0", List.of(), "I1", random.nextBoolean() ? List.of("I0") : List.of()));
        IntStream.range(0, 4)
                .forEach(i -> parents.put(
                        "R" + i,
                        Stream.of("I0", "I1")
                                .filter(p -> random.nextInt(3) == 0)
                                .toList()));
        List<String> types = Stream.concat(
                        parents.keySet().stream(), SCALARS.stream().sorted())
                .toList();
        return new RandomGraph(types, parents, edges(random, types, false));
    }

    /** With each edge on one of its two ends, or on any type, where the search has to come upon it. */
    static RandomGraph scattered(Random random) {
        Map<String, List<String>> parents = new TreeMap<>();
        IntStream.range(0, 7).forEach(i -> parents.put("R" + i, List.of()));
        List<String> types = List.copyOf(parents.keySet());
        return new RandomGraph(types, parents, edges(random, types, true));
    }

    private static List<Edge> edges(Random random, List<String> types, boolean scattered) {
        List<Edge> edges = new ArrayList<>();
        for (int count = 5 + random.nextInt(8); edges.size() < count; ) {
            List<String> three =
                    random.ints(3, 0, types.size()).mapToObj(types::get).toList();
            if (!SCALARS.containsAll(three.subList(0, 2))) {
                String owner = scattered ? three.get(random.nextInt(3)) : SHARED;
                edges.add(new Edge("edge" + edges.size(), three.get(0), three.get(1), random.nextInt(4) == 0, owner));
            }
        }
        return edges;
    }

    /** The declarations, on one line, in a random order. */
    String source(Random order) {
        List<String> classes = new ArrayList<>(List.of("class Edges { " + functions(SHARED, order) + " }"));
        parents.forEach((type, above) -> {
            String list = String.join(", ", shuffled(above, order));
            classes.add(
                    type.startsWith("I")
                            ? "interface %s%s {}".formatted(type, above.isEmpty() ? "" : " extends " + list)
                            : "record %s(boolean only%s)%s { %s }"
                                    .formatted(
                                            type,
                                            type,
                                            above.isEmpty() ? "" : " implements " + list,
                                            functions(type, order)));
        });
        return String.join(" ", shuffled(classes, order));
    }

    private String functions(String owner, Random order) {
        return shuffled(edges, order).stream()
                .filter(edge -> edge.owner.equals(owner))
                .map(e -> "@Coerces static %s %s(%s x) { return null; }"
                        .formatted(e.partial ? "Optional<" + e.to + ">" : e.to, e.name, e.from))
                .collect(Collectors.joining(" "));
    }

    private static <T> List<T> shuffled(List<T> items, Random order) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, order);
        return copy;
    }

    /** Whether the pair is one for the chain search: not a subtype, and not two scalars. */
    boolean needsChain(String source, String target) {
        return !isA(source, target) && !(SCALARS.contains(source) && SCALARS.contains(target));
    }

    Best best(String source, String target) {
        List<Edge> usable = met(source, target);
        for (boolean text : List.of(false, true)) {
            String from = text && source.equals("String") ? "Long" : source;
            String to = text && target.equals("String") ? "Long" : target;
            for (boolean partial : List.of(false, true)) {
                for (int length = 1; length <= types.size() + 2; length++) {
                    List<List<String>> chains = chains(usable, from, to, partial, length, true, false);
                    if (!chains.isEmpty()) {
                        return new Best(chains, partial);
                    }
                }
            }
        }
        return new Best(List.of(), false);
    }

    private List<List<String>> chains(
            List<Edge> usable, String at, String target, boolean partial, int length, boolean first, boolean cast) {
        if (length == 0) {
            return (cast ? at.equals(target) : isA(at, target)) ? List.of(List.of()) : List.of();
        }
        List<List<String>> found = new ArrayList<>();
        if (SCALARS.contains(at) && !first) {
            return found;
        }
        for (Edge edge : usable) {
            if ((cast ? at.equals(edge.from) : isA(at, edge.from)) && (partial || !edge.partial)) {
                chains(usable, edge.to, target, partial, length - 1, false, false)
                        .forEach(rest -> found.add(Stream.concat(Stream.of(edge.name), rest.stream())
                                .toList()));
            }
        }
        for (String subtype : types) {
            if (partial && !cast && !subtype.equals(at) && isA(subtype, at)) {
                found.addAll(chains(usable, subtype, target, true, length - 1, false, true));
            }
        }
        return found;
    }

    private List<Edge> met(String source, String target) {
        Set<String> ahead = new HashSet<>(Set.of(source));
        Set<String> behind = new HashSet<>(Set.of(target));
        List<Edge> usable = List.of();
        for (int pass = 0; pass <= 2 * types.size(); pass++) {
            usable = edges.stream()
                    .filter(e -> e.owner.equals(SHARED) || ahead.contains(e.owner) || behind.contains(e.owner))
                    .toList();
            usable.stream().filter(edge -> ahead.contains(edge.from)).toList().forEach(edge -> ahead.add(edge.to));
            usable.stream().filter(edge -> behind.contains(edge.to)).toList().forEach(edge -> behind.add(edge.from));
        }
        return usable;
    }

    private boolean isA(String type, String supertype) {
        return type.equals(supertype)
                || parents.getOrDefault(type, List.of()).stream().anyMatch(parent -> isA(parent, supertype));
    }
}
