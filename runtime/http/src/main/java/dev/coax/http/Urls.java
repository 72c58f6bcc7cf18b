package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds and compares URLs. No failure quotes one, since it may hold a credential. */
final class Urls {
    private static final Pattern ILLEGAL = Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})");
    private static final Pattern AUTHORITY = Pattern.compile("^(?:[A-Za-z][\\w+.-]*:)?//[^/?]*");

    private Urls() {}

    /** An absolute URL for HTTP, with no credential in it. */
    static URI checked(String url) {
        URI uri = parse(url);
        if (uri == null
                || uri.getHost() == null
                || !String.valueOf(uri.getScheme()).matches("(?i)https?")) {
            throw new IllegalArgumentException("The URL must be well formed, and start with https:// or http://");
        }
        if (uri.getRawUserInfo() != null || uri.getRawQuery() != null || uri.getRawFragment() != null) {
            throw new IllegalArgumentException("The URL must have no user, query or fragment: see Auth");
        }
        return uri;
    }

    static String escape(String text) {
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw Unsendable.because("Half a surrogate pair cannot be put into a URL or form");
        }
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
    }

    /** Escapes only what cannot stand in a URL, such as the spaces of a query that was written by hand. */
    static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll(found -> escape(found.group()));
    }

    /** The URL with this value, and no other, for the parameter. */
    static URI with(URI url, String name, String value) {
        String start = escape(name) + '=';
        String query = Stream.concat(
                        Stream.ofNullable(url.getRawQuery())
                                .flatMap(all -> Stream.of(all.split("&", -1)))
                                .filter(pair -> !pair.startsWith(start) && !pair.startsWith(name + '=')),
                        Stream.of(start + escape(value)))
                .collect(Collectors.joining("&"));
        return URI.create(withoutQuery(url) + '?' + query);
    }

    /**
     * Where a redirect or next link leads.
     *
     * @throws ApiException if that is another server, which must get no credential and no record
     */
    static URI follow(URI from, String reference, String subject) {
        String whole = reference.strip().replaceFirst("(?s)#.*", "");
        Matcher authority = AUTHORITY.matcher(whole);
        int path = authority.find() ? authority.end() : 0;
        String text = whole.substring(0, path) + legal(whole.substring(path));
        // URI.resolve would drop the last segment of the path before a bare query.
        URI parsed = parse(text.startsWith("?") ? withoutQuery(from) + text : text);
        if (parsed == null) {
            throw new ApiException(subject + " is not a URL");
        }
        URI to = from.resolve(parsed);
        if (port(from) == 443 && to.getPort() < 0 && "http".equals(to.getScheme())) {
            // A server behind a proxy often does not know that it is reached by HTTPS.
            to = URI.create("https" + to.toString().substring("http".length()));
        }
        boolean isSame = from.getScheme().equalsIgnoreCase(to.getScheme())
                && from.getHost().equalsIgnoreCase(to.getHost())
                && port(from) == port(to)
                && to.getRawUserInfo() == null;
        if (!isSame) {
            throw new ApiException(subject + " leads away from " + from.getScheme() + "://" + from.getRawAuthority()
                    + ", to another scheme, host or port, and was not followed");
        }
        return to;
    }

    private static String withoutQuery(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority() + Objects.toString(url.getRawPath(), "");
    }

    private static int port(URI url) {
        return url.getPort() >= 0 ? url.getPort() : "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
    }

    private static @Nullable URI parse(String url) {
        try {
            return new URI(url);
        } catch (URISyntaxException _) {
            return null;
        }
    }
}
