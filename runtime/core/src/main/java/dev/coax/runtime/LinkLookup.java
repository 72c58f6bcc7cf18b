package dev.coax.runtime;

import java.util.List;

/**
 * Optional for a repository of messages: finds them by a link. Without it, a connector reads the whole repository once
 * per pull to fill the collections that come from the other side's link or from a join table.
 */
public interface LinkLookup<T> {
    /**
     * Reads the messages whose link holds one of these ids. Those of one id come in the order of {@code pull()}.
     *
     * @param properties the property that holds the link, or its parts for a composite id
     */
    List<T> pullLinked(List<String> properties, List<String> ids);
}
