package dev.coax.cli.generate.model;

import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Singulars and plurals. Each takes any text, changes its last word, and gives words to make a name of. */
public final class English {
    private static final Map<String, String> IRREGULAR = Map.ofEntries(
            Map.entry("children", "child"),
            Map.entry("people", "person"),
            Map.entry("men", "man"),
            Map.entry("women", "woman"),
            Map.entry("indices", "index"),
            Map.entry("vertices", "vertex"),
            Map.entry("matrices", "matrix"),
            Map.entry("criteria", "criterion"),
            Map.entry("analyses", "analysis"),
            Map.entry("leaves", "leaf"),
            Map.entry("shelves", "shelf"),
            Map.entry("heroes", "hero"),
            Map.entry("quizzes", "quiz"),
            Map.entry("aliases", "alias"),
            Map.entry("statuses", "status"),
            Map.entry("buses", "bus"),
            Map.entry("bonuses", "bonus"),
            Map.entry("campuses", "campus"),
            Map.entry("movies", "movie"),
            Map.entry("cookies", "cookie"),
            Map.entry("caches", "cache"),
            Map.entry("menus", "menu"),
            Map.entry("skus", "sku"),
            Map.entry("uris", "uri"),
            Map.entry("apis", "api"));
    private static final Set<String> UNCHANGING = Set.of("data", "metadata", "media", "news", "series", "species");

    private English() {}

    /** {@code invoice line} for {@code InvoiceLines}. A singular stays as it is. */
    public static String singular(String text) {
        return withLast(text, English::one);
    }

    /** {@code invoice lines} for {@code InvoiceLine}. A plural stays as it is. */
    public static String plural(String text) {
        return withLast(text, word -> many(one(word)));
    }

    private static String one(String word) {
        if (IRREGULAR.containsKey(word)) {
            return IRREGULAR.get(word);
        }
        if (word.length() < 3
                || !word.endsWith("s")
                || UNCHANGING.contains(word)
                || word.matches(".*(ss|us|is|alias)")) {
            return word;
        }
        if (word.matches("..+ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        return word.substring(0, word.length() - (word.matches(".*(ss|x|ch|sh)es") ? 2 : 1));
    }

    private static String many(String word) {
        for (var irregular : IRREGULAR.entrySet()) {
            if (irregular.getValue().equals(word)) {
                return irregular.getKey();
            }
        }
        if (UNCHANGING.contains(word)) {
            return word;
        }
        if (word.matches(".*[^aeiou]y")) {
            return word.substring(0, word.length() - 1) + "ies";
        }
        return word + (word.matches(".*(s|x|z|ch|sh)") ? "es" : "s");
    }

    private static String withLast(String text, UnaryOperator<String> change) {
        var words = new ArrayList<>(Names.words(text));
        if (!words.isEmpty()) {
            words.add(change.apply(words.removeLast()));
        }
        return String.join(" ", words);
    }
}
