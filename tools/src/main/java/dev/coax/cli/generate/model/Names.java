package dev.coax.cli.generate.model;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Makes Java names of any text. */
public final class Names {
    /** Leaves room, in the name of a file, for what Coax appends. */
    private static final int MAX_LENGTH = 80;

    private static final Pattern MARKS = Pattern.compile("\\p{M}+|(?<=\\p{L})['’](?=\\p{L})");
    private static final Pattern SIGN = Pattern.compile("^[+-](?=\\d)");
    private static final Pattern WORD =
            Pattern.compile("\\p{Lu}{2,}+s(?!\\p{Ll})|\\p{Lu}+(?!\\p{Ll})\\p{Nd}*|\\p{Lu}?[\\p{L}\\p{Nd}&&\\P{Lu}]+");

    /** What no record component may be called, and the roots of the packages that generated code may spell out. */
    private static final Set<String> RESERVED = Set.of(
            "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "java", "dev");

    private Names() {}

    /** The words of a text, in lower case and without accents: {@code HTMLUrl} has {@code html} and {@code url}. */
    public static List<String> words(String text) {
        var words = new ArrayList<String>();
        for (var word = WORD.matcher(isPlain(text) ? text : spelledOut(text)); word.find(); ) {
            words.add(word.group().toLowerCase(Locale.ROOT));
        }
        return List.copyOf(words);
    }

    /** Whether there is nothing to spell out, as in most names. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > 'z' || (c < '0' && c != ' ')) {
                return false;
            }
        }
        return true;
    }

    private static String spelledOut(String text) {
        var bare =
                MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
        return SIGN.matcher(Normalizer.normalize(bare, Normalizer.Form.NFC))
                .replaceFirst(sign -> sign.group().equals("+") ? "plus " : "minus ")
                .replace("%", " percent ");
    }

    /** Those words, with a space between each two. */
    public static String phrase(String text) {
        return String.join(" ", words(text));
    }

    /** A name for a type, in ASCII since it names a file too. {@link TypeNames} makes it unique. */
    public static String type(String text) {
        var name = shortened(capitalized(words(text)).replaceAll("[^A-Za-z0-9]", ""));
        return name.isEmpty() || !Character.isLetter(name.charAt(0)) ? "Item" + name : capitalized(List.of(name));
    }

    /** A name for a property or a method. {@link #properties} makes several unique. */
    public static String property(String text) {
        var words = words(text);
        if (words.isEmpty()) {
            return "unnamed";
        }
        var name = shortened(words.getFirst() + capitalized(words.subList(1, words.size())));
        if (!Character.isJavaIdentifierStart(name.codePointAt(0))) {
            return "value" + name;
        }
        return SourceVersion.isKeyword(name) || RESERVED.contains(name) ? name + "Value" : name;
    }

    /** A name for each of these keys or columns, in their order. No two differ only in case, as Coax ignores that. */
    public static List<String> properties(List<String> texts) {
        var names = new ArrayList<>(texts.stream().map(Names::property).toList());
        var order = new ArrayList<Integer>();
        for (int i = 0; i < texts.size(); i++) {
            order.add(i);
        }
        // The text that is nearest to its name keeps it.
        order.sort(Comparator.comparing((Integer i) -> !texts.get(i).equals(names.get(i)))
                .thenComparing(i -> !SourceVersion.isIdentifier(texts.get(i))));
        var taken = new HashSet<String>();
        var losers = new ArrayList<Integer>();
        for (int i : order) {
            if (!taken.add(folded(names.get(i)))) {
                losers.add(i);
            }
        }
        Map<String, Integer> last = new HashMap<>();
        for (int i : losers) {
            var base = names.get(i);
            do {
                names.set(i, base + (1 + last.merge(folded(base), 1, Integer::sum)));
            } while (!taken.add(folded(names.get(i))));
        }
        return List.copyOf(names);
    }

    static String folded(String name) {
        return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace("_", "");
    }

    private static String capitalized(List<String> words) {
        var name = new StringBuilder();
        for (var word : words) {
            name.appendCodePoint(Character.toUpperCase(word.codePointAt(0)))
                    .append(word, word.offsetByCodePoints(0, 1), word.length());
        }
        return name.toString();
    }

    private static String shortened(String name) {
        return name.codePointCount(0, name.length()) <= MAX_LENGTH
                ? name
                : name.substring(0, name.offsetByCodePoints(0, MAX_LENGTH));
    }
}
