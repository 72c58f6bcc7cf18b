package dev.coax.benchmarks.csv;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random text. Names hold a comma, and some are not ASCII. */
final class Words {
    private static final List<String> FAMILY =
            List.of("Abbott", "Müller", "Okafor", "Smith", "Tanaka", "Rossi", "Novak", "Singh", "Dubois", "Garcia");
    private static final List<String> GIVEN = List.of("Ann", "Edwin", "Magdalena", "Li", "Omar", "Berenice", "Tom");
    private static final List<String> COMMON = List.of(
            "blue", "table", "north", "garden", "lamp", "of", "the", "delivery", "quickly", "river", "small", "and");

    private Words() {}

    static String name(Random random) {
        return pick(FAMILY, random) + ", " + pick(GIVEN, random);
    }

    static String phrase(Random random, int words) {
        return Stream.generate(() -> pick(COMMON, random)).limit(words).collect(Collectors.joining(" "));
    }

    private static String pick(List<String> words, Random random) {
        return words.get(random.nextInt(words.size()));
    }
}
