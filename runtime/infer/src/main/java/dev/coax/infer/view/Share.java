package dev.coax.infer.view;

/**
 * A part of a whole, as evidence.
 *
 * @param draws how many independent observations the whole is worth
 */
record Share(long part, long whole, long draws) {
    /** A sample that should hold fewer cases than this holds none at least one time in twenty. */
    private static final int EXPECTED = 3;

    /** Whether another sample is too small to be sure to hold a case that is as rare as this. */
    boolean mayBeMissedBy(Share other) {
        return part < whole && rate() * other.draws < EXPECTED;
    }

    double rate() {
        return (double) part / whole;
    }

    /** Whether a move would matter if it were real: five points, or one point that doubles or halves a rare case. */
    boolean isFarFrom(Share other) {
        double low = Math.min(rate(), other.rate());
        double high = Math.max(rate(), other.rate());
        return high - low >= 0.05 || (high - low >= 0.01 && (high >= 2 * low || 1 - low >= 2 * (1 - high)));
    }

    /**
     * The log of the likelihood ratio against one rate behind both shares. Chance reaches a value x with a probability
     * of about exp(-x) at most, and this holds better than a z-test where one side is small.
     */
    double evidenceAgainst(Share other) {
        double pooled = (rate() * draws + other.rate() * other.draws) / (draws + other.draws);
        return divergence(pooled) + other.divergence(pooled);
    }

    private double divergence(double from) {
        return draws * (term(rate(), from) + term(1 - rate(), 1 - from));
    }

    private static double term(double p, double q) {
        return p == 0 ? 0 : p * Math.log(p / q);
    }

    @Override
    public String toString() {
        return Words.share(part, whole);
    }
}
