package dev.coax.benchmarks.json;

import dev.coax.Coerces;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullUnmarked;

/**
 * Beans with typed properties, prose with escapes and accents, nulls, missing keys and keys that the message skips.
 */
@NullUnmarked
public final class Tickets {
    private static final List<String> WORDS = List.of(
            "the printer is offline again please résumé \"urgent\" C:\\temp thanks\n after update".split(" ", -1));

    private final Random random = new Random(2);

    public enum Priority {
        LOW,
        NORMAL,
        HIGH
    }

    public record Comment(long authorId, Instant at, String body) {}

    public record Ticket(
            long id,
            String subject,
            Priority priority,
            Instant createdAt,
            Instant closedAt,
            BigDecimal cost,
            List<String> labels,
            List<Comment> comments) {}

    public static final class CommentJson {
        public long authorId;
        public Instant at;
        public String body;
    }

    @Coerces(to = Ticket.class)
    public static final class TicketJson {
        public long id;
        public String subject;
        public Priority priority;
        public Instant createdAt;
        public Instant closedAt;
        public BigDecimal cost;
        public List<String> labels;
        public List<CommentJson> comments;
    }

    Map<String, Object> next() {
        Map<String, Object> ticket = new LinkedHashMap<>();
        ticket.put("id", random.nextLong(1L << 40));
        ticket.put("url", "https://example.com/tickets/" + random.nextInt(1_000_000));
        ticket.put("subject", prose(5));
        ticket.put("priority", Priority.values()[random.nextInt(3)]);
        ticket.put("createdAt", instant());
        ticket.put("closedAt", random.nextBoolean() ? instant() : null);
        if (random.nextBoolean()) {
            ticket.put("cost", BigDecimal.valueOf(random.nextInt(100_000), 2));
        }
        ticket.put("via", Map.of("channel", "email"));
        ticket.put(
                "labels",
                Stream.generate(() -> prose(1)).limit(random.nextInt(4)).toList());
        ticket.put(
                "comments",
                Stream.generate(this::comment).limit(random.nextInt(4)).toList());
        return ticket;
    }

    private Comment comment() {
        return new Comment(random.nextInt(1_000_000), instant(), prose(5 + random.nextInt(20)));
    }

    private Instant instant() {
        return Instant.ofEpochSecond(1_600_000_000L + random.nextInt(100_000_000));
    }

    private String prose(int words) {
        return random.ints(words, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining(" "));
    }
}
