package dev.coax.benchmarks.compile;

import dev.coax.benchmarks.compile.Model.Choice;
import dev.coax.benchmarks.compile.Model.Conversion;
import dev.coax.benchmarks.compile.Model.Function;
import dev.coax.benchmarks.compile.Model.Mapper;
import dev.coax.benchmarks.compile.Model.Nested;
import dev.coax.benchmarks.compile.Model.Pair;
import dev.coax.benchmarks.compile.Model.Property;
import dev.coax.benchmarks.compile.Model.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Makes a model that grows in breadth, as applications do. Each package has its enums and its mappers; a mapper's pairs
 * hold one another, and some hold the package's first pair, as many types hold an address.
 */
final class ModelGenerator {
    private static final int PAIRS_PER_MAPPER = 4;
    private static final int PAIRS_PER_PACKAGE = 100;
    private static final int CHOICES_PER_PACKAGE = 5;
    private static final List<Property> SCALARS = List.of(
            same("name", Scalar.TEXT),
            same("description", Scalar.TEXT),
            same("reference", Scalar.TEXT),
            same("note", Scalar.TEXT),
            same("active", Scalar.FLAG),
            same("quantity", Scalar.COUNT),
            same("rank", Scalar.COUNT),
            same("version", Scalar.WIDENED),
            same("amount", Scalar.DECIMAL),
            same("due", Scalar.DATE),
            same("issued", Scalar.DATE),
            same("modified", Scalar.INSTANT));

    private final Size size;
    private final Random random;
    private final List<Function> functions;
    private final List<Choice> choices = new ArrayList<>();
    private final List<Mapper> mappers = new ArrayList<>();

    private ModelGenerator(Size size, long seed) {
        this.size = size;
        this.random = new Random(seed);
        this.functions = IntStream.range(0, size.functions())
                .mapToObj(i -> new Function("app.values.Values" + i / size.functionsPerClass(), "app.values.Code" + i))
                .toList();
    }

    static Model generate(Size size, long seed) {
        ModelGenerator generator = new ModelGenerator(size, seed);
        for (int first = 0; first < size.pairs(); first += PAIRS_PER_PACKAGE) {
            generator.addPackage(first);
        }
        return new Model(List.copyOf(generator.mappers), generator.functions, List.copyOf(generator.choices));
    }

    private void addPackage(int first) {
        String prefix = "app.part" + first / PAIRS_PER_PACKAGE + ".";
        List<Choice> own = IntStream.range(0, CHOICES_PER_PACKAGE)
                .mapToObj(i -> new Choice(prefix + "Status" + i))
                .toList();
        choices.addAll(own);
        int firstMapper = mappers.size();
        for (int i = first; i < Math.min(size.pairs(), first + PAIRS_PER_PACKAGE); i += PAIRS_PER_MAPPER) {
            mappers.add(mapper(prefix, i, own, mappers.subList(firstMapper, mappers.size())));
        }
    }

    private Mapper mapper(String prefix, int first, List<Choice> own, List<Mapper> earlier) {
        List<Pair> pairs = new ArrayList<>();
        Set<String> uses = new TreeSet<>();
        for (int i = first; i < Math.min(size.pairs(), first + PAIRS_PER_MAPPER); i++) {
            Function function = functions.get(i % functions.size());
            uses.add(function.owner());
            List<Property> properties = new ArrayList<>(
                    List.of(same("code", function), same("status", own.get(random.nextInt(own.size())))));
            if (!earlier.isEmpty() && random.nextInt(8) == 0) {
                uses.add(earlier.get(0).name());
                properties.add(same("place", new Nested(earlier.get(0).pairs().get(0), false)));
            }
            if (!pairs.isEmpty() && random.nextBoolean()) {
                properties.add(same("detail", new Nested(pairs.get(random.nextInt(pairs.size())), false)));
            }
            if (!pairs.isEmpty() && random.nextBoolean()) {
                properties.add(same("lines", new Nested(pairs.get(random.nextInt(pairs.size())), true)));
            }
            if (random.nextInt(3) == 0) {
                properties.add(new Property("label", "title", Scalar.TEXT));
            }
            List<Property> scalars = new ArrayList<>(SCALARS);
            Collections.shuffle(scalars, random);
            properties.addAll(0, scalars.subList(0, 8 + random.nextInt(3) - properties.size()));
            pairs.add(new Pair(prefix + "Item" + i, random.nextBoolean(), random.nextBoolean(), properties));
        }
        return new Mapper(prefix + "Mapper" + first / PAIRS_PER_MAPPER, pairs, List.copyOf(uses));
    }

    private static Property same(String name, Conversion conversion) {
        return new Property(name, name, conversion);
    }
}
