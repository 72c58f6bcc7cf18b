package dev.coax.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * The name of a class.
 *
 * @param nested the simple names from the top-level class down, joined by dots
 */
public record Name(String packageName, String nested) implements Comparable<Name> {
    /** The name of a top-level class. */
    public static Name of(Class<?> type) {
        return new Name(type.getPackageName(), type.getSimpleName());
    }

    public String simple() {
        return nested.substring(nested.lastIndexOf('.') + 1);
    }

    public String qualified() {
        return packageName.isEmpty() ? nested : packageName + '.' + nested;
    }

    /** The top-level class beside this one that has its name, flattened, and a suffix. */
    public Name generated(String suffix) {
        return new Name(packageName, nested.replace('.', '_') + suffix);
    }

    public boolean isJdk() {
        return packageName.startsWith("java.") || packageName.startsWith("javax.");
    }

    @Override
    public int compareTo(Name other) {
        int byPackage = packageName.compareTo(other.packageName);
        return byPackage != 0 ? byPackage : nested.compareTo(other.nested);
    }

    // A record's own equals and hashCode are slow until they are compiled, and most builds end before that.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Name name && nested.equals(name.nested) && packageName.equals(name.packageName));
    }

    @Override
    public int hashCode() {
        return 31 * packageName.hashCode() + nested.hashCode();
    }

    @Override
    public String toString() {
        return nested;
    }
}
