package dev.coax.processor.model.plan;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.Stack;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One property of a class that is bound to XML.
 *
 * @param getter its field or getter, unless it can only be set
 * @param setter its field or setter, unless it can only be got
 * @param item the type of its items, if it is a collection or an array
 * @param options its one name, or the elements that it chooses from
 */
public record XmlProperty(
        String name,
        Kind kind,
        Type type,
        @Nullable Type item,
        @Nullable Member getter,
        @Nullable Member setter,
        List<Option> options,
        @Nullable Wrapper wrapper,
        boolean isId,
        boolean isSensitive) {

    /** Where its value stands. */
    public enum Kind {
        ELEMENT,
        ATTRIBUTE,
        VALUE
    }

    /** A name, and the form of what it holds. */
    public record Option(
            XmlPlan.Tag tag,
            XmlForm form,
            boolean isNillable,
            @Nullable String defaultText) {}

    /** An element around those of the items. */
    public record Wrapper(XmlPlan.Tag tag, boolean isNillable) {}

    /** The class of the JDK that is made for a collection of the type. */
    public static Optional<Name> collectionFor(Types types, Type type) {
        return Stream.of(ArrayList.class, LinkedList.class, LinkedHashSet.class, TreeSet.class, Stack.class)
                .map(Name::of)
                .filter(made -> types.lineage(made).stream().anyMatch(type::is))
                .findFirst();
    }

    /** Whether all its items are in one text. */
    public boolean isList() {
        return item != null && options.getFirst().form() instanceof XmlForm.Listed;
    }

    public boolean isLink() {
        return options.getFirst().form().innermost() instanceof XmlForm.Reference;
    }

    /** Its name in the XML, as a path shows it. */
    public String label() {
        String own = options.getFirst().tag().local();
        return switch (kind) {
            case ELEMENT -> wrapper == null ? own : wrapper.tag().local() + "." + own;
            case ATTRIBUTE -> "@" + own;
            case VALUE -> name;
        };
    }
}
