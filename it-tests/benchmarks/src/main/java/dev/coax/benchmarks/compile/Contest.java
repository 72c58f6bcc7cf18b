package dev.coax.benchmarks.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The builds of one model, which have compiled once and agree, and their times. */
final class Contest {
    static final String HEADER = String.format(
            Locale.ROOT,
            "%-14s %-10s %7s %15s %7s %12s %17s %13s%n",
            "size",
            "build",
            "CPU s",
            "range",
            "wall s",
            "CPU ms/pair",
            "MapStruct / this",
            "generated KB");

    private final Size size;
    private final List<Entrant> entrants = new ArrayList<>();

    private record Entrant(Build build, List<Build.Time> times) {
        String name() {
            return String.valueOf(build.folder().getFileName());
        }

        double median(ToDoubleFunction<Build.Time> part) {
            double[] sorted = times.stream().mapToDouble(part).sorted().toArray();
            return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
        }
    }

    /** Writes and checks the builds, in a folder named after the size. That also warms the file cache. */
    Contest(Size size, long seed, boolean withPeer, Path parent, Path jars)
            throws IOException, InterruptedException, ReflectiveOperationException {
        this.size = size;
        Path folder = parent.resolve(size.toString());
        Model model = ModelGenerator.generate(size, seed);
        Build coax = Build.of(folder.resolve("coax"), model, Tool.COAX, jars);
        coax.compile();
        List<String> results = Results.of(model, coax);
        entrants.add(new Entrant(coax, new ArrayList<>()));
        entrants.add(new Entrant(coax.floor(folder.resolve("floor")), new ArrayList<>()));
        if (withPeer) {
            Build peer = Build.of(folder.resolve("mapstruct"), model, Tool.MAPSTRUCT, jars);
            peer.compile();
            requireEqual(results, Results.of(model, peer));
            entrants.add(new Entrant(peer, new ArrayList<>()));
        }
    }

    /** Times each build once. They take turns to go first, so that drift in the machine favours none. */
    void repeat() throws IOException, InterruptedException {
        List<Entrant> order = new ArrayList<>(entrants);
        Collections.rotate(order, order.get(0).times().size());
        for (Entrant entrant : order) {
            entrant.times().add(entrant.build().compile());
        }
    }

    /** A line for each build, under {@link #HEADER}. */
    String table() throws IOException {
        Optional<Double> peer = entrants.stream()
                .filter(entrant -> entrant.name().equals("mapstruct"))
                .map(entrant -> entrant.median(Build.Time::cpu))
                .findFirst();
        StringBuilder table = new StringBuilder();
        for (Entrant entrant : entrants) {
            var range = entrant.times().stream().mapToDouble(Build.Time::cpu).summaryStatistics();
            double cpu = entrant.median(Build.Time::cpu);
            table.append(String.format(
                    Locale.ROOT,
                    "%-14s %-10s %7.2f %6.2f - %6.2f %7.2f %12.2f %17s %13d%n",
                    size,
                    entrant.name(),
                    cpu,
                    range.getMin(),
                    range.getMax(),
                    entrant.median(Build.Time::wall),
                    cpu * 1000 / size.pairs(),
                    peer.map(time -> String.format(Locale.ROOT, "%.2f", time / cpu))
                            .orElse(""),
                    entrant.build().generatedBytes() / 1024));
        }
        return table.toString();
    }

    private static void requireEqual(List<String> coax, List<String> peer) {
        for (int i = 0; i < coax.size(); i++) {
            if (!coax.get(i).equals(peer.get(i))) {
                throw new IllegalStateException("Coax gives " + coax.get(i) + "\nMapStruct gives " + peer.get(i));
            }
        }
    }
}
