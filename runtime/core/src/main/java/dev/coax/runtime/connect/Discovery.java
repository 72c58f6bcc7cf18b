package dev.coax.runtime.connect;

import dev.coax.runtime.Links;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks from the input of a push to all that it leads to, stopping at records that are written and finished. */
final class Discovery implements Links {
    private static final String WRITTEN_ALONE =
            "was already written without this owner; push owners before their elements";

    /** Every record met, in order. It is also the queue of the walk. */
    final List<Pushed> records = new ArrayList<>();

    final List<Problem> problems = new ArrayList<>();

    private final Wiring wiring;
    private final Map<Class<?>, Roster> rosters = new HashMap<>();

    Discovery(Wiring wiring) {
        this.wiring = wiring;
    }

    /** Returns the records of the input, in order. The walk also starts from the given owners. */
    List<Pushed> walk(Class<?> type, List<?> input, Map<Class<?>, List<Object>> owners) {
        List<Pushed> roots = meetAll(type, input, null, "", false);
        owners.forEach((owner, objects) -> meetAll(owner, objects, null, "", false));
        for (int i = 0; i < records.size(); i++) {
            Pushed record = records.get(i);
            if (record.isNew() || record.receipt != null) {
                record.writes.links.forEach(link -> followLink(record, link));
                record.writes.ownerships.forEach(ownership -> followOwnership(record, ownership));
                record.writes.joins.forEach(join -> followJoin(record, join));
                record.writes.listings.forEach(listing -> followListing(record, listing));
            }
        }
        return roots;
    }

    /** Whether a collection holds an object that is neither written nor part of this push. */
    boolean holdsUnwritten(Pushed holder, Writes.Reach collection) {
        Roster roster = roster(collection.target());
        return valuesOf(holder, collection).stream()
                .anyMatch(value -> value != null && roster.get(value) == null && !roster.isWritten(value));
    }

    @Override
    public <T> @Nullable String idOf(Class<T> type, T value) {
        Pushed record = roster(type).get(value);
        return Keys.id(record != null ? record.key : wiring.recordsOf(type).keyOf(Places.of(value)));
    }

    @Override
    public @Nullable String ownerId(Class<?> owner, String link, Object element) {
        for (Roster roster : rosters.values()) {
            Pushed record = roster.get(element);
            Pushed found = record == null ? null : record.ownerBy(owner, link);
            if (found != null) {
                return Objects.requireNonNull(Keys.id(found.key), "its owner has no id");
            }
        }
        return null;
    }

    @Override
    public <T> @Nullable T resolve(Class<T> type, String id) {
        throw new UnsupportedOperationException("a push does not turn ids into objects");
    }

    private void followLink(Pushed holder, Writes.Reach link) {
        List<@Nullable Object> values = valuesOf(holder, link);
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            // The links of a written record are followed only to find other unfinished records.
            if (value != null && (holder.isNew() || roster(link.target()).isWritten(value))) {
                Pushed.Step step = new Pushed.Step(holder, link.property(), values.size() > 1 ? i : -1);
                Pushed linked = meet(link.target(), value, null, step);
                if (linked.isNew()) {
                    holder.needs = Few.plus(holder.needs, linked);
                }
            }
        }
    }

    private void followJoin(Pushed owner, Writes.Join<?> join) {
        Writes.Reach reach = join.reach();
        boolean written = owner.receipt != null && owner.receipt.hasRows(join);
        List<Pushed> elements = meetAll(reach.target(), valuesOf(owner, reach), owner, reach.property(), written);
        owner.joined = Few.plus(owner.joined, elements);
    }

    private void followListing(Pushed owner, Writes.Listing listing) {
        Writes.Reach reach = listing.reach();
        int index = 0;
        for (Pushed element : meetAll(reach.target(), valuesOf(owner, reach), owner, reach.property(), false)) {
            Pushed.Step step = new Pushed.Step(owner, reach.property(), index++);
            List<@Nullable Object> named = new ArrayList<>();
            listing.owners().accept(element.object, named::add);
            if (named.stream().noneMatch(other -> isSame(owner, other))) {
                problems.add(step.problem(element.object, strayFrom(owner)));
            } else if (owner.isNew() && !element.isNew()) {
                problems.add(step.problem(element.object, WRITTEN_ALONE));
            }
        }
    }

    private boolean isSame(Pushed record, @Nullable Object object) {
        return object != null && roster(record.writes.type).find(object) == record;
    }

    private static String strayFrom(Pushed owner) {
        return "does not refer back to the " + owner.writes.type.getSimpleName() + " that holds it";
    }

    private void followOwnership(Pushed owner, Writes.Ownership ownership) {
        Writes.Reach reach = ownership.reach();
        List<@Nullable Object> values = valuesOf(owner, reach);
        Pushed previous = null;
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            Pushed.Step step = new Pushed.Step(owner, reach.property(), i);
            if (value == null) {
                reportNull(step);
                continue;
            }
            Receipt.Slot slot = new Receipt.Slot(ownership, i);
            Pushed element =
                    meet(reach.target(), value, owner.receipt == null ? null : owner.receipt.elementAt(slot), step);
            String objection = objection(owner, slot, element);
            if (objection != null) {
                problems.add(step.problem(value, objection));
                continue;
            }
            element.claims = Few.plus(element.claims, new Pushed.Claim(owner, slot));
            if (element.isNew()) {
                if (owner.isNew()) {
                    element.needs = Few.plus(element.needs, owner);
                }
                if (previous != null) {
                    element.follows = Few.plus(element.follows, previous);
                }
                previous = element;
            }
        }
    }

    /** Why the element's message could not name this owner, if so. */
    private @Nullable String objection(Pushed owner, Receipt.Slot slot, Pushed element) {
        Pushed rival = element.ownerBy(owner.writes.type, slot.ownership().link());
        if (rival != null) {
            return rival == owner
                    ? "is held twice by its owner, but can be written only once"
                    : "also belongs to " + rival.origin() + ", but can have only one owner";
        }
        Function<Object, @Nullable Object> backReference = slot.ownership().backReference();
        if (backReference != null && !isSame(owner, backReference.apply(element.object))) {
            return strayFrom(owner);
        }
        boolean fits = element.key == null
                || (owner.receipt != null && (backReference != null || owner.receipt.holds(slot, element.key)));
        return fits ? null : WRITTEN_ALONE;
    }

    private List<Pushed> meetAll(
            Class<?> type, List<?> values, @Nullable Pushed holder, String property, boolean onlyWritten) {
        List<Pushed> met = new ArrayList<>(values.size());
        int index = 0;
        for (Object value : values) {
            Pushed.Step step = new Pushed.Step(holder, property, index++);
            if (value == null) {
                reportNull(step);
            } else if (!onlyWritten || roster(type).isWritten(value)) {
                met.add(meet(type, value, null, step));
            }
        }
        return met;
    }

    private Pushed meet(Class<?> type, Object object, @Nullable String presumed, Pushed.Step step) {
        Pushed met = roster(type).enter(object, presumed, places -> {
            Pushed record = new Pushed(wiring.writesOf(type), object, places, records.size(), step);
            records.add(record);
            return record;
        });
        Pushed holder = step.holder();
        met.referredTo |= holder != null && holder.isNew();
        return met;
    }

    private List<@Nullable Object> valuesOf(Pushed holder, Writes.Reach reach) {
        List<@Nullable Object> values = new ArrayList<>();
        Attempts.problemsOf(
                        holder.object, reach.property(), () -> reach.values().accept(holder.object, values::add))
                .forEach(problem -> problems.add(problem.in(holder.origin())));
        return values;
    }

    private void reportNull(Pushed.Step step) {
        problems.add(step.problem(null, "is null, which cannot be written as a record"));
    }

    private Roster roster(Class<?> type) {
        return rosters.computeIfAbsent(type, _ -> new Roster(wiring.recordsOf(type)));
    }
}
