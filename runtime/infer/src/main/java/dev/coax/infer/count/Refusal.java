package dev.coax.infer.count;

import dev.coax.json.spi.Syntax;

/** Says that the value at the parser cannot be counted. Whoever catches it knows the place. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean skippable;

    private Refusal(String sentence, boolean skippable) {
        super(sentence, null, false, false);
        this.skippable = skippable;
    }

    /** The JSON is at fault. */
    public static Refusal malformed(String sentence) {
        return new Refusal(sentence, true);
    }

    public static Refusal twice(String key) {
        return malformed(Syntax.TWICE + ": " + key);
    }

    /** The JSON is sound, but not what was asked for. */
    public static Refusal unexpected(String sentence) {
        return new Refusal(sentence, false);
    }

    public boolean isSkippable() {
        return skippable;
    }
}
