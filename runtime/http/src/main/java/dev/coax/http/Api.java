package dev.coax.http;

import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import tools.jackson.databind.json.JsonMapper;

/**
 * A REST API: where it is, and how it wants to be called.
 *
 * {@snippet :
 * Api shop = Api.at("https://shop.example.com/v2").auth(Auth.bearer(token)).paging(Paging.link());
 * IdRepository<CustomerDto> customers = shop.resource("/customers", CustomerDto.class);
 * }
 *
 * <p>It is immutable and thread-safe: each option gives a new one, which shares this one's connections and limits.
 */
public final class Api {
    private final Options options;

    private Api(Options options) {
        this.options = options;
    }

    /** The API whose paths are under this URL. No request goes to another scheme, host or port. */
    public static Api at(String url) {
        return new Api(new Options(URI.create(Urls.checked(url).toASCIIString().replaceFirst("/+$", ""))));
    }

    /** Text as one segment of a path, or one value in a query. */
    public static String escape(String text) {
        if (text.equals(".") || text.equals("..")) {
            throw new IllegalArgumentException("A path cannot have \"" + text + "\" as a name");
        }
        return Urls.escape(text);
    }

    /** The records at a path, such as {@code /customers}, with the usual endpoints. */
    public <T> Resource<T> resource(String path, Class<T> message) {
        return Resource.of(new Routes(options, path), message);
    }

    /** Sends a credential with each request. */
    public Api auth(Auth auth) {
        return with(it -> it.auth = Objects.requireNonNull(auth));
    }

    /** Sends a header with each request. If its name suggests a credential, its value is kept out of messages. */
    public Api header(String name, String value) {
        if (name.matches("(?i).*(auth|key|token|secret|cookie|password|session|signature).*")) {
            options.redaction.keep(Headers.checked(name, value));
        }
        return with(it -> it.headers = Checks.plus(it.headers, name, Headers.checked(name, value)));
    }

    /** How lists are paged, unless a resource says otherwise. */
    public Api paging(Paging paging) {
        return with(it -> it.paging = Objects.requireNonNull(paging));
    }

    /** How long one exchange may take, to the last byte of the reply, in place of 30 seconds. */
    public Api timeout(Duration time) {
        return with(it -> it.timeout = Checks.positive(time, "The time-out"));
    }

    /** How often a call is tried again, where that is safe, in place of 5 times. */
    public Api retries(int count) {
        return with(it -> it.retries = Checks.atLeast(0, count, "The number of retries"));
    }

    /** The delay before the first retry, and the limit up to which it doubles, in place of 0.5 and 60 seconds. */
    public Api backoff(Duration first, Duration longest) {
        if (Checks.positive(first, "The first delay").compareTo(Checks.positive(longest, "The longest delay")) > 0) {
            throw new IllegalArgumentException("The first delay cannot be more than the longest");
        }
        return with(it -> {
            it.firstDelay = first;
            it.longestDelay = longest;
        });
    }

    /** The longest wait that the server may ask for, in place of 65 minutes. A call that would wait longer fails. */
    public Api maxWait(Duration time) {
        return with(it -> it.maxWait = Checks.positive(time, "The longest wait"));
    }

    /** Makes at most this many calls in a period, evenly spread. */
    public Api rateLimit(int calls, Duration period) {
        Duration interval =
                Checks.positive(period, "The period").dividedBy(Checks.atLeast(1, calls, "The number of calls"));
        return with(it -> it.throttle = it.throttle.spacedBy(interval));
    }

    /** Lets this many calls be in flight, in place of one. Writes may then land in any order. */
    public Api concurrency(int calls) {
        return with(it -> {
            it.concurrency = Checks.atLeast(1, calls, "The concurrency");
            it.throttle = it.throttle.admitting(calls);
        });
    }

    /**
     * Sends a key with each create, so that one whose reply is lost can be sent again. Declare this only if the API
     * promises it: one that ignores the header would make the record twice.
     */
    public Api idempotencyKeys(String header, Duration keptFor) {
        Headers.checked(header, "");
        return with(it -> {
            it.keyHeader = header;
            it.keysKeptFor = Checks.positive(keptFor, "The time for which keys are kept");
        });
    }

    /** Writes records as forms, with brackets for what is nested, in place of JSON. */
    public Api formEncoded() {
        return with(it -> it.writesForms = true);
    }

    /** How long a change may take to show in a list of changes, in place of 5 minutes. */
    public Api overlap(Duration time) {
        return with(it -> it.overlap = time.isZero() ? time : Checks.positive(time, "The overlap"));
    }

    /** Lets a reply have this many bytes, in place of 64 MiB. */
    public Api maxReplyBytes(int count) {
        return with(it -> it.maxReplyBytes = Checks.atLeast(1, count, "The size of a reply"));
    }

    /** Changes Jackson's set-up after Coax has made it strict, as {@link dev.coax.json.Json#configure} does. */
    public Api json(Consumer<JsonMapper.Builder> changes) {
        Objects.requireNonNull(changes);
        return with(it -> it.json = it.json == null ? changes : it.json.andThen(changes));
    }

    /** Changes the HTTP client, as for a proxy or certificates. Coax still follows redirects itself. */
    public Api client(Consumer<HttpClient.Builder> changes) {
        return with(it -> {
            it.client = it.client.andThen(changes);
            it.transport = new Transport(it.client);
        });
    }

    @Override
    public String toString() {
        return options.base.toString();
    }

    private Api with(Consumer<Options> change) {
        return new Api(options.with(change));
    }
}
