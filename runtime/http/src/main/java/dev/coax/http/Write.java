package dev.coax.http;

import dev.coax.runtime.Outcome;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One record on its way to the server, and what has become of it. */
final class Write {
    /** The stored record's id, for an update or delete; the message's own, if any, for a create. */
    @Nullable
    String id;

    /** The whole message, for placeholders. */
    Map<String, Node> message = Map.of();

    /** What goes into the body. */
    Map<String, Node> sent = Map.of();

    String idempotencyKey = "";

    /** The id that an update gives the record, if it changes that. */
    @Nullable
    String newId;

    /** Whether a create was answered with success, whatever could be made of that answer. */
    boolean isAccepted;

    /** Null until it is settled. */
    @Nullable
    Outcome outcome;
}
