package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes each abstract method of an interface or abstract class {@code X} a goal: a conversion from its parameters to its
 * result, or {@link Into} one of them. Coax writes {@code XImpl}. The type's own {@link Coerces} methods are edges.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Integration {
    /** Classes whose functions and goals the routes may use, and subtypes that they may cast to. */
    Class<?>[] uses() default {};

    /** An object that is reached twice gives one object. Recursive types always do. */
    boolean preserveIdentity() default false;

    /** The container that makes {@code XImpl}, and hands it the instances of {@link #uses} that it needs. */
    Component component() default Component.NONE;

    /** The containers that Coax can annotate a class for. */
    enum Component {
        /** You call the constructor yourself. */
        NONE,
        /** A Spring {@code @Component}. */
        SPRING,
        /** A {@code @Named @Singleton} of Jakarta Inject, for CDI, Guice, Dagger and their like. */
        JAKARTA
    }
}
