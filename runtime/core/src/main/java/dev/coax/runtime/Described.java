package dev.coax.runtime;

/** Optional for a repository of messages: lets problems use the system's own names. */
public interface Described {
    /** What the system calls these records, such as the name of their table. */
    String name();

    /** What the system calls a property of the message, such as the name of its column. */
    default String nameOf(String property) {
        return property;
    }

    /**
     * Where the records are, such as a database and table, or a URL. A journal refuses to serve another place than the
     * one that it was written for. It holds no credential.
     */
    default String location() {
        return name();
    }

    /** Whether the system refuses a record without this property, though the message allows that. */
    default boolean requires(String property) {
        return false;
    }
}
