package dev.coax.runtime.connect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the build found of how one conversion handles linked objects. It lets a migration leave those unread. */
public final class Handling {
    final Set<Class<?>> passed = new HashSet<>();
    final Set<Class<?>> built = new HashSet<>();
    final Set<Class<?>> inspected = new HashSet<>();
    final Map<Class<?>, Set<String>> members = new HashMap<>();

    Handling() {}

    /** Linked types whose objects a reading conversion only hands on to {@link #members}. */
    public Set<Class<?>> passed() {
        return Set.copyOf(passed);
    }

    /** Types that a reading conversion makes from the message itself, at any depth below its result. */
    public Set<Class<?>> built() {
        return Set.copyOf(built);
    }

    /** Types that a writing conversion uses other than for an id. {@code Object} stands for all. */
    public Set<Class<?>> inspected() {
        return Set.copyOf(inspected);
    }

    /** By class, the user's methods that are called on or with what holds a link. {@code new} is its constructors. */
    public Map<Class<?>, Set<String>> members() {
        return Map.copyOf(members);
    }

    void through(Class<?> holder, String... names) {
        members.computeIfAbsent(holder, _ -> new HashSet<>()).addAll(List.of(names));
    }
}
