package dev.coax.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the annotations on one element say. */
public record Marks(List<Mark> all) {
    public static final Marks NONE = new Marks(List.of());

    public <M extends Mark> List<M> every(Class<M> kind) {
        if (all.isEmpty()) {
            return List.of();
        }
        List<M> found = new ArrayList<>();
        for (Mark mark : all) {
            if (kind.isInstance(mark)) {
                found.add(kind.cast(mark));
            }
        }
        return List.copyOf(found);
    }

    public <M extends Mark> Optional<M> first(Class<M> kind) {
        List<M> found = every(kind);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.getFirst());
    }

    public boolean has(Class<? extends Mark> kind) {
        return !every(kind).isEmpty();
    }

    /** Another library's annotation, by its simple name. */
    public Optional<Mark.Foreign> foreign(String simpleName) {
        for (Mark mark : all) {
            if (mark instanceof Mark.Foreign foreign && foreign.is(simpleName)) {
                return Optional.of(foreign);
            }
        }
        return Optional.empty();
    }

    /** Both sets of marks. The compiler copies a record component's annotations to its members; those count once. */
    public Marks and(Marks other) {
        if (all.isEmpty() || other.all.isEmpty()) {
            return all.isEmpty() ? other : this;
        }
        List<Mark> both = new ArrayList<>(all);
        other.all.stream()
                .filter(mark -> all.stream().noneMatch(known -> known.content().equals(mark.content())))
                .forEach(both::add);
        return new Marks(List.copyOf(both));
    }
}
