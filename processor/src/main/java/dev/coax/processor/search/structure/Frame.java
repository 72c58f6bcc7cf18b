package dev.coax.processor.search.structure;

import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import java.util.List;

/**
 * Where an object that is being built looks for its values.
 *
 * @param base the path from the source to the object that has them
 * @param type the type of that object
 * @param prefix what their names start with: {@code customer}, for {@code customerName}
 * @param slots the path from the pair's target to the object that is being built
 * @param insideCopy whether an update is copying the object that holds it
 */
record Frame(List<Property> base, Type type, String prefix, List<Property> slots, boolean insideCopy) {
    Frame into(Property slot, List<Property> newBase, Type newType, String newPrefix) {
        return new Frame(newBase, newType, newPrefix, Paths.join(slots, List.of(slot)), insideCopy);
    }

    Frame copying(boolean copies) {
        return new Frame(base, type, prefix, slots, copies);
    }

    /** Reports what is wrong with one property of the object, which then has no value. */
    Value fail(Attempt attempt, Property slot, Failure failure) {
        attempt.report(failure.about(Paths.join(slots, List.of(slot))));
        return Value.None.MISSING;
    }

    String wanted(String name) {
        return prefix.isEmpty() ? name : prefix + Spelling.capitalize(name);
    }

    List<Property> pathTo(Property property) {
        return Paths.join(base, List.of(property));
    }
}
