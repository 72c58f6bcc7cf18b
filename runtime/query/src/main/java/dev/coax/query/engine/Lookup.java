package dev.coax.query.engine;

import dev.coax.runtime.Counted;
import dev.coax.runtime.query.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one source has given to a join: the rows for the keys that it was sent, or all of them. */
final class Lookup implements Jobs.Job {
    /** A source is read whole once a join has asked for one in so many of its rows. */
    private static final int SHARE = 4;

    /** Fewer keys than this are not worth counting a source for. */
    private static final int FEW_KEYS = 1_000;

    /** So many rows for keys that were not sent are a sign that the source takes no notice of keys. */
    private static final int MANY_STRAYS = 10_000;

    private static final int CHUNK = 8_192;

    final int index;
    final Access<?> access;

    private final Run run;
    private final int[] slots;
    private final List<Access.Key> keys = new ArrayList<>();
    private final Formula[] joinKey;
    private final Formula[] sentOfLeft;
    private final Formula[] sentOfRight;
    private final Set<Object> asked = new HashSet<>();
    private final Map<Object, @Nullable Object[]> wanted = new LinkedHashMap<>();
    private final Buckets rows = new Buckets();
    private boolean isWhole;
    private boolean isOverfull;
    private long effort;
    private long count = -1;
    private long added;
    private long strays;
    private long lastAnswer = -1;
    private boolean mayIgnoreKeys;

    Lookup(Run run, Feed feed, int index, Match match) {
        this.run = run;
        this.index = index;
        this.access = feed.accesses.get(index);
        this.slots = feed.slots;
        this.joinKey = Slots.reading(match.right, slots);
        boolean isWorthKeys = access.needsKeys;
        for (Access.Key key : access.keys) {
            isWorthKeys = isWorthKeys
                    || Deadline.says(
                            run,
                            access,
                            () -> key.owner().findsBy(key.property().name()));
        }
        mayIgnoreKeys = !access.needsKeys;
        if (isWorthKeys) {
            keys.addAll(access.keys);
        }
        sentOfLeft = new Formula[keys.size()];
        sentOfRight = new Formula[keys.size()];
        for (int i = 0; i < keys.size(); i++) {
            sentOfLeft[i] = match.left[keys.get(i).index()];
            sentOfRight[i] = joinKey[keys.get(i).index()];
        }
    }

    boolean wantsKeys() {
        return !keys.isEmpty() && !isWhole;
    }

    /** Notes the keys of these rows that it has not been sent, and says whether there is anything to read. */
    boolean want(Collection<@Nullable Object[]> left) {
        added = 0;
        isOverfull = false;
        if (!wantsKeys()) {
            return !isWhole;
        }
        if (rows.size() + asked.size() > Index.MOST_KEPT) {
            forget();
        }
        for (@Nullable Object[] row : left) {
            Object sent = Slots.groupKey(sentOfLeft, row);
            if (asked.add(sent)) {
                wanted.put(sent, row);
            }
        }
        return !wanted.isEmpty();
    }

    List<@Nullable Object[]> rows(Object key) {
        return rows.get(key);
    }

    /** How many rows the last keys have brought. */
    long added() {
        return added;
    }

    /** Whether the last keys would bring too many rows, so that it has given up on them. */
    boolean isOverfull() {
        return isOverfull;
    }

    @Override
    public Object connection() {
        return access.connection();
    }

    @Override
    public void run() {
        effort += wanted.size();
        if (!isWhole && (keys.isEmpty() || isCheaperWhole())) {
            readWhole(Long.MAX_VALUE);
        }
        List<Object> all = List.copyOf(wanted.keySet());
        int size = access.keysInCall();
        for (int from = 0; from < all.size() && !isWhole && !isOverfull; from += size) {
            send(all.subList(from, Math.min(all.size(), from + size)));
        }
        wanted.clear();
    }

    /** Reads the source with no keys, and keeps its rows if it has fewer than so many messages. */
    private void readWhole(long most) {
        Call<?> call = new Call<>(run, access, access.conditions, slots);
        List<@Nullable Object[]> all = call.read(most);
        if (call.isDone()) {
            isWhole = true;
            forget();
            all.forEach(row -> rows.add(Slots.joinKey(joinKey, row), row));
        } else {
            call.closeQuietly();
        }
    }

    private boolean isCheaperWhole() {
        if (access.needsKeys || access.deadlineNanos > 0 || effort < FEW_KEYS) {
            return false;
        }
        if (count < 0) {
            count = Long.MAX_VALUE;
            try {
                if (access.source instanceof Counted counted && counted.canCount()) {
                    count = counted.count();
                }
            } catch (RuntimeException _) {
                // It can still be sent keys. If it is down, that call will tell.
            }
        }
        return effort * SHARE > count && count <= Index.MOST_HELD;
    }

    private void send(List<Object> batch) {
        List<Term> conditions = new ArrayList<>(access.conditions);
        for (int part = 0; part < keys.size(); part++) {
            conditions.add(condition(keys.get(part), sentOfLeft[part], batch));
        }
        // A source may give more than it was asked for, and those rows belong to other calls.
        Set<Object> own = new HashSet<>(batch);
        Call<?> call = new Call<>(run, access, conditions, slots);
        long given = 0;
        long before = added;
        while (!call.isDone()) {
            for (@Nullable Object[] row : call.read(CHUNK)) {
                given++;
                if (own.contains(Slots.groupKey(sentOfRight, row))) {
                    rows.add(Slots.joinKey(joinKey, row), row);
                    added++;
                }
            }
            if (added > Index.MOST_HELD && wanted.size() > 1) {
                isOverfull = true;
                call.closeQuietly();
                forget();
                return;
            }
        }
        effort += Math.max(0, given - batch.size());
        if (added - before < given) {
            noteStrays(call.count(), added - before);
        }
    }

    private void forget() {
        rows.clear();
        asked.clear();
    }

    // If it gives everything each time, the join would be quadratic. A wrong guess costs one call more.
    private void noteStrays(long answer, long kept) {
        strays += answer - kept;
        if (mayIgnoreKeys && strays > MANY_STRAYS && answer == lastAnswer) {
            mayIgnoreKeys = false;
            readWhole(answer + 1);
        }
        lastAnswer = answer;
    }

    private Term condition(Access.Key key, Formula ofLeft, List<Object> batch) {
        Collection<Object> values = keys.size() == 1 ? new ArrayList<>() : new LinkedHashSet<>();
        for (Object sent : batch) {
            Object value = key.back().of(Objects.requireNonNull(ofLeft.of(Objects.requireNonNull(wanted.get(sent)))));
            if (value != null) {
                values.add(value);
            }
        }
        return key.isContained()
                ? Terms.contains(
                        key.property(), new Term.Value(values.iterator().next()), false)
                : Terms.oneOf(key.property(), List.copyOf(values));
    }
}
