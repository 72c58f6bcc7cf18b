package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.http.Auth.Credential;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.failsafe.RetryPolicyBuilder;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One request, through its redirects and retries. It remembers whether any try may have been carried out unseen. */
final class Call {
    private static final System.Logger LOG = System.getLogger("dev.coax.http");
    private static final Duration WORTH_LOGGING = Duration.ofSeconds(10);
    private static final int MOST_REDIRECTS = 5;

    /** The server says that it did not take the request, but might later. */
    private static final Set<Integer> TOO_EARLY = Set.of(408, 425);

    /** Whether a request may be sent again when the first may have been carried out. */
    enum Repeat {
        /** It changes nothing. */
        READ,
        /** It has the same effect twice as once. */
        HARMLESS,
        /** The server knows it again by its idempotency key. */
        KEYED,
        NEVER
    }

    /**
     * How a call ended.
     *
     * @param reply the last, if the last try had one
     * @param remark what went wrong apart from the reply's status, worded to follow it; or nothing
     * @param inDoubt whether a try that did not succeed may have been carried out
     */
    record Result(Request request, Repeat repeat, @Nullable Reply reply, String remark, boolean inDoubt) {}

    private final Options options;
    private final Request request;
    private final Repeat repeat;
    private final byte[] body;
    private @Nullable Reply reply;
    private String remark = "";
    private boolean inDoubt;
    private int tries;

    Call(Options options, Request request, Repeat repeat) {
        this.options = options;
        this.request = request;
        this.repeat = repeat;
        Node json = request.body();
        body = json == null ? new byte[0] : request.isForm() ? Form.of(json).getBytes(UTF_8) : json.bytes();
    }

    Result make() {
        RetryPolicyBuilder<Boolean> policy = RetryPolicy.<Boolean>builder()
                .handleIf((again, _) -> Boolean.TRUE.equals(again))
                .withMaxRetries(options.retries)
                .withJitter(0.25);
        if (options.firstDelay.equals(options.longestDelay)) {
            policy.withDelay(options.firstDelay);
        } else {
            policy.withBackoff(options.firstDelay, options.longestDelay);
        }
        try {
            Failsafe.with(policy.build()).get(this::tryOnce);
        } catch (FailsafeException e) {
            if (!(e.getCause() instanceof InterruptedException)) {
                throw e;
            }
            Thread.currentThread().interrupt();
            reply = null;
            remark = "was interrupted";
        }
        return new Result(request, repeat, reply, remark + (tries > 1 ? " after " + tries + " tries" : ""), inDoubt);
    }

    /** Returns whether to try again. */
    private boolean tryOnce() throws InterruptedException {
        tries++;
        reply = null;
        remark = "";
        try {
            // A token would not outlast a long wait.
            options.throttle.rest();
            Credential credential = credential();
            Reply got = follow(credential);
            if (got.status() == 401) {
                options.auth.source().drop(credential);
                Credential fresh = credential();
                got = fresh.equals(credential) ? got : follow(fresh);
            }
            reply = got;
            return !got.isSuccess() && mayPass(got) && remark.isEmpty() && mayRepeat();
        } catch (Transport.Lost lost) {
            remark = String.valueOf(lost.getMessage());
            inDoubt |= lost.mayHaveArrived;
            return lost.mayPass && mayRepeat();
        } catch (ApiException e) {
            remark = "failed: " + e.getMessage();
            return false;
        }
    }

    private Credential credential() {
        try {
            Credential credential = options.auth.source().current(options);
            credential.secrets().forEach(options.redaction::add);
            return credential;
        } catch (ApiException e) {
            throw e;
        } catch (RuntimeException e) {
            // The words of a user's supplier could hold the credential that it uses.
            throw new ApiException("The token's supplier threw " + e.getClass().getName());
        }
    }

    private boolean mayRepeat() {
        return repeat != Repeat.NEVER || !inDoubt;
    }

    private boolean mayPass(Reply failed) {
        int status = failed.status();
        boolean isServers = failed.isServersFault();
        // The first request with this key is still at work.
        boolean isBusy = repeat == Repeat.KEYED && status == 409;
        inDoubt |= isServers || status == 302 || status == 303;
        String advice = failed.header("Stripe-Should-Retry");
        return advice != null
                ? advice.equals("true")
                : isServers || isBusy || TOO_EARLY.contains(status) || Waits.isRateLimit(failed);
    }

    private Reply follow(Credential credential) throws Transport.Lost, InterruptedException {
        Request next = request;
        for (int hops = 0; hops <= MOST_REDIRECTS; hops++) {
            Reply got = exchange(next, credential);
            String location = got.header("Location");
            // To a write, 302 and 303 may mean that it was done, and that its result is elsewhere.
            boolean isMoved = switch (got.status()) {
                case 301, 307, 308 -> true;
                case 302, 303 -> next.method().equals("GET");
                default -> false;
            };
            if (!isMoved || location == null) {
                return got;
            }
            next = next.at(Urls.follow(next.url(), location, "Its redirect"));
        }
        throw new ApiException("It was redirected more than " + MOST_REDIRECTS + " times");
    }

    private Reply exchange(Request next, Credential credential) throws Transport.Lost, InterruptedException {
        URI url = credential.place() == Auth.Place.QUERY
                ? Urls.with(next.url(), credential.name(), credential.value())
                : next.url();
        HttpRequest.Builder builder = HttpRequest.newBuilder(url).header("Accept", "application/json");
        if (next.body() != null) {
            builder.header("Content-Type", next.isForm() ? "application/x-www-form-urlencoded" : "application/json");
        }
        options.headers.forEach(builder::setHeader);
        next.headers().forEach(builder::setHeader);
        if (credential.place() == Auth.Place.HEADER) {
            builder.setHeader(credential.name(), credential.value());
        }
        options.throttle.enter();
        try {
            HttpResponse<byte[]> response = options.transport.exchange(builder, next.method(), body, options);
            Reply got = new Reply(next, response.statusCode(), response.headers(), response.body());
            if (got.status() >= 400) {
                obey(Waits.asked(got, Waits.shorter(options.longestDelay, options.maxWait)));
            }
            return got;
        } finally {
            options.throttle.leave();
        }
    }

    private void obey(Duration wait) {
        if (wait.compareTo(options.maxWait) > 0) {
            remark = "and asked for a wait of " + wait.toSeconds() + " s (see maxWait)";
        } else if (wait.isPositive()) {
            options.throttle.hold(wait);
            if (wait.compareTo(WORTH_LOGGING) >= 0) {
                LOG.log(
                        System.Logger.Level.INFO,
                        () -> options.base + " asks for a wait of " + wait.toSeconds() + " s");
            }
        }
    }
}
