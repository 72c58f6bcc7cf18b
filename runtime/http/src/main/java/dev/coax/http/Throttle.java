package dev.coax.http;

import dev.failsafe.RateLimiter;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Decides when a call may start: by the user's limits, and by the waits that the server has asked for. */
final class Throttle {
    private final Semaphore inFlight;
    private final @Nullable RateLimiter<Object> rate;

    /** By {@link System#nanoTime}. */
    private final AtomicLong heldUntil;

    Throttle() {
        this(new Semaphore(1, true), null, new AtomicLong(System.nanoTime()));
    }

    private Throttle(Semaphore inFlight, @Nullable RateLimiter<Object> rate, AtomicLong heldUntil) {
        this.inFlight = inFlight;
        this.rate = rate;
        this.heldUntil = heldUntil;
    }

    Throttle spacedBy(Duration interval) {
        return new Throttle(
                inFlight, RateLimiter.smoothBuilder(interval.plusNanos(1)).build(), heldUntil);
    }

    Throttle admitting(int calls) {
        return new Throttle(new Semaphore(calls, true), rate, heldUntil);
    }

    /** Holds back every call for this long. */
    void hold(Duration time) {
        heldUntil.accumulateAndGet(System.nanoTime() + time.toNanos(), (old, asked) -> asked - old > 0 ? asked : old);
    }

    /** Waits for as long as the server has asked. */
    void rest() throws InterruptedException {
        Thread.sleep(held());
    }

    /** Waits for a turn, which ends with {@link #leave}. */
    void enter() throws InterruptedException {
        inFlight.acquire();
        try {
            do {
                rest();
                if (rate != null) {
                    rate.acquirePermit();
                }
            } while (held().isPositive());
        } catch (InterruptedException e) {
            leave();
            throw e;
        }
    }

    void leave() {
        inFlight.release();
    }

    private Duration held() {
        return Duration.ofNanos(Math.max(0, heldUntil.get() - System.nanoTime()));
    }
}
