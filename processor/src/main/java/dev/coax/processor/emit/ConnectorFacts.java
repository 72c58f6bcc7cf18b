package dev.coax.processor.emit;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Filled;
import dev.coax.processor.model.plan.Handling;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the calls by which a connector tells a migration what the build found of its conversions. */
final class ConnectorFacts {
    private final Unit unit;

    ConnectorFacts(Unit unit) {
        this.unit = unit;
    }

    Snippet holding(ConnectorPlan.Outgoing.Linked link) {
        return Snippet.of(".$L($L)", link.isOptional() ? "optionallyIn" : "in", Snippet.texts(link.properties()));
    }

    List<Snippet> of(ConnectorPlan.Writer writer) {
        List<Snippet> calls = new ArrayList<>();
        for (Filled filled : writer.filled()) {
            calls.add(Snippet.of(
                    ".$L($S, $L)",
                    filled.isSensitive() ? "fillsSensitive" : "fills",
                    filled.name(),
                    getter(writer.message(), filled.getter())));
        }
        writer.naturalKeys().forEach(key -> calls.add(Snippet.of(".naturalKey($L)", Snippet.texts(key))));
        calls.addAll(of(writer.handling()));
        return calls;
    }

    List<Snippet> of(Handling handling) {
        List<Snippet> calls = new ArrayList<>();
        classes("passes", handling.passed()).ifPresent(calls::add);
        classes("builds", handling.built()).ifPresent(calls::add);
        classes("inspects", handling.inspected()).ifPresent(calls::add);
        handling.members()
                .forEach((holder, names) -> calls.add(Snippet.of(
                        names.isEmpty() ? ".through($T.class$L)" : ".through($T.class,$W$L)",
                        unit.className(holder),
                        Snippet.texts(names))));
        return calls;
    }

    private Optional<Snippet> classes(String verb, Set<Name> types) {
        Snippet literals = types.stream()
                .map(type -> Snippet.of("$T.class", unit.className(type)))
                .collect(Snippet.joining(",$W"));
        return types.isEmpty() ? Optional.empty() : Optional.of(Snippet.of(".$L($L)", verb, literals));
    }

    private Snippet getter(Name message, @Nullable Property getter) {
        if (getter == null) {
            return Snippet.of("source -> source");
        }
        Type.Declared type = Type.declared(message);
        Member member = getter.member();
        // A reference to an overloaded method may be ambiguous.
        boolean isPlain = member.kind() == Member.Kind.METHOD
                && getter.presence() == null
                && unit.search.types().members(type).stream()
                        .noneMatch(other -> other.name().equals(member.name())
                                && !other.parameters().isEmpty());
        return isPlain
                ? Snippet.of("$T::$L", unit.className(message), unit.use(member))
                : Snippet.of(
                        "source -> $L",
                        Values.get(unit, Expr.variable("source", type, Expr.Presence.NEVER_NULL), getter)
                                .code());
    }
}
