package dev.coax.processor.model.query;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Property;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a warehouse keeps of an entity under one path. Planning fills in the fields that are not final. */
public final class Attribute {
    public final Role role;
    public final String path;
    public final List<Property> steps;
    /** The type of its value, boxed and with no {@code Optional}. It is non-null only if every entity must have it. */
    public final Type type;
    /** The type of entity that it leads to. */
    public final @Nullable Name target;
    /** The names of the sources that give it. */
    public final Set<String> sources = new LinkedHashSet<>();

    /** Its index among the entity's values, or among its links. */
    public int index;

    public boolean isSecret;
    public boolean isInTarget;
    public @Nullable Policy policy;

    /** The sorts of attribute. */
    public enum Role {
        /** The entity's number. */
        ID,
        VALUE,
        LINK,
        /** A collection of links, which a type of pairs holds. */
        MANY
    }

    /**
     * How its conflicts are settled.
     *
     * @param ranks of each source, or none
     * @param clock the value whose greatest wins
     * @param function of a message that is the list of values
     */
    public record Policy(
            List<Integer> ranks,
            @Nullable Attribute clock,
            @Nullable Expression function) {}

    public Attribute(Role role, String path, List<Property> steps, Type type, @Nullable Name target) {
        this.role = role;
        this.path = path;
        this.steps = steps;
        this.type = type;
        this.target = target;
        isSecret = steps.stream().anyMatch(Property::isSensitive);
    }

    public boolean isGap() {
        return role != Role.ID && sources.isEmpty();
    }

    public boolean isRequired() {
        return type.nullness() == Nullness.NON_NULL;
    }

    /** The path of the embedded value which may be absent, but needs this where it is there. */
    public Optional<String> neededBy() {
        int at = steps.size();
        while (at > 0 && Formulas.held(steps.get(at - 1).type()).nullness() == Nullness.NON_NULL) {
            at--;
        }
        return at == 0 || at == steps.size() ? Optional.empty() : Optional.of(Property.path(steps.subList(0, at)));
    }

    /** Whether this is the property at that path, or a part of it. */
    public boolean isIn(String holder) {
        return holder.isEmpty() || path.equals(holder) || path.startsWith(holder + ".");
    }

    public Name linked() {
        return Objects.requireNonNull(target);
    }

    @Override
    public String toString() {
        return path;
    }
}
