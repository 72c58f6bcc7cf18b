package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a message {@code M} as a row of a table, a query or a CSV file. Coax writes {@code MBinding}, which
 * {@code coax-jdbc} and {@code coax-csv} use to read and write it. Properties match columns by name, ignoring case and
 * underscores, and {@link Identifier} marks the key.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Row {
    /** The table's name. A row of a query or a file needs none, and is then writable only if every property is. */
    String table() default "";

    /** Classes with functions between column values and the types of the properties. */
    Class<?>[] uses() default {};

    /** Names the column of a property whose own name does not match it. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
    @interface Column {
        String value();
    }
}
