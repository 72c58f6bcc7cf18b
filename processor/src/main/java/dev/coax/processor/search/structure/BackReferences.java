package dev.coax.processor.search.structure;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Search;
import java.util.Optional;
import java.util.stream.Stream;

/** JPA's two-way links: what a property holds points back at its holder, by the property that {@code mappedBy} names. */
public final class BackReferences {
    private BackReferences() {}

    /** The name of the property that points back. */
    public static Optional<String> named(Property property) {
        return property.marks()
                .foreign("OneToMany")
                .or(() -> property.marks().foreign("OneToOne"))
                .flatMap(relation -> relation.text("mappedBy"));
    }

    /** The hints for a value that goes from one property to another, either of which may be an end of such a link. */
    static Hints hints(Attempt attempt, Property read, Type holder, Property slot) {
        if (read.marks().all().isEmpty() && slot.marks().all().isEmpty()) {
            return Hints.NONE;
        }
        Types types = attempt.types();
        Type held = held(types, slot.type());
        Optional<String> name = named(slot).isEmpty()
                ? named(read)
                : named(slot).filter(back -> canLink(attempt, holder, slot, held, back));
        return name.map(Hints.NONE::withBackReference).orElse(Hints.NONE);
    }

    // With no setter, the holder's own code may make the link, which its getter then shows.
    private static boolean canLink(Attempt attempt, Type holder, Property slot, Type held, String back) {
        return isReachable(attempt.types(), attempt.shapes(), holder, slot)
                && (setter(attempt.search(), attempt.shapes(), holder, slot).isPresent()
                        || attempt.creation(held).slots().stream()
                                .noneMatch(other -> other.name().equals(back)));
    }

    /** Whether a slot is the holder's end of such a link, and what it holds can be read again. */
    public static boolean isReachable(Types types, Shapes shapes, Type holder, Property slot) {
        if (slot.marks().all().isEmpty()
                || named(slot).isEmpty()
                || Wrapper.wraps(slot.type())
                || slot.type().is(Stream.class)) {
            return false;
        }
        Type held = held(types, slot.type());
        return types.isStructured(held)
                && shapes.getter(holder, slot.name())
                        .filter(getter -> getter.member().checked() == Member.Checked.NONE
                                && held(types, Wrapper.read(getter.type()))
                                        .plain()
                                        .equals(held.plain()))
                        .isPresent();
    }

    /** The setter by which the objects that go into a slot of the holder can be pointed back at it. */
    public static Optional<Property> setter(Search search, Shapes shapes, Type holder, Property slot) {
        return held(search.types(), slot.type()) instanceof Type.Declared held
                ? shapes.existing(held).slots().stream()
                        .filter(back -> named(slot).equals(Optional.of(back.name()))
                                && back.member().checked() == Member.Checked.NONE
                                && search.subtyping().isFree(holder, back.type()))
                        .findFirst()
                : Optional.empty();
    }

    /** The type of a collection's elements, a map's values, or a single value. */
    public static Type held(Types types, Type type) {
        return types.container(type)
                .map(container -> container.element().bound())
                .orElse(type);
    }
}
