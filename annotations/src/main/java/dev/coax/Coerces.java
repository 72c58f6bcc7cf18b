package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares conversions, on a type, or one edge that routes may use, on a function.
 *
 * <p>On a type {@code D}, Coax writes {@code DCoercions} with a static {@code toT(D)} for each type in {@link #to} and
 * a {@code fromT(T)} for each in {@link #from}.
 *
 * <p>A function is a one-argument static method or constructor, a no-argument instance method, a record component, or a
 * one-argument method of an {@link Integration}. It is never called with {@code null}. One that returns
 * {@code Optional} or {@code @Nullable} is partial, and one that throws gives a problem.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.RECORD_COMPONENT})
public @interface Coerces {
    /** On a type: the types that it converts to. */
    Class<?>[] to() default {};

    /** On a type: the types that it converts from. */
    Class<?>[] from() default {};

    /** On a type: classes whose functions and goals its conversions may use. */
    Class<?>[] uses() default {};

    /** On a type: an object that is reached twice gives one object. Recursive types always do. */
    boolean preserveIdentity() default false;

    /** On a function between two JDK scalars: it applies to every such value, not only by {@link Field#via}. */
    boolean always() default false;
}
