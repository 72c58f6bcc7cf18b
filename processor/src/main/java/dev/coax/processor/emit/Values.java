package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the expression that gives one property its value. */
final class Values {
    private final Unit unit;
    private final Body body;
    private final Expr source;

    /** Values that are read from a source which is not null. */
    Values(Unit unit, Body body, Expr source) {
        this.unit = unit;
        this.body = body;
        this.source = source;
    }

    /** The value, with its problems at its own path in the source. */
    Expr of(Value.Flowing value, Property slot) {
        body.workingOn(slot.name());
        String path = value instanceof Value.Related
                ? slot.name()
                : value instanceof Value.Read read
                        ? Property.wirePath(read.path())
                        : value.paths().findFirst().map(Property::wirePath).orElse("");
        Conversions conversions = Conversions.at(unit, body, path);
        Expr converted = convert(value, slot, conversions);
        return slot.proto() == null || value.flow().pair().hints().via() != null
                ? converted
                : new Signs(unit, body, conversions).written(converted, slot, lastRead(value));
    }

    Expr of(Value.Flowing value, Conversions conversions) {
        return convert(value, null, conversions);
    }

    private static @Nullable Property lastRead(Value.Flowing value) {
        return value instanceof Value.Read read && !read.path().isEmpty()
                ? read.path().getLast()
                : null;
    }

    private Expr convert(Value.Flowing value, @Nullable Property slot, Conversions conversions) {
        if (value instanceof Value.Literal literal) {
            return conversions.literal(literal);
        }
        Expr start = start(value, conversions);
        Property read = lastRead(value);
        // A function that is named for a field is given its bits as they are.
        if (read != null && read.proto() != null && value.flow().pair().hints().via() == null) {
            start = new Signs(unit, body, conversions)
                    .read(start, read, value.flow().pair(), slot);
        }
        return conversions.flow(
                value.flow(),
                value instanceof Value.Related
                        ? conversions.linked(start, value.flow().target())
                        : start);
    }

    private Expr start(Value.Flowing value, Conversions conversions) {
        return switch (value) {
            case Value.Read read -> read(read.path(), conversions);
            case Value.Related related ->
                Expr.call(
                        value.flow().source(),
                        Expr.Presence.MAYBE_NULL,
                        "$T.elements(links,$W$T.class,$W$L,$W$S,$W$T.class,$W$L)",
                        Support.LINKING,
                        unit.className(related.owner()),
                        id(related.id()).code(),
                        related.property(),
                        unit.className(related.element()),
                        conversions.reporting());
            case Value.Owner owner ->
                Expr.call(
                        Type.STRING,
                        Expr.Presence.MAYBE_NULL,
                        "$T.ownerId(links,$W$T.class,$W$S,$W$L,$W$L)",
                        Support.LINKING,
                        unit.className(owner.owner()),
                        owner.link(),
                        source.code(),
                        conversions.reporting());
            case Value.Composite composite -> id(composite.id());
            case Value.Literal literal -> conversions.literal(literal);
        };
    }

    /** The text of an id, which is null if any part is. */
    Expr id(List<Value.Read> parts) {
        List<Expr> texts = parts.stream()
                .map(part -> of(part, Conversions.at(unit, body, Property.wirePath(part.path()))))
                .toList();
        return texts.size() == 1
                ? texts.getFirst()
                : Expr.call(
                        Type.STRING,
                        Expr.Presence.MAYBE_NULL,
                        "$T.join($L)",
                        Support.IDS,
                        texts.stream().map(Expr::code).collect(Snippet.joining(",$W")));
    }

    /** What stands at the end of a path. A step that finds nothing gives null. */
    Expr read(List<Property> path, Conversions conversions) {
        if (path.isEmpty()) {
            return source;
        }
        if (path.size() == 1 && path.getFirst().member().checked() == Member.Checked.NONE) {
            return get(unit, source, path.getFirst());
        }
        boolean checked = path.stream().anyMatch(step -> step.member().checked() != Member.Checked.NONE);
        Type type = path.getLast().type().boxed();
        String words =
                path.stream().map(step -> Spelling.capitalize(step.name())).collect(Collectors.joining());
        String method = unit.method(
                List.of(source.type().plain(), path),
                List.of("read" + words, "read" + words + "Of" + SourceNames.of(source.type())),
                name -> pathMethod(name, path, type, checked));
        Snippet arguments = checked ? Snippet.of("$L, $L", source.code(), conversions.reporting()) : source.code();
        return Expr.call(type, Expr.Presence.MAYBE_NULL, "$L($L)", method, arguments);
    }

    static Expr get(Unit unit, Expr from, Property property) {
        Member member = property.member();
        Snippet code = property.isEntry()
                ? Snippet.of("$L.get($S)", from.operand(), property.name())
                : Snippet.of(
                        member.kind() == Member.Kind.FIELD ? "$L.$L" : "$L.$L()", from.operand(), unit.use(member));
        Member presence = property.presence();
        if (presence != null && !property.isEntry()) {
            return Expr.call(
                    property.type(),
                    Expr.Presence.MAYBE_NULL,
                    "($L.$L() ? $L : null)",
                    from.operand(),
                    unit.use(presence),
                    code);
        }
        return new Expr(
                code,
                property.type(),
                Expr.Presence.MAYBE_NULL,
                from.form() == Expr.Form.SIMPLE ? Expr.Form.SIMPLE : Expr.Form.CALL);
    }

    private MethodSpec pathMethod(String name, List<Property> path, Type type, boolean checked) {
        Body steps = new Body(unit);
        if (checked) {
            steps.open("try");
        }
        Expr value = Expr.variable("source", source.type(), Expr.Presence.NEVER_NULL);
        for (Property step : path.subList(0, path.size() - 1)) {
            value = steps.local(step.name(), Wrappers.unwrap(get(unit, value, step)));
            steps.returnIf(Snippet.of("$L == null", value.code()), Snippet.of("null"));
        }
        steps.add("return $L", get(unit, value, path.getLast()).code());
        if (checked) {
            steps.catching(path.stream().map(Property::member));
            steps.threw(type, unit.shapes().holdsSensitive(source.type()));
            steps.close();
        }
        MethodSpec.Builder method = Helpers.declare(unit, name, source.type(), type);
        return (checked ? Helpers.reporting(method) : method)
                .addCode(steps.build().block())
                .build();
    }
}
