package dev.coax.http;

import java.net.http.HttpHeaders;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole reply.
 *
 * @param request what it answers, after any redirects
 */
@SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
record Reply(Request request, int status, HttpHeaders headers, byte[] body) {
    static final Set<Integer> GONE = Set.of(404, 410);

    boolean isSuccess() {
        return status / 100 == 2;
    }

    boolean isGone() {
        return GONE.contains(status);
    }

    /** Whether the server broke down over a request that it may have begun on. */
    boolean isServersFault() {
        return status / 100 == 5 && status != 501 && status != 505;
    }

    /** Whether it is a page for people, such as a gateway's form to log in. */
    boolean isHtml() {
        return String.valueOf(header("Content-Type")).toLowerCase(Locale.ROOT).startsWith("text/html")
                && body.length > 0
                && json() == null;
    }

    @Nullable
    String header(String name) {
        return headers.firstValue(name).map(String::strip).orElse(null);
    }

    @Nullable
    Node json() {
        return Node.parse(body);
    }

    Node requireJson() {
        Node json = json();
        if (json == null) {
            throw new ApiException(
                    request.label() + " answered " + status + (isHtml() ? " with HTML" : " with no well-formed JSON"));
        }
        return json;
    }
}
