package dev.coax.runtime;

/** Records with ids, which can be read and written. */
public interface IdRepository<T> extends Repository<T>, IdReadRepository<T>, IdWriteRepository<T> {}
