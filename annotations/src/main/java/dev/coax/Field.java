package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says where a value comes from and how it converts, where names and types do not.
 *
 * <ul>
 *   <li>On a property, {@link #value} names its counterpart in the other type, for both directions.
 *   <li>On a goal, {@link #target} names a property of the result and {@link #value} a path in the source. Without
 *       {@code target} it speaks of the whole result or, with {@link #ignore}, of one source property.
 *   <li>On a type with {@link Coerces}, {@link #value} names a property that only the counterpart has, to
 *       {@link #ignore} it or give it a {@link #constant}.
 * </ul>
 *
 * <p>An option that is written counts as given, even as empty text. All are checked at build time.
 */
@Documented
@Repeatable(Field.Repeated.class)
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
public @interface Field {
    /** A dotted path. {@code "."} is the whole object, and so asks for conversion by structure. */
    String value() default "";

    /** On a goal: the dotted path of the result's property. */
    String target() default "";

    /** The function that converts the value, as {@code "name"} or {@code "Class.name"}. */
    String via() default "";

    /** With two directions: the function that converts the counterpart to this property. */
    String back() default "";

    /** How text spells the value: a {@code DateTimeFormatter} or {@code DecimalFormat} pattern. */
    String format() default "";

    /** The zone that relates an instant to a local date or time, such as {@code "Europe/Berlin"}. */
    String zone() default "";

    /** What a local time means when {@link #zone} skips or repeats it. */
    ClockChange clockChange() default ClockChange.REJECT;

    /** The text of the value to use when the source has none. */
    String orElse() default "";

    /** The text of the value to use always. */
    String constant() default "";

    /** The property is left out on purpose: it needs no source, and dropping it gives no warning. */
    boolean ignore() default false;

    /** The counterpart type that this annotation is for, where there are several. */
    Class<?> of() default void.class;

    /** A rule for local times that a zone skips or repeats. */
    enum ClockChange {
        /** Such a time is a problem. */
        REJECT,
        /** The earlier of the two instants that it could mean. */
        EARLIER,
        /** The later of the two instants that it could mean. */
        LATER
    }

    /** Holds repeated {@link Field} annotations. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target({
        ElementType.TYPE,
        ElementType.FIELD,
        ElementType.METHOD,
        ElementType.PARAMETER,
        ElementType.RECORD_COMPONENT
    })
    @interface Repeated {
        Field[] value();
    }
}
