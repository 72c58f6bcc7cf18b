package dev.coax.runtime.convert;

import dev.coax.runtime.Links;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks {@link Links} on behalf of a generated converter. Each method passes {@code null} through, and records what goes
 * wrong as {@link Problems} describes.
 */
public final class Linking {
    private Linking() {}

    /** Links that may leave a link empty for now, to close a cycle later. */
    public interface Postponing extends Links {
        /** Whether this record exists, and its object will be supplied later. */
        boolean postpones(Class<?> type, String id);

        /** Whether a message is to be made without its link to this object, which will be written later. */
        default boolean postponesIdOf(Object value) {
            return false;
        }
    }

    /** The object with this id, or {@code null} with no problem if the link is postponed. */
    public static <T> @Nullable T resolve(
            Links links, Class<T> type, @Nullable String id, Problems problems, String at) {
        if (id == null || isPostponed(links, type, id)) {
            return null;
        }
        T found;
        try {
            found = links.resolve(type, id);
        } catch (RuntimeException e) {
            return problems.threw(at, id, e);
        }
        return found != null ? found : problems.add(at, id, unknown(type));
    }

    /** A new list of the objects with these ids. It is empty if any of them is postponed. */
    public static <T> @Nullable List<T> resolveAll(
            Links links, Class<T> type, @Nullable List<String> ids, Problems problems, String at) {
        if (ids == null) {
            return null;
        }
        List<T> found = each(ids, id -> resolve(links, type, id, problems, ""), problems, at);
        if (ids.stream().anyMatch(id -> id != null && isPostponed(links, type, id))) {
            found.clear();
        }
        return found;
    }

    /** The same objects, which are bound for a set. Two records whose objects are equal are a problem. */
    @SuppressWarnings("ReferenceEquality")
    public static <T> @Nullable List<T> forSet(@Nullable List<T> objects, Problems problems, String at) {
        Map<T, T> firsts = new HashMap<>();
        for (int i = 0; objects != null && i < objects.size(); i++) {
            T object = objects.get(i);
            T first = firsts.putIfAbsent(object, object);
            if (first != null && first != object) {
                problems.add(
                        at + '[' + i + ']', object, "equals that of another record, and a set would keep only one");
            }
        }
        return objects;
    }

    /** The id of this object, or {@code null} with no problem if the link is postponed. */
    public static <T> @Nullable String idOf(
            Links links, Class<T> type, @Nullable T value, Problems problems, String at) {
        return value == null || isPostponed(links, value) ? null : ask(links, type, value, problems, at);
    }

    private static <T> @Nullable String ask(Links links, Class<T> type, T value, Problems problems, String at) {
        String id;
        try {
            id = links.idOf(type, value);
        } catch (RuntimeException e) {
            return problems.threw(at, value, e);
        }
        return id != null ? id : problems.add(at, value, "has no id to link to");
    }

    /** A new list of the ids of these objects, without those that are postponed. */
    public static <T> @Nullable List<String> idsOf(
            Links links, Class<T> type, @Nullable List<? extends T> values, Problems problems, String at) {
        if (values == null) {
            return null;
        }
        List<String> ids = new ArrayList<>(values.size());
        int mark = problems.mark();
        int index = 0;
        for (T value : values) {
            if (value == null) {
                ids.add(null);
            } else if (!isPostponed(links, value)) {
                ids.add(ask(links, type, value, problems, ""));
            }
            mark = problems.nestElement(at, index++, mark);
        }
        return ids;
    }

    /** A new, mutable list of the elements that the other side's link, or a join table, holds for an owner. */
    public static <T> @Nullable List<T> elements(
            Links links,
            Class<?> owner,
            @Nullable String ownerId,
            String property,
            Class<T> element,
            Problems problems,
            String at) {
        if (ownerId == null) {
            return null;
        }
        try {
            return new ArrayList<>(links.elements(owner, ownerId, property, element));
        } catch (RuntimeException e) {
            return problems.threw(at, ownerId, e);
        }
    }

    /** The id of the object whose collection holds this element, or {@code null} with no problem if none does. */
    public static @Nullable String ownerId(
            Links links, Class<?> owner, String link, @Nullable Object element, Problems problems, String at) {
        if (element == null) {
            return null;
        }
        try {
            return links.ownerId(owner, link, element);
        } catch (RuntimeException e) {
            return problems.threw(at, element, e);
        }
    }

    /** The reason given for an id that no record of this type has. */
    public static String unknown(Class<?> type) {
        return "is not the id of any " + type.getSimpleName();
    }

    private static boolean isPostponed(Links links, Class<?> type, String id) {
        return links instanceof Postponing postponing && postponing.postpones(type, id);
    }

    private static boolean isPostponed(Links links, Object value) {
        return links instanceof Postponing postponing && postponing.postponesIdOf(value);
    }

    private static <S, T> List<T> each(List<S> values, Function<S, @Nullable T> step, Problems problems, String at) {
        List<T> results = new ArrayList<>(values.size());
        int mark = problems.mark();
        for (S value : values) {
            results.add(step.apply(value));
            mark = problems.nestElement(at, results.size() - 1, mark);
        }
        return results;
    }
}
