package dev.coax.csv;

/** The order of the parts of a date that does not start with a four-digit year. */
public enum DateOrder {
    /** 03/04/2020 is in April. */
    DAY_FIRST,
    /** 03/04/2020 is in March. */
    MONTH_FIRST,
    /** 20/03/04 is in March of a year that ends in 20. */
    YEAR_FIRST
}
