package dev.coax.cli.io;

import dev.coax.infer.Equivalence;
import java.util.Locale;

/** The equivalences that {@code --by} offers. */
public enum By {
    KIND,
    LABEL;

    Equivalence equivalence() {
        return this == KIND ? Equivalence.KIND : Equivalence.LABEL;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
