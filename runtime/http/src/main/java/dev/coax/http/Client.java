package dev.coax.http;

import dev.coax.http.Call.Repeat;
import dev.coax.http.Call.Result;
import dev.coax.runtime.Outcome;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes calls for one type of message, and says what a failed one means.
 *
 * @param isDiscreet whether a server's words could hold a sensitive value
 */
record Client(Options options, boolean isDiscreet) {
    /** No other record would fare better. */
    private static final Set<Integer> GENERAL = Set.of(401, 405, 406, 407, 408, 415, 421, 425, 426, 428, 431);

    Result send(Request request, Repeat repeat) {
        return new Call(options, request, repeat).make();
    }

    /** The successful reply to a request that changes nothing. */
    Reply read(Request request) {
        Result result = send(request, Repeat.READ);
        Reply reply = result.reply();
        if (reply == null || !reply.isSuccess()) {
            throw failure(result);
        }
        return reply;
    }

    /** Likewise, or {@code null} if it has one of these statuses. */
    @Nullable
    Reply readUnless(Request request, Set<Integer> statuses) {
        try {
            return read(request);
        } catch (ApiException e) {
            if (statuses.contains(e.status())) {
                return null;
            }
            throw e;
        }
    }

    /**
     * What became of a write, or {@code null} if it succeeded.
     *
     * @param isOwnPath whether the URL is of this record alone, so that others may be found or allowed where it is not
     */
    @Nullable
    Outcome unless(Result result, boolean isOwnPath) {
        Reply reply = result.reply();
        if (reply != null && reply.isSuccess()) {
            return reply.isHtml()
                    ? new Outcome.InDoubt(result.request().label() + " answered " + reply.status() + " with HTML")
                    : null;
        }
        ApiException failure = failure(result);
        String words = String.valueOf(failure.getMessage());
        boolean isOwn = reply != null
                && reply.status() / 100 == 4
                && !GENERAL.contains(reply.status())
                && !Waits.isRateLimit(reply)
                && (isOwnPath || !(reply.isGone() || reply.status() == 403));
        if (reply != null && isOwn) {
            // The key was used before, perhaps by another run, and that write may stand.
            boolean isKeyInUse = result.repeat() == Repeat.KEYED
                    && new String(reply.body(), StandardCharsets.UTF_8)
                            .toLowerCase(Locale.ROOT)
                            .contains("idempoten");
            // A later refusal does not undo an earlier try: it may be because of it.
            return isKeyInUse || result.inDoubt() ? new Outcome.InDoubt(words) : new Outcome.Refused(words);
        }
        return result.inDoubt() ? new Outcome.InDoubt(words) : new Outcome.Stopped(failure);
    }

    /** What may be shown of an error, to follow a sentence. */
    String words(byte[] error, Request request, boolean onlyCodes) {
        String words = isDiscreet || onlyCodes
                ? options.redaction.codes(error, request)
                : options.redaction.quote(error, request);
        return words.isEmpty() ? "" : ": " + words;
    }

    private ApiException failure(Result result) {
        String label = result.request().label();
        Reply reply = result.reply();
        if (reply == null) {
            return new ApiException(label + ' ' + result.remark());
        }
        int status = reply.status();
        String meaning = Waits.isRateLimit(reply) ? " (rate limit)" : status == 401 ? " (not authenticated)" : "";
        return new ApiException(
                (label + " answered " + status + meaning + ' ' + result.remark().strip()).strip()
                        + (reply.isHtml() ? "" : words(reply.body(), result.request(), status == 401)),
                status);
    }
}
