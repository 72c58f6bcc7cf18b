package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the small functions that a connector hands to the runtime. */
final class ConnectorParts {
    private final Unit unit;

    ConnectorParts(Unit unit) {
        this.unit = unit;
    }

    Snippet converter(Pair conversion) {
        Pair pair = Helpers.resolve(unit.plan, conversion);
        if (pair.isExported() && unit.graph.supplies(pair).isEmpty()) {
            ClassName home = Support.className(pair.scope().home());
            String method = Objects.requireNonNull(pair.root()).method();
            return Snippet.of(
                    CoercionsClass.takesLinks(unit, pair) ? "$T::$L" : "(source, links) -> $T.$L(source)",
                    home,
                    method);
        }
        Flow flow = new Flow(conversion.source(), conversion.target(), conversion, null);
        return reference(
                flow,
                "convert" + SourceNames.of(flow.source()),
                name -> Helpers.declare(unit, name, flow.source(), flow.target())
                        .addParameter(Support.LINKS, "links")
                        .addCode(Entrances.of(unit, flow).block()));
    }

    /** A message's own id, or the one in its link. */
    Snippet id(Name message, List<Value.Read> id) {
        Function<Body, Expr> text = body -> new Values(unit, body, source(message)).id(id);
        String name = Spelling.decapitalize(id.stream()
                .map(part -> Spelling.capitalize(Property.path(part.path())))
                .collect(Collectors.joining("And")));
        return function(List.of(message, id), message, Type.STRING, name + "Of" + message.simple(), text);
    }

    Snippet getter(Name type, List<Property> path) {
        Function<Body, Expr> read = body ->
                Wrappers.unwrap(new Values(unit, body, source(type)).read(path, Conversions.at(unit, body, "")));
        Property last = path.getLast();
        return function(
                List.of(type, path, "get"), type, Wrapper.read(last.type()), last.name() + "Of" + type.simple(), read);
    }

    // A lambda where one expression does it, and otherwise a method.
    private Snippet function(Object key, Name type, Type result, String name, Function<Body, Expr> expression) {
        Body trial = new Body(unit);
        Expr value = expression.apply(trial);
        return trial.problemUses() == 0 && trial.build().isEmpty()
                ? Snippet.of("source -> $L", value.code())
                : reference(
                        key,
                        name,
                        chosen -> Helpers.declare(unit, chosen, Type.declared(type), result)
                                .addCode(Entrances.returning(unit, true, expression)
                                        .block()));
    }

    /** Lists what stands at the end of the hops: the objects or, if the parts of an id are given, their ids. */
    Snippet lister(Name type, String property, List<ConnectorPlan.Hop> hops, List<Value.Read> id, Type listed) {
        Body body = new Body(unit);
        body.name("each");
        Expr value = source(type);
        int open = 0;
        for (ConnectorPlan.Hop hop : hops) {
            if (value.mayBeNull() && !(hop instanceof ConnectorPlan.Hop.Narrow)) {
                value = present(value, body);
                open++;
            }
            value = Wrappers.unwrap(take(hop, value, body));
            open += hop instanceof ConnectorPlan.Hop.Get ? 0 : 1;
        }
        if (id.stream().anyMatch(part -> !part.path().isEmpty()) && value.mayBeNull()) {
            value = present(value, body);
            open++;
        }
        Snippet accept = Snippet.of(
                "each.accept($L)",
                id.isEmpty()
                        ? value.code()
                        : new Values(unit, body, value).id(id).code());
        if (body.build().isEmpty() && body.problemUses() == 0) {
            return Snippet.of("(source, each) -> $L", accept);
        }
        body.add("$L", accept);
        IntStream.range(0, open).forEach(level -> body.close());
        String name = "list"
                + Stream.of(property.split("\\.", -1)).map(Spelling::capitalize).collect(Collectors.joining()) + "Of"
                + type.simple();
        return reference(List.of(type, hops, id, "list"), name, chosen -> {
            MethodSpec.Builder method = Helpers.declare(unit, chosen, Type.declared(type), Type.Primitive.VOID)
                    .addParameter(unit.type(Type.declared(Consumer.class, listed)), "each");
            if (body.problemUses() > 0) {
                method.addComment("The converter reports these, with their places.")
                        .addStatement("$1T problems = new $1T()", Support.PROBLEMS);
            }
            return method.addCode(body.build().block());
        });
    }

    /** Lists the values that can change in an object. */
    Snippet watcher(ConnectorPlan.Writer writer) {
        Type type = Type.declared(writer.type());
        return reference(
                List.of(writer.type(), "watch"), "listValuesOf" + writer.type().simple(), name -> {
                    Body body = new Body(unit);
                    Values values = new Values(unit, body, source(writer.type()));
                    writer.watched()
                            .forEach(path -> body.add(
                                    "each.accept($L)",
                                    values.read(path, Conversions.at(unit, body, ""))
                                            .code()));
                    return Helpers.declare(unit, name, type, Type.Primitive.VOID)
                            .addParameter(unit.type(Type.declared(Consumer.class, Type.declared(Object.class))), "each")
                            .addCode(body.build().block());
                });
    }

    private static Expr present(Expr value, Body body) {
        Expr known = body.repeatable(value);
        body.open("if ($L != null)", known.code());
        return known.known(Expr.Presence.NEVER_NULL);
    }

    private Expr take(ConnectorPlan.Hop hop, Expr value, Body body) {
        if (hop instanceof ConnectorPlan.Hop.Get get) {
            return new Values(unit, body, value).read(get.path(), Conversions.at(unit, body, ""));
        }
        if (hop instanceof ConnectorPlan.Hop.Narrow narrow) {
            String name = body.name(SourceNames.of(narrow.type()));
            body.open("if ($L instanceof $T $L)", value.operand(), unit.type(narrow.type()), name);
            return Expr.variable(name, narrow.type(), Expr.Presence.NEVER_NULL);
        }
        Container container = ((ConnectorPlan.Hop.Each) hop).container();
        Type element = container.element().upper();
        String name = body.name("item");
        body.open(
                container.isMap() ? "for ($T $L : $L.values())" : "for ($T $L : $L)",
                unit.type(element),
                name,
                value.operand());
        return Expr.variable(name, element, Expr.Presence.MAYBE_NULL);
    }

    /** The call that tells the runtime how to close a cycle through a link. */
    Snippet closer(ConnectorPlan.Reader reader, ConnectorPlan.Late late) {
        Route.Assignment assignment = late.assignment();
        Property slot = assignment.slot();
        Function<Body, Expr> value =
                body -> new Values(unit, body, source(reader.message())).of((Value.Flowing) assignment.value(), slot);
        String method = unit.method(
                assignment,
                List.of("link" + Spelling.capitalize(slot.name()) + "Of"
                        + reader.type().simple()),
                name -> Helpers.declare(unit, name, Type.declared(reader.message()), slot.type())
                        .addParameter(Support.LINKS, "links")
                        .addCode(Entrances.returning(unit, true, value).block())
                        .build());
        if (late instanceof ConnectorPlan.Late.Fill fill) {
            return Snippet.of(
                    ".closedByFilling($L,$W$T::$L)",
                    getter(reader.type(), List.of(fill.collection())),
                    Support.className(unit.name),
                    method);
        }
        Expr linked = Expr.call(slot.type(), Expr.Presence.NEVER_NULL, "$L(source, links)", method);
        return Snippet.of(
                ".closedBy((target, source, links) -> $L)",
                Construction.set(unit, new Body(unit), "target", slot, linked));
    }

    /** Builds an object without the links that are set late, if it has any. */
    Optional<Snippet> starter(ConnectorPlan.Reader reader) {
        ConnectorPlan.Start start = reader.start();
        List<Route.Assignment> late = reader.relations().stream()
                .flatMap(relation -> relation.late() instanceof ConnectorPlan.Late.Set set
                        ? Stream.of(set.assignment())
                        : Stream.empty())
                .toList();
        if (start == null || late.isEmpty()) {
            return Optional.empty();
        }
        Pair pair = start.pair();
        Route.Structure rest = new Route.Structure(
                start.structure().creation(),
                start.structure().assignments().stream()
                        .filter(a -> !late.contains(a))
                        .toList(),
                List.of(),
                List.of());
        return Optional.of(reference(start, "start" + reader.type().simple(), name -> {
            Body body = new Body(unit);
            new StructureMethod(unit, pair, rest, pair.source(), body).write();
            MethodSpec.Builder method = Helpers.declare(unit, name, pair.source(), pair.target());
            return Helpers.reporting(method.addParameter(Support.LINKS, "links"))
                    .addCode(body.build().block());
        }));
    }

    Snippet joinRow(ConnectorPlan.Outgoing.Joined joined) {
        Creation creation = joined.row().creation();
        Body body = new Body(unit);
        String ownerId = body.name("ownerId");
        String elementId = body.name("elementId");
        Body steps = body.inner("problems");
        Map<Property, Expr> values = new LinkedHashMap<>();
        for (Route.Assignment assignment : joined.row().assignments()) {
            Conversions conversions =
                    Conversions.at(unit, steps, assignment.slot().name());
            if (assignment.value() instanceof Value.Owner part) {
                Expr id = Expr.variable(
                        part.link().equals(joined.owner().link().name()) ? ownerId : elementId,
                        Type.STRING,
                        Expr.Presence.NEVER_NULL);
                values.put(assignment.slot(), steps.local(assignment.slot().name(), conversions.flow(part.flow(), id)));
            } else if (assignment.value() instanceof Value.Literal literal) {
                values.put(assignment.slot(), steps.local(assignment.slot().name(), conversions.literal(literal)));
            }
        }
        body.add("$1T problems = new $1T()", Support.PROBLEMS);
        body.raw(steps.build());
        body.add("problems.check()");
        body.open("try");
        new Construction(unit, creation, body).returnNew(values);
        body.catching(Construction.members(creation));
        body.add("return problems.orThrow(problems.threw($S, null, e))", "");
        body.close();
        return reference(
                joined,
                "new" + joined.message().simple(),
                name -> MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(unit.className(joined.message()))
                        .addParameter(String.class, ownerId)
                        .addParameter(String.class, elementId)
                        .addCode(body.build().block()));
    }

    private Snippet reference(Object key, String name, Function<String, MethodSpec.Builder> write) {
        return Snippet.of(
                "$T::$L",
                Support.className(unit.name),
                unit.method(key, List.of(name), write.andThen(MethodSpec.Builder::build)));
    }

    private static Expr source(Name type) {
        return Expr.variable("source", Type.declared(type), Expr.Presence.NEVER_NULL);
    }
}
