package dev.coax.http;

import dev.coax.http.Auth.Credential;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gets and keeps the access token of OAuth 2 client credentials. */
final class Tokens implements Auth.Source {
    private static final Duration MARGIN = Duration.ofSeconds(30);

    private final URI url;
    private final Auth client;
    private final String secret;
    private final List<String> scopes;
    private @Nullable Credential token;
    private Instant renewAt = Instant.MIN;

    Tokens(URI url, Auth client, String secret, List<String> scopes) {
        this.url = url;
        this.client = client;
        this.secret = secret;
        this.scopes = scopes;
    }

    @Override
    public synchronized Credential current(Options options) {
        if (token == null || !Instant.now().isBefore(renewAt)) {
            token = fetch(options);
        }
        return token;
    }

    @Override
    public synchronized boolean renew(Credential refused) {
        if (refused.equals(token)) {
            token = null;
        }
        return true;
    }

    private Credential fetch(Options options) {
        options.redaction.keep(secret);
        Map<String, Node> form = new LinkedHashMap<>(Map.of("grant_type", Node.of("client_credentials")));
        if (!scopes.isEmpty()) {
            form.put("scope", Node.of(String.join(" ", scopes)));
        }
        Request request = new Request("The token request to " + url, "POST", url, Node.of(form), true, Map.of());
        Instant asked = Instant.now();
        // The API's own headers may hold a credential, and its limits are not the token server's.
        Options own = options.with(copy -> {
            copy.auth = client;
            copy.headers = Map.of();
            copy.throttle = new Throttle();
        });
        Node reply = new Client(own, true).read(request).requireJson();
        String value = reply.text("/access_token");
        if (value == null || !value.matches("[!-~]+")) {
            throw new ApiException(request.label() + " gave no usable access_token");
        }
        String seconds = String.valueOf(reply.text("/expires_in"));
        if (seconds.matches("\\d{1,12}")) {
            Duration life = Duration.ofSeconds(Long.parseLong(seconds));
            renewAt = asked.plus(life).minus(Waits.shorter(MARGIN, life.dividedBy(2)));
        } else {
            renewAt = Instant.MAX;
        }
        return Credential.bearer(value);
    }
}
