package dev.coax.xml.binding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ids of the document that is being read, and the references that wait for theirs. */
final class LinksRead {
    /** How many ids are remembered only to find duplicates, in a stream where nothing can refer to them. */
    static final int MOST_UNUSED_IDS = 100_000;

    static final String DUPLICATE = "is the id of an earlier element too";

    /** Stands for an object in a property's items, until that is known. */
    record Link(String id, Class<?> type, XmlIn.Spot spot) {}

    /** Sets a property to its items. */
    interface Setter {
        void set() throws Throwable;
    }

    /** A property whose items are all known up to an index. */
    private record Waiter(List<Object> items, int from, Setter setter, XmlIn.Spot spot) {}

    private final XmlIn in;
    private final Map<String, Object> objects = new HashMap<>();
    private final Map<String, List<Waiter>> waiting = new LinkedHashMap<>();
    private final List<Waiter> due = new ArrayList<>();
    private final List<String> latest = new ArrayList<>();

    LinksRead(XmlIn in) {
        this.in = in;
    }

    void inherit(LinksRead earlier) {
        objects.putAll(earlier.objects);
    }

    void define(String id, Object object) {
        if (objects.putIfAbsent(id, object) != null) {
            in.problem(id, DUPLICATE);
        }
        latest.add(id);
        List<Waiter> woken = waiting.remove(id);
        if (woken != null) {
            due.addAll(woken);
        }
    }

    @Nullable
    Object find(String id) {
        return objects.get(id);
    }

    /**
     * Replaces the links among the items by their objects, and then sets the property. Only a single link is set at
     * once, since a set would ask an unfinished object for its hash code.
     */
    void await(List<Object> items, boolean isSingle, Setter setter) {
        XmlIn.Spot spot = !items.isEmpty() && items.getFirst() instanceof Link first ? first.spot : in.spot();
        Waiter waiter = new Waiter(items, 0, setter, spot);
        if (isSingle && items.size() == 1) {
            resume(waiter);
        } else {
            due.add(waiter);
        }
    }

    /** Sets what can be set, at the end of a message. */
    void settle(boolean hasReferences) {
        due.forEach(this::resume);
        due.clear();
        if (!hasReferences) {
            latest.forEach(id -> objects.put(id, id));
            if (objects.size() > MOST_UNUSED_IDS) {
                objects.clear();
            }
        }
        latest.clear();
    }

    private void resume(Waiter waiter) {
        int mark = in.mark();
        for (int i = waiter.from; i < waiter.items.size(); i++) {
            if (waiter.items.get(i) instanceof Link link) {
                Object found = objects.get(link.id);
                if (found == null) {
                    waiting.computeIfAbsent(link.id, id -> new ArrayList<>())
                            .add(new Waiter(waiter.items, i, waiter.setter, waiter.spot));
                    return;
                }
                if (link.type.isInstance(found)) {
                    waiter.items.set(i, found);
                } else {
                    refuse(link, misfit(found, link.type));
                }
            }
        }
        try {
            if (in.mark() == mark && waiter.items.stream().noneMatch(Link.class::isInstance)) {
                waiter.setter.set();
            }
        } catch (Throwable thrown) {
            in.problems().caught("", null, thrown);
            in.gather(waiter.spot);
        }
    }

    private static String misfit(Object found, Class<?> type) {
        return "is the id of an element of the type " + found.getClass().getSimpleName() + ", not "
                + type.getSimpleName();
    }

    boolean isWaiting() {
        return !waiting.isEmpty();
    }

    /** Makes a problem of each reference whose id never came. */
    void giveUp(String advice) {
        for (List<Waiter> waiters : waiting.values()) {
            for (Waiter waiter : waiters) {
                for (Object item : waiter.items) {
                    if (item instanceof Link link && !objects.containsKey(link.id)) {
                        refuse(link, "is the id of no element that is read" + advice);
                    }
                }
            }
        }
    }

    private void refuse(Link link, String reason) {
        in.problems().add("", link.id, reason);
        in.gather(link.spot);
    }
}
