package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface {@code X} whose methods each take two {@link Connector} interfaces. One that returns {@code
 * Migration} moves everything from the first to the second, and one that returns {@code Sync} works both ways; both
 * types are in {@code coax-migrate}. Coax writes {@code XImpl}, or fails the build if one side writes a type that the
 * other cannot give.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Migrations {}
