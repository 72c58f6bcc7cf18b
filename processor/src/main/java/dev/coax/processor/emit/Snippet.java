package dev.coax.processor.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A piece of Java, in JavaPoet's notation. Unlike a {@link CodeBlock}, it takes in the text of the pieces that it is made
 * of. JavaPoet then prints a few long parts for each statement rather than dozens, which halves its share of a build.
 */
final class Snippet {
    private final String format;
    private final List<Object> arguments;

    private Snippet(String format, List<Object> arguments) {
        this.format = format;
        this.arguments = arguments;
    }

    static Snippet of(String format, @Nullable Object... arguments) {
        return new Builder().add(format, arguments).build();
    }

    static Snippet join(List<Snippet> snippets, String separator) {
        Builder all = new Builder();
        for (int i = 0; i < snippets.size(); i++) {
            all.add(i == 0 ? "" : separator).add(snippets.get(i));
        }
        return all.build();
    }

    /** The texts as literals, for a list of arguments. */
    static Snippet texts(Collection<String> texts) {
        return texts.stream().map(text -> of("$S", text)).collect(joining(",$W"));
    }

    static Collector<Snippet, ?, Snippet> joining(String separator) {
        return Collectors.collectingAndThen(Collectors.toList(), snippets -> join(snippets, separator));
    }

    boolean isEmpty() {
        return format.isEmpty();
    }

    CodeBlock block() {
        return CodeBlock.of(format, arguments.toArray());
    }

    @Override
    public String toString() {
        return arguments.isEmpty() && format.indexOf('$') < 0 ? format : block().toString();
    }

    /** Puts snippets together. Only types, and text that needs escaping, stay arguments. */
    static final class Builder {
        private final StringBuilder format = new StringBuilder();
        private final List<Object> arguments = new ArrayList<>(0);

        Builder add(Snippet snippet) {
            format.append(snippet.format);
            arguments.addAll(snippet.arguments);
            return this;
        }

        Builder add(String pattern, @Nullable Object... given) {
            int copied = 0;
            int next = 0;
            for (int dollar = pattern.indexOf('$'); dollar >= 0; dollar = pattern.indexOf('$', dollar + 2)) {
                char first = pattern.charAt(dollar + 1);
                boolean isNumbered = first >= '1' && first <= '9';
                char kind = isNumbered ? pattern.charAt(dollar + 2) : first;
                if (kind == 'L' || kind == 'S' || kind == 'T') {
                    format.append(pattern, copied, dollar);
                    put(kind, given[isNumbered ? first - '1' : next++]);
                    copied = dollar + (isNumbered ? 3 : 2);
                }
            }
            format.append(pattern, copied, pattern.length());
            return this;
        }

        private void put(char kind, @Nullable Object argument) {
            if (argument == null) {
                format.append("null");
            } else if (kind == 'L' && argument instanceof Snippet snippet) {
                add(snippet);
            } else if (kind == 'L') {
                format.append(argument.toString().replace("$", "$$"));
            } else if (kind == 'S' && isPlain(argument.toString())) {
                format.append('"').append(argument).append('"');
            } else {
                format.append('$').append(kind);
                arguments.add(argument);
            }
        }

        private static boolean isPlain(String text) {
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '$') {
                    return false;
                }
            }
            return true;
        }

        boolean isEmpty() {
            return format.isEmpty();
        }

        Snippet build() {
            return new Snippet(format.toString(), List.copyOf(arguments));
        }
    }
}
