package dev.coax.benchmarks.compile;

import java.util.Locale;

/** How large a model is, and how many of its functions share a class. A mapper names only the classes that it needs. */
record Size(int pairs, int functions, int functionsPerClass) {
    Size {
        if (pairs < 1 || functions < 1 || functionsPerClass < 1) {
            throw new IllegalArgumentException("Each part of a size is at least 1");
        }
    }

    /** Reads {@code PAIRSxFUNCTIONS}, with all functions in one class, or {@code PAIRSxFUNCTIONSxPER_CLASS}. */
    static Size parse(String text) {
        if (!text.matches("\\d+x\\d+(x\\d+)?")) {
            throw new IllegalArgumentException(text + " is no case, and no size such as 100x20 or 100x20x5");
        }
        String[] parts = text.split("x", -1);
        return new Size(
                Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[parts.length - 1]));
    }

    @Override
    public String toString() {
        String perClass = functionsPerClass < functions ? "x" + functionsPerClass : "";
        return String.format(Locale.ROOT, "%dx%d%s", pairs, functions, perClass);
    }
}
