package dev.coax.sample.github;

import dev.coax.runtime.Described;
import dev.coax.runtime.IdReadRepository;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The latest copy of each record of one kind, as a repository. */
final class Latest<T> implements IdReadRepository<T>, Described {
    private final String name;
    private final Path folder;
    private final Function<T, Long> idOf;
    private final Comparator<T> age;
    private final Map<Long, T> copies = new TreeMap<>();
    private final Set<Long> deleted = new HashSet<>();

    /** The comparator puts the later of two copies last. */
    Latest(String name, Path folder, Function<T, Long> idOf, Comparator<T> age) {
        this.name = name;
        this.folder = folder;
        this.idOf = idOf;
        this.age = age;
    }

    /** Keeps the copy, unless it has a later one. */
    void offer(@Nullable T copy) {
        if (copy != null) {
            copies.merge(idOf.apply(copy), copy, (held, next) -> age.compare(held, next) > 0 ? held : next);
        }
    }

    void markDeleted(T copy) {
        deleted.add(idOf.apply(copy));
    }

    /** Leaves out the records that are marked, and tells how many those are. */
    int dropDeleted() {
        copies.keySet().removeAll(deleted);
        return deleted.size();
    }

    boolean holds(long id) {
        return copies.containsKey(id);
    }

    boolean isEmpty() {
        return copies.isEmpty();
    }

    void replaceAll(UnaryOperator<T> change) {
        copies.replaceAll((_, copy) -> change.apply(copy));
    }

    @Override
    public Stream<T> pull() {
        return copies.values().stream();
    }

    @Override
    public List<T> pullId(List<String> ids) {
        return ids.stream()
                .map(Long::valueOf)
                .map(copies::get)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String nameOf(String property) {
        return property.replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    @Override
    public String location() {
        return folder.toAbsolutePath().normalize().toString();
    }
}
