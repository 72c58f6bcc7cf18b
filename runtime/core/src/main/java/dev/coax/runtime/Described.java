package dev.coax.runtime;

/** Optional for a repository of messages: lets problems use the system's own names. */
public interface Described {
    /** What the system calls these records, such as the name of their table. */
    String name();

    /** What the system calls a property of the message, such as the name of its column. */
    default String nameOf(String property) {
        return property;
    }
}
