package dev.coax.spark.link;

import dev.coax.warehouse.engine.Parts;
import java.io.Serializable;
import java.util.function.Supplier;

/** Makes a warehouse's parts anew, on the driver or in a task. */
public interface Warehouses extends Supplier<Parts>, Serializable {}
