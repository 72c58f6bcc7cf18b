package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;

/** How an {@link Api} proves who calls. A credential goes only to that API's own server, and into no message. */
public final class Auth {
    static final Auth NONE = new Auth(_ -> new Credential(Place.NOWHERE, "", "", List.of()));

    enum Place {
        NOWHERE,
        HEADER,
        QUERY
    }

    /**
     * What one request carries.
     *
     * @param secrets what no message may show
     */
    record Credential(Place place, String name, String value, List<String> secrets) {
        static Credential header(String name, String value, String... secrets) {
            return new Credential(Place.HEADER, name, Headers.checked(name, value), List.of(secrets));
        }

        static Credential bearer(String token) {
            return header("Authorization", "Bearer " + present(token, "token"), token);
        }
    }

    interface Source {
        /** The credential to send now. Any call that it takes is made with these options. */
        Credential current(Options options);

        /** Forgets a credential that the server has turned down, if another is to be had. */
        default void drop(Credential refused) {}
    }

    private final Source source;

    private Auth(Source source) {
        this.source = source;
    }

    /** A fixed token, as {@code Authorization: Bearer}. */
    public static Auth bearer(String token) {
        return fixed(Credential.bearer(token));
    }

    /** A token that you keep fresh. The supplier is asked before each request, and again after a 401. */
    public static Auth bearer(Supplier<String> token) {
        Objects.requireNonNull(token);
        return new Auth(_ -> Credential.bearer(token.get()));
    }

    /** Basic authentication, in UTF-8. */
    public static Auth basic(String user, String password) {
        if (user.contains(":")) {
            throw new IllegalArgumentException("The user of basic authentication cannot hold a colon");
        }
        String encoded = Base64.getEncoder().encodeToString((user + ':' + password).getBytes(UTF_8));
        // Many APIs take their key as the user, with no password or a dummy.
        String secret = password.length() < 2 ? user : password;
        String longUser = user.length() >= 20 ? user : secret;
        return fixed(Credential.header("Authorization", "Basic " + encoded, encoded, secret, longUser));
    }

    /** An API key in a header. */
    public static Auth header(String name, String key) {
        return fixed(Credential.header(name, present(key, "key"), key));
    }

    /** An API key in a query parameter. */
    public static Auth query(String name, String key) {
        return fixed(new Credential(Place.QUERY, name, present(key, "key"), List.of(key)));
    }

    /**
     * OAuth 2 client credentials, which go to the token server by basic authentication. A token is kept until it is
     * about to expire, or is turned down.
     */
    public static Auth oauth2(String tokenUrl, String clientId, String secret, String... scopes) {
        Auth client = basic(Urls.escape(present(clientId, "client id")), Urls.escape(present(secret, "secret")));
        Map<String, String> form = scopes.length == 0 ? Map.of() : Map.of("scope", String.join(" ", scopes));
        return new Auth(new Tokens(Urls.checked(tokenUrl), client, secret, form));
    }

    /**
     * As {@link #oauth2}, for a token server that takes the client's id and secret in the request's body.
     *
     * @param parameters any others for that body, such as {@code scope} or {@code audience}
     */
    public static Auth oauth2InBody(String tokenUrl, String clientId, String secret, Map<String, String> parameters) {
        Map<String, String> form = new TreeMap<>(Map.copyOf(parameters));
        form.put("client_id", present(clientId, "client id"));
        form.put("client_secret", present(secret, "secret"));
        return new Auth(new Tokens(Urls.checked(tokenUrl), NONE, secret, form));
    }

    Source source() {
        return source;
    }

    private static Auth fixed(Credential credential) {
        return new Auth(_ -> credential);
    }

    private static String present(String text, String what) {
        if (Objects.requireNonNull(text, () -> "The " + what + " is null").isBlank()) {
            throw new IllegalArgumentException("The " + what + " is empty");
        }
        return text;
    }
}
