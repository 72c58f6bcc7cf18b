package dev.coax.infer.count;

import dev.coax.infer.CountingType;

/** What several walkers have counted. It is thread-safe. */
public final class Total {
    private final Tally sum = new Tally();
    private final Limits limits;
    private final boolean keeps;

    public Total(Limits limits) {
        this(limits, true);
    }

    private Total(Limits limits, boolean keeps) {
        this.limits = limits;
        this.keeps = keeps;
    }

    /** One that stays empty, for a walker that only looks for faults. */
    public static Total discarding(int paths) {
        return new Total(new Limits(paths, 0), false);
    }

    Limits limits() {
        return limits;
    }

    synchronized void absorb(Tally tally) {
        if (keeps) {
            sum.absorb(tally);
            sum.bound(limits);
        }
    }

    public synchronized CountingType type() {
        return sum.freeze();
    }
}
