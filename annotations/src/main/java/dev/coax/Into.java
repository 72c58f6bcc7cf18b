package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the parameter of a goal that is updated, rather than read.
 *
 * <p>An object with setters is changed in place, and only if the whole update has no problem. For any other, such as a
 * record, the goal returns a changed copy. A property keeps its value if the source has no such property, or leaves it
 * out: by a {@code null} where an {@code Optional} would be, an undefined {@code JsonNullable}, a false {@code hasX()},
 * or a map without that key.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Into {
    /** A {@code null} or an empty {@code Optional} also leaves a property as it is, where it would clear it. */
    boolean skipNulls() default false;
}
