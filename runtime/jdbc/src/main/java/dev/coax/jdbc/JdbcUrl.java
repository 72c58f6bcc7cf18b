package dev.coax.jdbc;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the credentials in a URL out of messages. */
final class JdbcUrl {
    private static final Pattern SECRET =
            Pattern.compile("(?:password|pwd|secret|token|key)\\w*=([^&;]+)|:([^:]+)@", Pattern.CASE_INSENSITIVE);
    private static final Pattern PLAIN = Pattern.compile("[\\w:]+//[\\w.-]+(:\\d+)?(/[\\w./-]*)?");

    private final String url;

    JdbcUrl(String url) {
        this.url = url;
    }

    boolean isSqlite() {
        return url.regionMatches(true, 0, "jdbc:sqlite:", 0, "jdbc:sqlite:".length());
    }

    /** The URL without its options and user. */
    String shown() {
        String base = url.split("[?;]", 2)[0];
        // What stands before an @ may be a password, which may hold any separator itself.
        return url.contains("@") && !isSqlite() ? base.replaceFirst("(?s)^((?:jdbc:)?\\w*).*", "$1:...") : base;
    }

    /** Whether the URL has parts that {@link #shown} leaves out. */
    boolean hasHiddenParts() {
        return !shown().equals(url);
    }

    /** A driver's message, which may quote the URL whole or in part, without the credentials. */
    String redact(String message) {
        String text = message.replace(url, shown());
        Matcher secrets = SECRET.matcher(url);
        while (secrets.find()) {
            text = text.replace(secrets.group(secrets.group(1) != null ? 1 : 2), "***");
        }
        return text;
    }

    /** The driver, server and database, without options or user. */
    String address() {
        String base = url.split("[?;]", 2)[0];
        if (isSqlite() || !url.contains("@") || PLAIN.matcher(base).matches()) {
            return base;
        }
        int at = base.indexOf('@');
        return at >= 0 && at == url.lastIndexOf('@') ? shown() + base.substring(at) : shown();
    }
}
