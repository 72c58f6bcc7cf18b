package dev.coax.xml.binding;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Moves items between the lists that are read and written, and the collections and arrays of properties. */
@SuppressWarnings("unchecked") // The items were read by the property's own codec.
public final class Items {
    static final String LOST = "a set would keep only one of several equal items";

    private Items() {}

    /** The list that the property has, with these items in place of its own; or, if that cannot be, the items. */
    public static <C extends Collection<?>> C list(@Nullable C existing, List<Object> items) {
        return existing != null && refills(existing, items) ? existing : (C) items;
    }

    /** As {@link #list}, for another kind of collection. */
    public static <C extends Collection<?>> C collection(@Nullable C existing, List<Object> items, Supplier<C> maker) {
        return existing != null && refills(existing, items) ? existing : into(maker.get(), items);
    }

    // Only trying tells whether a collection, such as a field's initial List.of(), can be changed.
    private static boolean refills(Collection<?> existing, List<Object> items) {
        try {
            into(existing, items);
            return true;
        } catch (UnsupportedOperationException _) {
            return false;
        }
    }

    /** The collection, with these items in place of its own. */
    public static <C extends Collection<?>> C into(@Nullable C collection, List<Object> items) {
        if (collection == null) {
            throw new IllegalStateException("a collection's getter gives null, and it has no setter");
        }
        collection.clear();
        ((Collection<Object>) collection).addAll(items);
        if (collection.size() < items.size()) {
            throw new IllegalArgumentException(LOST);
        }
        return collection;
    }

    /** Checks that a getter gives the object's own collection, which has just been filled, and not a copy. */
    public static void kept(Collection<?> filled, @Nullable Collection<?> again) {
        if (again == null || again.size() != filled.size()) {
            throw new IllegalStateException("a collection's getter gives a copy, and it has no setter");
        }
    }

    /** The value, as the type that a property or its codec declares. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T> @Nullable T as(@Nullable Object value) {
        return (T) value;
    }

    public static <A> A array(Class<A> type, List<Object> items) {
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return type.cast(array);
    }

    /** The items of an array or a collection. */
    public static <T> @Nullable List<T> of(@Nullable Object items) {
        if (items == null || items instanceof List<?>) {
            return (List<T>) items;
        }
        if (items instanceof Collection<?> collection) {
            return new ArrayList<>((Collection<T>) collection);
        }
        List<T> list = new ArrayList<>();
        for (int i = 0; i < Array.getLength(items); i++) {
            list.add((T) Array.get(items, i));
        }
        return list;
    }
}
