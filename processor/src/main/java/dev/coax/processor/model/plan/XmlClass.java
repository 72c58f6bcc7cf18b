package dev.coax.processor.model.plan;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one class is bound to XML. */
public sealed interface XmlClass {
    Name name();

    /** The class that it extends, as far as XML knows. */
    default @Nullable Name base() {
        return null;
    }

    /**
     * A class with generated code.
     *
     * @param typeName with an empty local name if the type is anonymous
     * @param maker the constructor or static method that makes one, unless it is abstract
     * @param properties its own, in the order of writing
     * @param callbacks its methods for JAXB's events, inherited ones too
     */
    record Bean(
            Name name,
            XmlPlan.Tag typeName,
            @Nullable Name base,
            @Nullable Member maker,
            List<XmlProperty> properties,
            List<Member> callbacks)
            implements XmlClass {}

    /** A class that jaxb-runtime binds, for a reason such as {@code content is mixed}. */
    record Opaque(Name name, XmlPlan.Tag typeName, @Nullable Name base, String reason) implements XmlClass {}

    /** An enum, with the texts of the constants whose names are not theirs. */
    record Constants(Name name, XmlForm text, Map<String, String> renamed) implements XmlClass {}
}
