package dev.coax.processor.model.plan;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Signature;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A conversion that the user asked for: a goal, or one direction of a type's {@code @Coerces}.
 *
 * @param owner the annotated type
 * @param method the name of the method that carries it out
 * @param goal the abstract method, if this is a goal
 * @param fields the goal's {@code @Field} annotations
 */
public record Declaration(
        Name owner,
        String method,
        Type source,
        Type target,
        @Nullable Member goal,
        List<Mark.Field> fields,
        Site site) {

    public boolean isGoal() {
        return goal != null;
    }

    /** What the goal says of the parameter that it updates, if it updates one. */
    public Optional<Mark.Into> into() {
        return goal == null || goal.parameters().size() < 2
                ? Optional.empty()
                : Signature.of(goal).into();
    }

    public boolean isUpdate() {
        return into().isPresent();
    }

    public Declaration withoutFields() {
        return new Declaration(owner, method, source, target, goal, List.of(), site);
    }

    /** The annotations that name a property of the result or ignore one of the source. */
    public List<Mark.Field> propertyFields() {
        return fields.stream()
                .filter(field -> field.has("target") || field.ignore())
                .toList();
    }

    /** Whether no annotation takes the whole result from a path, a constant or a function. */
    public boolean leavesResultToStructure() {
        return resultFields().stream().allMatch(field -> field.isWhole() && !field.has("via"));
    }

    /** The annotations that speak of the whole result. */
    public List<Mark.Field> resultFields() {
        return fields.stream()
                .filter(field -> !field.has("target") && !field.ignore())
                .toList();
    }

    // The rest follows from these.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Declaration that
                        && site.equals(that.site)
                        && method.equals(that.method)
                        && owner.equals(that.owner)
                        && fields.size() == that.fields.size());
    }

    @Override
    public int hashCode() {
        return 31 * site.hashCode() + method.hashCode();
    }

    @Override
    public String toString() {
        return isGoal() ? owner + "." + method : owner.generated("Coercions") + "." + method;
    }
}
