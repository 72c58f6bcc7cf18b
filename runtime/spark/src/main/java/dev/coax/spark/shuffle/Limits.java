package dev.coax.spark.shuffle;

import org.apache.spark.sql.SparkSession;

/**
 * The settings of a session.
 *
 * @param mostLevels how many links in a row are followed. Each is a job or several.
 * @param edgesPerTask how small a graph must be for one task to finish it
 */
public record Limits(long mostLevels, long edgesPerTask) {
    private static final String MOST_LEVELS = "spark.coax.mostLevels";

    /** Those of this session. */
    public static Limits of(SparkSession spark) {
        return new Limits(setting(spark, MOST_LEVELS, "100"), setting(spark, "spark.coax.edgesPerTask", "1000000"));
    }

    private static long setting(SparkSession spark, String name, String otherwise) {
        String value = spark.conf().get(name, otherwise);
        if (!value.matches("[0-9]{1,18}")) {
            throw new IllegalArgumentException(name + " must be a whole number that is not negative, not " + value);
        }
        return Long.parseLong(value);
    }

    /** Throws if some work has gone along more links than it may. */
    public void check(int levels, String work) {
        if (levels > mostLevels) {
            throw new IllegalStateException(work + " goes along more than " + mostLevels + " links in a row; "
                    + MOST_LEVELS + " sets that limit");
        }
    }
}
