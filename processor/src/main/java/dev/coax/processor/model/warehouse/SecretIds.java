package dev.coax.processor.model.warehouse;

import dev.coax.processor.model.query.Expression;
import java.util.List;

/** Tells which ids of a warehouse's messages must stay out of what it says. */
public final class SecretIds {
    private final List<Lander> landers;

    public SecretIds(List<Lander> landers) {
        this.landers = landers;
    }

    /** An id may also be a sensitive property of the entity that it names. */
    public boolean includes(Lander lander, Lander.Part id) {
        return id.value().isSensitive()
                || isSecret(lander, id)
                || landers.stream()
                        .filter(other -> id.role() == Lander.Role.ID
                                ? other.equals(lander)
                                : other.parts().stream()
                                        .anyMatch(part -> part.role() == Lander.Role.ID
                                                && part.names()
                                                        .getLast()
                                                        .equals(id.names().getLast())))
                        .anyMatch(this::keepsIdAsSecret);
    }

    private boolean keepsIdAsSecret(Lander lander) {
        List<Expression> own = lander.parts().stream()
                .filter(part -> part.role() == Lander.Role.ID)
                .flatMap(part -> part.value().everyPart())
                .filter(Expression.Column.class::isInstance)
                .toList();
        return own.stream().anyMatch(Expression::isSensitive)
                || landers.stream()
                        .filter(other -> other.input().equals(lander.input()))
                        .flatMap(other -> other.parts().stream()
                                .filter(part -> part.role() != Lander.Role.LINK && isSecret(other, part)))
                        .flatMap(part -> part.value().everyPart())
                        .anyMatch(read -> own.contains(read) || read instanceof Expression.Message);
    }

    private static boolean isSecret(Lander lander, Lander.Part part) {
        return part.role() != Lander.Role.ID
                && lander.entity()
                        .attribute(part.names().getFirst())
                        .filter(each -> each.isSecret)
                        .isPresent();
    }
}
