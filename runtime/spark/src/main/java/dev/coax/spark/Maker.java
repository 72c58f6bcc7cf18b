package dev.coax.spark;

import java.io.Serializable;
import java.util.function.Supplier;

/** Calls a generated constructor, on the driver and again in each task. All that it captures must be serializable. */
@FunctionalInterface
public interface Maker<T> extends Supplier<T>, Serializable {}
