package dev.coax.processor.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares and reshapes the names of properties, constants and types. */
public final class Spelling {
    private static final Set<String> KEYWORDS =
            Set.of(("_ abstract assert boolean break byte case catch char class const continue"
                            + " default do double else enum extends false final finally float for goto if implements import instanceof"
                            + " int interface long native new null package private protected public return short static strictfp"
                            + " super switch synchronized this throw throws transient true try void volatile while")
                    .split(" ", -1));

    private Spelling() {}

    public static boolean isKeyword(String word) {
        return KEYWORDS.contains(word);
    }

    /** Whether this is spelled as a Java name or keyword is. */
    public static boolean isWord(String name) {
        return !name.isEmpty()
                && Character.isJavaIdentifierStart(name.codePointAt(0))
                && name.codePoints().allMatch(Character::isJavaIdentifierPart);
    }

    /** The name without letter case or underscores. */
    public static String fold(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    public static String capitalize(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** The name with its leading capitals in lower case: {@code URLPath} gives {@code urlPath}. */
    public static String decapitalize(String name) {
        int capitals = 0;
        while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
            capitals++;
        }
        boolean wordFollows = capitals > 1 && capitals < name.length() && Character.isLowerCase(name.charAt(capitals));
        int end = wordFollows ? capitals - 1 : capitals;
        return name.substring(0, end).toLowerCase(Locale.ROOT) + name.substring(end);
    }

    /** Whether the name is the prefix followed by a word of its own, as {@code getName} is for {@code get}. */
    public static boolean hasPrefix(String name, String prefix) {
        return name.length() > prefix.length()
                && name.startsWith(prefix)
                && !Character.isLowerCase(name.charAt(prefix.length()));
    }

    /** The candidates with exactly this name or, if there are none, those that differ in case or underscores. */
    public static <T> List<T> matching(String name, Collection<T> candidates, Function<T, String> nameOf) {
        List<T> exact = new ArrayList<>();
        for (T candidate : candidates) {
            if (nameOf.apply(candidate).equals(name)) {
                exact.add(candidate);
            }
        }
        return exact.isEmpty()
                ? candidates.stream()
                        .filter(c -> fold(nameOf.apply(c)).equals(fold(name)))
                        .toList()
                : exact;
    }

    /** The candidate that the name is most likely a misspelling of. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        String folded = fold(name);
        return candidates.stream()
                .filter(c -> distance(folded, fold(c)) <= (folded.length() + 1) / 3
                        || (Math.min(folded.length(), c.length()) > 2
                                && (fold(c).contains(folded) || folded.contains(fold(c)))))
                .min(Comparator.comparingInt((String c) -> distance(folded, fold(c)))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** The items as a list in prose, cut short if it is long. */
    public static String list(Collection<?> items) {
        int most = 30;
        String shown = items.stream().limit(most).map(Object::toString).collect(Collectors.joining(", "));
        return items.size() > most ? shown + " and " + (items.size() - most) + " more" : shown;
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
