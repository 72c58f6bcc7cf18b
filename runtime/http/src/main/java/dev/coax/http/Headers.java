package dev.coax.http;

import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the headers that go out, and reads the {@code Link} that comes in. */
final class Headers {
    private static final Pattern LINK_PART =
            Pattern.compile("<([^<>]*+)>|;\\s*+([\\w*-]++)\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^;,]*+))");

    private Headers() {}

    /** The value, if a header can carry it. The JDK's own complaint would quote it. */
    static String checked(String name, String value) {
        HttpRequest.newBuilder().header(name, "-");
        if (!value.matches("[ -~]*")) {
            throw new IllegalArgumentException("The value for the header " + name
                    + " holds a line break, or something else that is not ASCII text");
        }
        return value;
    }

    static @Nullable String link(HttpHeaders headers, String relation) {
        String target = null;
        for (Matcher part = LINK_PART.matcher(String.join(",", headers.allValues("Link"))); part.find(); ) {
            if (part.group(1) != null) {
                target = part.group(1);
            } else if (part.group(2).equalsIgnoreCase("rel")) {
                String relations = part.group(3) == null ? part.group(4) : part.group(3);
                if (List.of(relations.toLowerCase(Locale.ROOT).split("\\s+")).contains(relation)) {
                    return target;
                }
            }
        }
        return null;
    }
}
