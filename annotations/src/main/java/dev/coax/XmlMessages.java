package dev.coax;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks for the XML bindings of classes with Jakarta XML Binding annotations, which {@code coax-xml} reads and writes.
 * For the annotated type {@code X}, Coax writes {@code XXml}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface XmlMessages {
    /**
     * The messages, each of which gets a constant: {@code INVOICE_TYPE} for {@code InvoiceType}. With none, the annotated
     * class is the message, and its constant is {@code INSTANCE}.
     */
    Class<?>[] value() default {};
}
