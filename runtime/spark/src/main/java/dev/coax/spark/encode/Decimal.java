package dev.coax.spark.encode;

import java.math.BigDecimal;

/** A decimal in a column. Spark's own type has one scale for all rows, so each row's is kept beside it. */
public record Decimal(BigDecimal value, int scale) {}
