package dev.coax.processor.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names joined by dots in generated text, such as {@code Map.Entry} or {@code java.util.List.of}.
 *
 * @param start where the first name starts
 */
record Mention(String text, int start, List<String> words) {
    /** Matches what holds no names: literals and comments. */
    static final String INERT = "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'|//.*|(?s:/\\*.*?\\*/)";

    private static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern NAMES =
            Pattern.compile(INERT + "|(?<![.:\\p{javaJavaIdentifierPart}])(" + WORD + "(?:\\." + WORD + ")*+)");
    private static final Pattern LABEL = Pattern.compile("(?:,\\s+" + WORD + ")*+(?: ->|:(?!:))");

    static List<Mention> in(String text) {
        List<Mention> all = new ArrayList<>();
        for (Matcher names = NAMES.matcher(text); names.find(); ) {
            if (names.group(1) != null) {
                all.add(new Mention(text, names.start(), List.of(names.group(1).split("\\.", -1))));
            }
        }
        return all;
    }

    /** The first so many words. */
    String first(int count) {
        return String.join(".", words.subList(0, count));
    }

    /** Where the first so many words end. */
    int end(int count) {
        return start + first(count).length();
    }

    /** Whether this is a method, whatever class has the same name. */
    boolean isMethod() {
        return words.size() == 1 && isFollowedBy("(") && !isCreated();
    }

    /** Whether this is a constant in a case, or the parameter of a lambda. */
    boolean isLabel() {
        return words.size() == 1
                && LABEL.matcher(text).region(end(1), text.length()).lookingAt();
    }

    /** Whether a variable could stand where this does, given that its first so many words name a class. */
    boolean isExpression(int classWords) {
        if (isCreated() || words.getLast().equals("class") || isFollowedBy("::new")) {
            return false;
        }
        return classWords < words.size() || isFollowedBy("::") || isFollowedBy(".<");
    }

    private boolean isCreated() {
        return text.startsWith("new ", start - 4) || text.startsWith("@", start - 1);
    }

    private boolean isFollowedBy(String next) {
        return text.startsWith(next, end(words.size()));
    }
}
