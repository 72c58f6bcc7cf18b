package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface {@code X} whose methods return repositories of ontology types. Coax writes {@code XImpl}, which
 * builds them over repositories of messages: a pull follows links, and a push writes linked objects first.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Connector {
    /** The system's message types. The constructor takes one repository for each, in this order. */
    Class<?>[] messages();

    /** Classes with functions or goals that convert these messages or their ids. */
    Class<?>[] uses() default {};
}
