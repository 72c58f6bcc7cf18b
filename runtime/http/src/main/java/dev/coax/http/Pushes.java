package dev.coax.http;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes the pushes that have no journal behind them, and remembers what is in doubt so as not to double it. */
final class Pushes<T> {
    private static final Outcome STILL_IN_DOUBT = new Outcome.InDoubt("An earlier push may have written it. "
            + "Look in the system, then tell the resource with confirm(...) or forget(...)");

    /** @param outcome in doubt, or done if a person has said so */
    private record Attempt<T>(T value, String key, Instant time, Outcome outcome) {}

    private final Shape<T> shape;
    private final Writer<T> writer;
    private final Duration keysKeptFor;

    /** By their JSON, since a connector converts an object anew for each push. */
    private final Map<String, List<Attempt<T>>> unsettled = new LinkedHashMap<>();

    Pushes(Shape<T> shape, Writer<T> writer, Duration keysKeptFor) {
        this.shape = shape;
        this.writer = writer;
        this.keysKeptFor = keysKeptFor;
    }

    List<Outcome> push(List<T> values) {
        Instant now = Instant.now();
        Map<Integer, Attempt<T>> earlier = earlier(values);
        List<String> keys = new ArrayList<>();
        Map<Integer, Outcome> known = new HashMap<>();
        for (int i = 0; i < values.size(); i++) {
            Attempt<T> attempt = earlier.get(i);
            keys.add(attempt == null ? UUID.randomUUID().toString() : attempt.key());
            if (attempt != null && !canResend(attempt, now)) {
                known.put(i, attempt.outcome());
            }
        }
        List<Outcome> outcomes = new ArrayList<>(writer.create(values, keys, known, true));
        for (int i = 0; i < values.size(); i++) {
            Attempt<T> attempt = earlier.get(i);
            Outcome outcome = outcomes.get(i);
            if (attempt == null) {
                if (outcome instanceof Outcome.InDoubt) {
                    add(new Attempt<>(values.get(i), keys.get(i), now, STILL_IN_DOUBT));
                }
            } else if (outcome instanceof Outcome.Done) {
                take(values.get(i), other -> other.key().equals(attempt.key()));
            } else if (!(outcome instanceof Outcome.InDoubt)) {
                // That this try failed says nothing of the first.
                outcomes.set(i, STILL_IN_DOUBT);
            }
        }
        return outcomes;
    }

    synchronized List<T> inDoubt() {
        return unsettled.values().stream()
                .flatMap(List::stream)
                .filter(Pushes::isInDoubt)
                .map(Attempt::value)
                .toList();
    }

    /** Ends the doubt about a value: it was written with this outcome, or without one was not. */
    synchronized void settle(T value, Outcome.@Nullable Done outcome) {
        Attempt<T> attempt = take(value, Pushes::isInDoubt);
        if (attempt == null) {
            throw new IllegalArgumentException("That record is not in doubt: see inDoubt()");
        }
        if (outcome != null) {
            add(new Attempt<>(value, attempt.key(), attempt.time(), outcome));
        }
    }

    private static boolean isInDoubt(Attempt<?> attempt) {
        return attempt.outcome() instanceof Outcome.InDoubt;
    }

    /** Half the time is left for the push itself, with its waits. */
    private boolean canResend(Attempt<T> attempt, Instant now) {
        return isInDoubt(attempt)
                && keysKeptFor.isPositive()
                && now.isBefore(attempt.time().plus(keysKeptFor.dividedBy(2)));
    }

    /** By position. Each attempt stands for one of several equal values. */
    private synchronized Map<Integer, Attempt<T>> earlier(List<T> values) {
        Map<Integer, Attempt<T>> earlier = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < values.size() && !unsettled.isEmpty(); i++) {
            String content = content(values.get(i));
            List<Attempt<T>> equal = unsettled.get(content);
            if (equal != null) {
                int count = counts.merge(content, 1, Integer::sum);
                if (count <= equal.size()) {
                    earlier.put(i, equal.get(count - 1));
                }
            }
        }
        return earlier;
    }

    private synchronized void add(Attempt<T> attempt) {
        unsettled
                .computeIfAbsent(content(attempt.value()), _ -> new ArrayList<>())
                .add(attempt);
    }

    private synchronized @Nullable Attempt<T> take(T value, Predicate<Attempt<T>> test) {
        String content = content(value);
        List<Attempt<T>> equal = unsettled.getOrDefault(content, List.of());
        for (int i = 0; i < equal.size(); i++) {
            if (test.test(equal.get(i))) {
                if (equal.size() == 1) {
                    unsettled.remove(content);
                }
                return equal.remove(i);
            }
        }
        return null;
    }

    private String content(T value) {
        try {
            return Node.of(shape.write(value)).json();
        } catch (CoercionException _) {
            // The writer refuses it, so it is never in doubt.
            return "";
        }
    }
}
