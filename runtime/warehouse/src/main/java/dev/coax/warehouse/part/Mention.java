package dev.coax.warehouse.part;

import java.io.Serializable;

/**
 * An id of a system, as a record's own or in one of its links.
 *
 * @param key equal for the same id of the same kind in the same system
 * @param link the index of the link, or {@link #OWN}
 */
public record Mention(String key, long record, int link, String system, boolean isSecret) implements Serializable {
    /** Stands for a record's own id. */
    public static final int OWN = -1;
}
