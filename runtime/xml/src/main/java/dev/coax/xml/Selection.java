package dev.coax.xml;

import dev.coax.xml.stax.Cursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a stream reads of a document.
 *
 * @param allowsNone whether a document with only other elements is empty
 * @param targets the other elements that are read, for the messages' references to lead to
 */
record Selection(Route route, boolean allowsNone, List<XmlBinding<?>> targets) {
    @Nullable
    XmlBinding<?> targetAt(Cursor cursor) {
        return targets.stream()
                .filter(target -> target.isAt(cursor))
                .findFirst()
                .orElse(null);
    }

    boolean targetsHoldSecrets() {
        return targets.stream().anyMatch(target -> target.model.holdsSecrets());
    }
}
