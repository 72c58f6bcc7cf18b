package dev.coax.spark;

import org.apache.spark.sql.Dataset;

/**
 * What came through, and the records that did not. Every record of the input is in one of the two, so look at both.
 *
 * @param values a data set, an RDD or a warehouse
 */
public record Sifted<V>(V values, Dataset<Reject> rejects) {}
