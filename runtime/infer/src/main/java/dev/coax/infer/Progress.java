package dev.coax.infer;

/**
 * How far an inference has come.
 *
 * @param bytes how many have been read, before gzip is unpacked
 * @param totalBytes how many there are, or -1 if that is not known
 */
public record Progress(long bytes, long totalBytes, long items) {}
