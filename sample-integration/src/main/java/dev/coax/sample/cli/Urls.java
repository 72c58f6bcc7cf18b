package dev.coax.sample.cli;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Keeps URLs, which may hold passwords, out of the messages that quote arguments. */
final class Urls {
    private static final Pattern START = Pattern.compile("jdbc:|://", Pattern.CASE_INSENSITIVE);

    private Urls() {}

    /** Where the scheme of a URL in the text ends. */
    static Optional<Integer> startIn(String text) {
        return START.matcher(text).results().findFirst().map(MatchResult::end);
    }

    static String hide(List<String> arguments, String message) {
        return arguments.stream()
                .flatMap(argument -> startIn(argument).map(argument::substring).stream())
                .filter(rest -> !rest.isEmpty())
                // One URL may begin another.
                .sorted((a, b) -> b.length() - a.length())
                .reduce(message, (text, rest) -> text.replace(rest, "..."));
    }
}
