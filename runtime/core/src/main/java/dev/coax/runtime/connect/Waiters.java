package dev.coax.runtime.connect;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** For each record of a push, those that wait for it. It holds only their numbers, so it makes no object for each. */
final class Waiters {
    /** Where each record's waiters start in {@link #numbers}. They end where those of the next start. */
    private final int[] starts;

    private final int[] numbers;

    /** Takes all the records by their numbers, and what each waits for. */
    Waiters(List<Pushed> all, Function<Pushed, List<Pushed>> awaited) {
        starts = new int[all.size() + 1];
        for (Pushed record : all) {
            for (Pushed other : awaited.apply(record)) {
                starts[other.number]++;
            }
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        numbers = new int[starts[all.size()]];
        for (Pushed record : all) {
            for (Pushed other : awaited.apply(record)) {
                numbers[--starts[other.number]] = record.number;
            }
        }
    }

    /** Gives the number of each record that waits for this one, as often as it does. */
    void forEach(int number, IntConsumer action) {
        for (int i = starts[number]; i < starts[number + 1]; i++) {
            action.accept(numbers[i]);
        }
    }
}
