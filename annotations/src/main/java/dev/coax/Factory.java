package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method or constructor that makes a target in place of the one that Coax would choose. It stands in the target
 * itself, an {@link Integration} or a {@code uses} class.
 *
 * <p>Each parameter gets the source's property of its name, or else the source itself, or a {@link Context}. Setters
 * then fill the rest.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Factory {}
