package dev.coax.sample.gitea;

import dev.coax.sample.tracker.Post;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gitea has no field for a post's origin or first author, so they go under its text. That also gives issues and
 * comments the natural key that they lack. A key needs a property to itself, so the forms hold it once more, unsent.
 */
final class Footer {
    private static final Pattern BODY =
            Pattern.compile("(?s)(?<text>.*)\n\r?\n---\r?\nFirst posted(?: by (?<author>\\S+))? at (?<origin>\\S+)");

    private Footer() {}

    static String body(Post post) {
        String by = post.author() == null ? "" : " by " + post.author();
        return post.origin() == null
                ? post.text()
                : post.text() + "\n\n---\nFirst posted" + by + " at " + post.origin();
    }

    static String text(String body) {
        return part(body, "text").orElse(body);
    }

    static Optional<String> author(String body) {
        return part(body, "author");
    }

    static Optional<String> origin(String body) {
        return part(body, "origin");
    }

    private static Optional<String> part(String body, String name) {
        return Optional.of(BODY.matcher(body)).filter(Matcher::matches).map(parts -> parts.group(name));
    }
}
