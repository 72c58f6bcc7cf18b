package dev.coax.processor.search.structure;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Search;
import java.util.Optional;
import java.util.stream.Stream;

/** JPA's two-way links: what a property holds points back at its holder, by the property that {@code mappedBy} names. */
public final class BackReferences {
    private BackReferences() {}

    /** The name of the property that points back. */
    static Optional<String> named(Property property) {
        return property.marks()
                .foreign("OneToMany")
                .or(() -> property.marks().foreign("OneToOne"))
                .flatMap(relation -> relation.text("mappedBy"));
    }

    /** The setter by which the objects that go into a slot of the holder can be pointed back at it. */
    public static Optional<Property> setter(Search search, Shapes shapes, Type holder, Property slot) {
        return named(slot)
                .filter(name -> !slot.isArgument()
                        && !Wrapper.wraps(slot.type())
                        && !slot.type().is(Stream.class)
                        && held(search.types(), slot.type()) instanceof Type.Declared)
                .flatMap(name -> shapes.existing((Type.Declared) held(search.types(), slot.type())).slots().stream()
                        .filter(back -> back.name().equals(name)
                                && back.member().checked() == Member.Checked.NONE
                                && search.subtyping().isFree(holder, back.type()))
                        .findFirst());
    }

    /** The type of a collection's elements, or of a single value. */
    public static Type held(Types types, Type type) {
        return types.elementOf(type).orElse(type);
    }
}
