package dev.coax.spark.encode;

/** One entry of a map in a column. */
public record Entry<K, V>(K key, V value) {}
