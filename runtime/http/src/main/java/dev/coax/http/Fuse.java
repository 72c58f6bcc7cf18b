package dev.coax.http;

import dev.coax.http.Call.Repeat;
import dev.coax.runtime.Outcome;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stops the writing when one call after another ends in doubt, or an outage would leave every record in doubt. */
final class Fuse {
    private static final int MOST_IN_A_ROW = 3;

    private final Wire<?> wire;
    private int inDoubt;
    private int unexplained;
    private String reason = "";

    Fuse(Wire<?> wire) {
        this.wire = wire;
    }

    /** Takes note of how the records of one call ended. */
    synchronized void note(List<Write> call) {
        if (call.stream().anyMatch(write -> write.outcome instanceof Outcome.Done)) {
            inDoubt = 0;
            unexplained = 0;
        } else if (call.getLast().outcome instanceof Outcome.InDoubt doubt) {
            inDoubt++;
            unexplained = call.getLast().isAccepted ? unexplained + 1 : 0;
            reason = doubt.reason();
        }
    }

    /** Why no further call should be made, if so. A server that still answers a read fails only for some records. */
    synchronized Outcome.@Nullable Stopped blown() {
        if (unexplained >= MOST_IN_A_ROW) {
            unexplained = 0;
            return stopped("");
        }
        if (inDoubt >= MOST_IN_A_ROW) {
            if (isDown()) {
                return stopped(", and a read fails too");
            }
            inDoubt = 0;
        }
        return null;
    }

    private Outcome.Stopped stopped(String more) {
        return new Outcome.Stopped(new ApiException(
                "The writing was stopped: " + MOST_IN_A_ROW + " calls in a row ended in doubt" + more + ". " + reason));
    }

    private boolean isDown() {
        Routes routes = wire.routes;
        Endpoint list = routes.list.placeholders().isEmpty() ? routes.list : Endpoint.parse("GET", "/");
        Paging paging = routes.paging == null ? Paging.none() : routes.paging;
        Request read = new Pages(wire.client, new Pages.Query(list, paging.rules(), Map.of(), List.of()), wire::idOf)
                .upcoming();
        Reply reply = wire.client.send(read, Repeat.READ).reply();
        return reply == null || reply.isServersFault();
    }
}
