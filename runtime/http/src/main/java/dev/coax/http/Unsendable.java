package dev.coax.http;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.util.List;

/** Problems with a value that no request can carry. They never show the value. */
final class Unsendable {
    private Unsendable() {}

    static CoercionException because(String sentence) {
        return at("", sentence);
    }

    static CoercionException at(String path, String reason) {
        return new CoercionException(List.of(new Problem(path, null, reason)));
    }
}
