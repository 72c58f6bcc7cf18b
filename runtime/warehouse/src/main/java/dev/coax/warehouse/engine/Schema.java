package dev.coax.warehouse.engine;

import dev.coax.runtime.ReadRepository;
import dev.coax.warehouse.Rejected;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that the build has decided about a warehouse. */
public final class Schema {
    final List<Kind> kinds = new ArrayList<>();
    final List<Intake<?>> sources = new ArrayList<>();
    final Map<String, Lander<?>> landers = new LinkedHashMap<>();
    final List<Rule> rules = new ArrayList<>();
    final List<View<?>> views = new ArrayList<>();
    private final Map<String, Kind> byName = new HashMap<>();

    /** An empty schema. */
    public Schema() {}

    /** Adds a type of entity. */
    public Kind kind(String name, @Nullable Class<?> type) {
        Kind kind = new Kind(name, kinds.size(), type);
        kinds.add(kind);
        byName.put(name, kind);
        return kind;
    }

    /** Adds the pairs of a collection of links. Elements that nothing else identifies are known by their slot in it. */
    public Kind pairs(String name, String owner, String element) {
        return kind(name, null)
                .value("position")
                .link("owner", owner)
                .link("element", element)
                .key("slot", "owner");
    }

    /** Adds a way to make records of a kind. */
    public <M> Lander<M> lander(String name, String kind) {
        Lander<M> lander = new Lander<>(kind(kind));
        landers.put(name, lander);
        return lander;
    }

    /** Adds a source. */
    public <M> Intake<M> source(String name, ReadRepository<M> repository) {
        Intake<M> intake = new Intake<>(name, repository);
        sources.add(intake);
        return intake;
    }

    /** Adds a constraint. */
    public void rule(Rule rule) {
        rules.add(rule);
    }

    /** Adds a view of the target, whose query gives each row with its trace. */
    public <T> View<T> view(String name, String table, Search rows) {
        View<T> view = new View<>(name, table, rows);
        views.add(view);
        return view;
    }

    /** Reads, links and merges the sources. With no consumer for the rejected, a bad record is an error. */
    public Store land(@Nullable Consumer<? super Rejected> rejected) {
        return new Build(this, rejected).run();
    }

    /** The kind of this name. */
    public Kind kind(String name) {
        return Objects.requireNonNull(byName.get(name));
    }

    Kind kind(Class<?> type) {
        return kinds.stream()
                .filter(kind -> type.equals(kind.type))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No source gives entities of " + type.getName()));
    }

    Kind target(Attribute link) {
        return kind(Objects.requireNonNull(link.target));
    }
}
