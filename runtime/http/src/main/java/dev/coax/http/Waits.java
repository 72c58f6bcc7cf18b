package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads from a reply whether the caller is over a limit, and how long it is to wait. */
final class Waits {
    /** GitHub's words, and Salesforce's. */
    private static final Pattern LIMIT = Pattern.compile("(?i)rate.?limit|REQUEST_LIMIT_EXCEEDED");

    private static final Pattern SECONDS = Pattern.compile("\\d{1,14}(\\.\\d{1,9})?");

    /** A reset below this counts seconds from now, not from 1970. */
    private static final long EARLIEST_TIME = 1_000_000_000;

    private Waits() {}

    static boolean isRateLimit(Reply reply) {
        return reply.status() == 429
                || (reply.status() == 403
                        && (reply.header("Retry-After") != null
                                || isUsedUp(reply)
                                || LIMIT.matcher(new String(reply.body(), UTF_8))
                                        .find()));
    }

    /**
     * The wait that a failed reply asks for. Times are taken against the server's own clock.
     *
     * @param unnamed for a limit that will not lift soon, and does not say when it will
     */
    static Duration asked(Reply reply, Duration unnamed) {
        Instant now = Objects.requireNonNullElseGet(date(reply.header("Date")), Instant::now);
        Duration after = seconds(reply.header("Retry-After"));
        Instant until = date(reply.header("Retry-After"));
        if (after != null || until != null) {
            return after != null ? after : Duration.between(now, until);
        }
        if (!isRateLimit(reply)) {
            return Duration.ZERO;
        }
        Duration reset = seconds(reply.header("X-RateLimit-Reset"));
        boolean isCounted = reply.header("X-RateLimit-Remaining") != null;
        if (reset != null && (isUsedUp(reply) || !isCounted)) {
            long count = reset.toSeconds();
            return count < EARLIEST_TIME
                    ? reset
                    : Duration.between(now, Instant.ofEpochMilli(count < 1000 * EARLIEST_TIME ? 1000 * count : count));
        }
        return reply.status() == 403 || isCounted ? unnamed : Duration.ZERO;
    }

    static @Nullable Instant date(@Nullable String header) {
        try {
            return header == null ? null : DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from);
        } catch (DateTimeParseException _) {
            return null;
        }
    }

    static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }

    private static boolean isUsedUp(Reply reply) {
        return "0".equals(reply.header("X-RateLimit-Remaining"));
    }

    private static @Nullable Duration seconds(@Nullable String header) {
        return header != null && SECONDS.matcher(header).matches()
                ? Duration.ofMillis(new BigDecimal(header)
                        .movePointRight(3)
                        .setScale(0, RoundingMode.UP)
                        .longValueExact())
                : null;
    }
}
