package dev.coax.jdbc;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Finds the database's name for what a message calls a table, schema or column. */
final class Names {
    private static final int MOST_SHOWN = 100;

    private Names() {}

    /** The names that equal the wanted one, or else those that do so ignoring case and underscores. */
    static List<String> matches(String wanted, List<String> names) {
        List<String> exact = names.stream().filter(wanted::equals).toList();
        String loose = loosen(wanted);
        return exact.isEmpty()
                ? names.stream().filter(name -> loosen(name).equals(loose)).toList()
                : exact;
    }

    /** The index of the one name that matches. Otherwise, says what {@code owner} has of this {@code kind}. */
    static int resolve(String owner, String kind, String wanted, List<String> names) {
        int exact = names.indexOf(wanted);
        if (exact >= 0 && exact == names.lastIndexOf(wanted)) {
            return exact;
        }
        List<String> matches = matches(wanted, names);
        if (matches.size() == 1) {
            return names.indexOf(matches.getFirst());
        }
        String fault = matches.isEmpty()
                ? " has no " + kind + " \"" + wanted + '"'
                : " has more than one " + kind + " that matches \"" + wanted + "\": " + list(matches);
        String known = names.isEmpty() ? "It has no " + kind + "s" : "Its " + kind + "s are " + list(names);
        throw new DatabaseException(owner + fault + ". " + known);
    }

    private static String list(List<String> names) {
        String shown = names.stream().limit(MOST_SHOWN).collect(Collectors.joining(", "));
        return names.size() > MOST_SHOWN ? shown + " and " + (names.size() - MOST_SHOWN) + " more" : shown;
    }

    private static String loosen(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
