package dev.coax.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parameters of a goal, by their roles. */
public record Signature(Member method, List<Member.Parameter> sources, List<Member.Parameter> updated) {
    public static Signature of(Member method) {
        List<Member.Parameter> sources = new ArrayList<>();
        List<Member.Parameter> updated = new ArrayList<>();
        for (Member.Parameter parameter : method.values()) {
            if (parameter.marks().has(Mark.Into.class)) {
                updated.add(parameter);
            } else if (!isLinks(parameter)) {
                sources.add(parameter);
            }
        }
        return new Signature(method, sources, updated);
    }

    public static boolean isLinks(Member.Parameter parameter) {
        return parameter.type().is(RuntimeNames.LINKS) && !parameter.isContext();
    }

    /** Whether the method has the form of a goal: it takes values, and either gives one or updates one. */
    public boolean isGoal() {
        boolean isVoid = method.type() == Type.Primitive.VOID;
        return method.typeParameters().isEmpty()
                && !sources.isEmpty()
                && method.values().size() - sources.size() - updated.size() <= 1
                && (updated.isEmpty()
                        ? !isVoid
                        : updated.size() == 1
                                && (isVoid || method.type().plain().equals(target().plain())));
    }

    /** The type that it gives or updates. */
    public Type target() {
        return updated.isEmpty() ? method.type() : updated.getFirst().type();
    }

    public Optional<Mark.Into> into() {
        return updated.isEmpty() ? Optional.empty() : updated.getFirst().marks().first(Mark.Into.class);
    }

    public boolean takesLinks() {
        return method.parameters().stream().anyMatch(Signature::isLinks);
    }
}
