package dev.coax.processor.emit;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Writes the conversion of a collection, map, array or stream. */
final class ElementsMethod {
    private static final Snippet HERE = Snippet.of("$S", "");

    private final Unit unit;
    private final Pair pair;
    private final Route.Elements route;
    private final Body body;

    ElementsMethod(Unit unit, Pair pair, Route.Elements route, Body body) {
        this.unit = unit;
        this.pair = pair;
        this.route = route;
        this.body = body;
    }

    /** The copy in one call, if the elements need nothing done to them and the target cannot refuse one. */
    static Optional<Snippet> copy(Unit unit, Pair pair, Route.Elements route) {
        Container.Form from = route.from().form();
        Container.Form to = route.to().form();
        if (!route.flows().allMatch(flow -> isUnchanged(unit.plan, flow) && !isChecked(flow))) {
            return Optional.empty();
        }
        if (from == Container.Form.ARRAY && to == Container.Form.ARRAY) {
            return Optional.of(Snippet.of("source.clone()"))
                    .filter(code -> pair.source().plain().equals(pair.target().plain()));
        }
        boolean takesAll = Stream.of(ArrayList.class, LinkedHashSet.class, LinkedHashMap.class)
                .anyMatch(route.made()::is);
        // Its supertype may be raw, and a copy of that is unchecked.
        boolean mayBeRaw = route.from().element() instanceof Type.Wildcard
                && !unit.search.types().isBuiltIn(pair.source());
        return takesAll
                        && !mayBeRaw
                        && from != Container.Form.ARRAY
                        && !from.isSingleUse()
                        && to != Container.Form.ARRAY
                        && to != Container.Form.STREAM
                ? Optional.of(Snippet.of("$L(source)", unit.instantiate(route.made())))
                : Optional.empty();
    }

    private static boolean isChecked(Flow flow) {
        return flow.isRequired() && !flow.source().isPrimitive();
    }

    private boolean isCheckedListCopy() {
        return route.to().form() == Container.Form.COLLECTION
                && route.made().is(ArrayList.class)
                && (route.from().form() == Container.Form.COLLECTION
                        || route.from().form() == Container.Form.SET)
                && isUnchanged(unit.plan, route.element());
    }

    private static boolean isUnchanged(Plan plan, Flow flow) {
        return plan.route(flow.pair()) instanceof Route.Same
                && flow.orElse() == null
                && !Wrapper.wraps(flow.source())
                && !Wrapper.wraps(flow.target())
                && (!flow.target().unboxed().isPrimitive()
                        || flow.source().unboxed().equals(flow.target().unboxed()));
    }

    void write() {
        Optional<Snippet> copy = copy(unit, pair, route);
        if (copy.isPresent()) {
            body.add("return $L", copy.get());
        } else if (isCheckedListCopy()) {
            body.add("return $T.copyWithoutNulls(source, problems, at)", Support.CONTAINERS);
        } else if (route.from().form() == Container.Form.STREAM && route.to().form() == Container.Form.STREAM) {
            lazily();
        } else if (route.key() != null) {
            entries(route.key());
        } else {
            elements();
        }
    }

    private void lazily() {
        String item = body.name("item");
        String own = body.name("itemProblems");
        Body each = body.inner(own);
        Expr value = new Conversions(unit, each, HERE)
                .flow(route.element(), Expr.variable(item, route.element().source(), Expr.Presence.MAYBE_NULL));
        body.raw(Snippet.of(
                "return $T.map(source, at, $L);\n",
                Support.CONTAINERS,
                each.lambda("(" + item + ", " + own + ")", value)));
    }

    private void elements() {
        Flow flow = route.element();
        Container.Form to = route.to().form();
        String items = items(flow.source());
        Snippet size = Snippet.of(route.from().form() == Container.Form.ARRAY ? "$L.length" : "$L.size()", items);
        declareTarget(size);
        boolean isList = route.made().is(ArrayList.class) || route.made().is(LinkedList.class);
        boolean mayRepeat = to == Container.Form.SET && route.from().form() != Container.Form.SET;
        String origins = body.name("origins");
        if (mayRepeat) {
            body.add("$T<$T, $T> $L = new $T<>()", Map.class, Object.class, Object.class, origins, HashMap.class);
        }
        String index = body.name("index");
        String item = body.name("item");
        body.add("int mark = problems.mark()");
        body.add("int $L = 0", index);
        body.open("for ($T $L : $L)", unit.type(flow.source()), item, items);
        body.workingOn(item);
        Conversions conversions = new Conversions(unit, body, HERE);
        Expr value = conversions.flow(flow, Expr.variable(item, flow.source(), Expr.Presence.MAYBE_NULL));
        if (to == Container.Form.ARRAY) {
            body.add("target[$L] = $L", index, value.code());
        } else if (isList) {
            body.add("target.add($L)", value.code());
        } else {
            Expr element = body.local(
                    "element", conversions.exactly(value, flow.target().boxed()));
            body.open("if (!problems.since(mark))");
            body.add(
                    "$T.add(target, $L, $L, $L, problems)",
                    Support.CONTAINERS,
                    element.code(),
                    item,
                    mayRepeat ? origins : "null");
            body.close();
        }
        body.add("mark = problems.nestElement(at, $L++, mark)", index);
        body.close();
        body.add(to == Container.Form.STREAM ? "return target.stream()" : "return target");
    }

    /** The variable that holds the source's elements in a form that has a size. */
    private String items(Type element) {
        if (!route.from().form().isSingleUse()) {
            return "source";
        }
        String items = body.name("items");
        Snippet list = route.from().form() == Container.Form.STREAM
                ? Snippet.of("source.toList()")
                : Snippet.of("$T.toList(source)", Support.CONTAINERS);
        body.add("$T<? extends $T> $L = $L", List.class, unit.type(element), items, list);
        return items;
    }

    private void entries(Flow keyFlow) {
        Flow valueFlow = route.element();
        declareTarget(Snippet.of(""));
        String entry = body.name("entry");
        body.add("int mark = problems.mark()");
        // A class that extends a raw map gives its entries as plain objects.
        boolean mayBeRaw = !unit.search.types().isBuiltIn(pair.source())
                && keyFlow.source().is(Object.class)
                && valueFlow.source().is(Object.class);
        body.open(
                "for (var $L : $L.entrySet())",
                entry,
                mayBeRaw ? Snippet.of("(($T<?, ?>) source)", Map.class) : "source");
        Conversions conversions = new Conversions(unit, body, HERE);
        BiFunction<Flow, String, Expr> convert = (flow, part) -> {
            body.workingOn(part);
            Expr read = new Expr(
                    Snippet.of("$L.get$L()", entry, Spelling.capitalize(part)),
                    flow.source(),
                    Expr.Presence.MAYBE_NULL,
                    Expr.Form.SIMPLE);
            Expr value = conversions.flow(flow, read);
            return body.local(part, new Expr(value.code(), flow.target().boxed(), value.presence(), value.form()));
        };
        Expr key = convert.apply(keyFlow, "key");
        Expr value = convert.apply(valueFlow, "value");
        body.open("if (!problems.since(mark))");
        body.add("$T.put(target, $L, $L, $L.getKey(), problems)", Support.CONTAINERS, key.code(), value.code(), entry);
        body.close();
        body.add("mark = problems.nestEntry(at, $L.getKey(), mark)", entry);
        body.close();
        body.add("return target");
    }

    private void declareTarget(Snippet size) {
        Type.Declared made = route.made();
        if (pair.target() instanceof Type.Array array) {
            Type innermost = array.element();
            String dimensions = "";
            while (innermost instanceof Type.Array inner) {
                innermost = inner.element();
                dimensions += "[]";
            }
            // Java cannot create an array of a generic type, but it can clone one.
            body.add(
                    "$T target = $L",
                    unit.type(array),
                    innermost.parts().isEmpty()
                            ? Snippet.of("new $T[$L]$L", unit.type(innermost), size, dimensions)
                            : "source.clone()");
            return;
        }
        Snippet creation;
        if (made.is(EnumSet.class)) {
            creation = Snippet.of(
                    "$T.noneOf($T.class)",
                    EnumSet.class,
                    unit.type(made.arguments().getFirst()));
        } else if (made.is(EnumMap.class)) {
            creation = Snippet.of(
                    "new $T<>($T.class)",
                    EnumMap.class,
                    unit.type(made.arguments().getFirst()));
        } else {
            Snippet argument = route.keepsOrder()
                    ? Snippet.of("source.comparator()")
                    : made.is(ArrayList.class) ? size : Snippet.of("");
            creation = Snippet.of("$L($L)", unit.instantiate(made), argument);
        }
        boolean declaresAdd = !route.to().form().isSingleUse() && !pair.target().is(made.name());
        body.add("$T target = $L", unit.type(declaresAdd ? pair.target().map(Type::bound) : made), creation);
    }
}
