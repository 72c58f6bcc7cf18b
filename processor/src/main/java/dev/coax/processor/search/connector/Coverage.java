package dev.coax.processor.search.connector;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Planner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which properties of their sources some conversions read, at any depth. A function counts as reading all it can. */
public final class Coverage {
    private final Search search;
    private final Plan plan;
    private final Set<Gap> gaps = new LinkedHashSet<>();
    private final Set<Gap> readSomewhere = new HashSet<>();
    private final Set<Name> reached = new HashSet<>();
    private final Set<Pair> seen = new HashSet<>();
    private final Deque<Pair> next = new ArrayDeque<>();

    /** A property that is not read, in at least one place where its type stands. */
    public record Gap(Name holder, String property) {
        @Override
        public String toString() {
            return holder + "." + property;
        }
    }

    public Coverage(Planner planner) {
        this.search = planner.search();
        this.plan = planner.plan();
    }

    public void add(Pair conversion) {
        enter(conversion);
        finish();
    }

    /** Adds some of the values that are read from an object of this type. */
    void add(Type source, List<Value> values) {
        values(source, values);
        finish();
    }

    public Set<Gap> gaps() {
        return gaps;
    }

    /** Whether the property is read in some other place. */
    public boolean isReadSomewhere(Gap gap) {
        return readSomewhere.contains(gap);
    }

    /** Whether anything of the type's objects is read, other than their ids. */
    public boolean reaches(Name type) {
        return reached.contains(type);
    }

    private void enter(Value value) {
        if (value instanceof Value.Nested nested) {
            nested.structure().values().forEach(this::enter);
        } else if (value instanceof Value.Read read) {
            enter(read.flow().pair());
        }
    }

    private void enter(Pair pair) {
        Hints.Linking link = pair.hints().link();
        if (link == null && seen.add(pair)) {
            next.add(pair);
        } else if (link != null
                && link.way() == Hints.Linking.Way.ID_TO_OBJECT
                && Types.classesIn(pair.target()).noneMatch(link.type()::equals)) {
            // The linked object is converted into something else.
            reached.add(link.type());
        }
    }

    private void finish() {
        while (!next.isEmpty()) {
            Pair pair = next.remove();
            Route route = plan.route(pair);
            switch (route) {
                case Route.Structure structure ->
                    values(pair.source(), structure.values().toList());
                case Route.Whole whole -> values(pair.source(), List.of(whole.value()));
                case Route.Leaves _, Route.Elements _ -> route.pairs().forEach(this::enter);
                case Route.Chain chain
                when chain.steps().getFirst() instanceof Step.Convert first -> {
                    upcast(pair.source(), first.pair().source());
                    enter(first.pair());
                }
                default -> reached.addAll(Contents.of(search, pair.source()));
            }
        }
    }

    private void upcast(Type source, Type supertype) {
        if (!source.plain().equals(supertype.plain())) {
            sweep(
                    source,
                    search.messages().properties(supertype).stream()
                            .map(List::of)
                            .toList());
        }
    }

    private void values(Type source, List<Value> values) {
        sweep(source, values.stream().flatMap(Value::paths).toList());
        values.forEach(this::enter);
    }

    private void sweep(Type type, List<List<Property>> paths) {
        if (!(type instanceof Type.Declared declared) || paths.contains(List.<Property>of())) {
            return;
        }
        reached.add(declared.name());
        for (Property property : search.messages().properties(type)) {
            List<List<Property>> rests = rests(paths, property.name());
            (rests.isEmpty() ? gaps : readSomewhere).add(new Gap(declared.name(), property.name()));
            Type held = Wrapper.read(property.type());
            if (!rests.isEmpty() && search.types().isStructured(held)) {
                sweep(held, rests);
            } else if (!rests.isEmpty() && !rests.contains(List.<Property>of())) {
                // Only something about it is read, such as its size.
                gaps.add(new Gap(declared.name(), property.name()));
            }
        }
    }

    private static List<List<Property>> rests(List<List<Property>> paths, String first) {
        return paths.stream()
                .filter(path -> !path.isEmpty() && path.getFirst().name().equals(first))
                .map(path -> path.subList(1, path.size()))
                .toList();
    }
}
