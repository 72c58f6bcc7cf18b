package dev.coax.runtime;

/** The records of one type in a system that can be read and written. */
public interface Repository<T> extends ReadRepository<T>, WriteRepository<T> {}
