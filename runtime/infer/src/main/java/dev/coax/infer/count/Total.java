package dev.coax.infer.count;

import dev.coax.infer.CountingType;

/** What several walkers have counted. It is thread-safe. */
public final class Total {
    private final Tally sum = new Tally();
    private final Limits limits;

    public Total(Limits limits) {
        this.limits = limits;
    }

    Limits limits() {
        return limits;
    }

    synchronized void absorb(Tally tally) {
        sum.absorb(tally);
        sum.bound(limits);
    }

    public synchronized CountingType type() {
        return sum.freeze();
    }
}
