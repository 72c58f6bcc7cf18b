package dev.coax.spark.join;

import dev.coax.runtime.connect.PartialPull;
import java.io.Serializable;
import java.util.function.Supplier;

/** Makes a connector's pull anew, on the driver or in a task. */
public interface Pulls<T> extends Supplier<PartialPull<T>>, Serializable {}
