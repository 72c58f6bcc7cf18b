package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An endpoint that writes several records in one call, and how to tell which result is whose. It is immutable: each
 * option gives a new one.
 */
public final class Batch {
    enum Match {
        ORDER,
        TRACE,
        KEY
    }

    static final class Rules extends Copyable<Rules> {
        final Endpoint endpoint;
        final int size;
        final Match match;
        final String key;
        Map<String, Node> constants = Map.of();
        String results = "";

        @Nullable
        String array;

        @Nullable
        String errors;

        Rules(String request, int size, Match match, String key) {
            this.endpoint = Endpoint.parse("POST", request);
            this.size = Checks.atLeast(1, size, "The size of a batch");
            this.match = match;
            this.key = Objects.requireNonNull(key);
        }
    }

    private final Rules rules;

    private Batch(Rules rules) {
        this.rules = rules;
    }

    /** For an API that promises one result for each record, in the order of the records. */
    public static Batch inOrder(String request, int size) {
        return new Batch(new Rules(request, size, Match.ORDER, ""));
    }

    /** For an API that sends back, with each result, a token that its record had under this key. */
    public static Batch byTrace(String request, int size, String key) {
        return new Batch(new Rules(request, size, Match.TRACE, key));
    }

    /** Matches results by the records' own values under this key. Records with equal values go in separate calls. */
    public static Batch byKey(String request, int size, String key) {
        return new Batch(new Rules(request, size, Match.KEY, key));
    }

    /** Sends the records under this key of an object, in place of a bare array. */
    public Batch in(String key) {
        return with(it -> it.array = Objects.requireNonNull(key));
    }

    /** Adds the members of this JSON object to each record. */
    public Batch adding(String json) {
        Node object = Node.parse(json.getBytes(UTF_8));
        if (object == null || !object.isObject()) {
            throw new IllegalArgumentException("What is added to each record must be a JSON object");
        }
        return with(it -> it.constants = object.members());
    }

    /** The JSON pointer to the results, where the reply is not itself their array. */
    public Batch resultsAt(String pointer) {
        return with(it -> it.results = Checks.pointer(pointer));
    }

    /** The JSON pointer to the failures, where they are apart from the results. */
    public Batch errorsAt(String pointer) {
        return with(it -> it.errors = Checks.pointer(pointer));
    }

    Rules rules() {
        return rules;
    }

    private Batch with(Consumer<Rules> change) {
        return new Batch(rules.with(change));
    }
}
