package dev.coax.processor.emit;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Supply;
import dev.coax.processor.model.shape.Creation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Writes calls of users' functions, constructors and factories. */
final class Calls {
    private Calls() {}

    static Expr function(Unit unit, Conversions conversions, Step.Call call, Expr input) {
        Member function = call.function();
        String name = unit.use(function);
        if (function.isInstanceFunction(0)) {
            return Expr.call(
                    call.returned(),
                    Expr.Presence.MAYBE_NULL,
                    "$L.$L($L)",
                    input.operand(),
                    name,
                    arguments(unit, function, List.of(), ", "));
        }
        Snippet arguments =
                arguments(unit, function, List.of(conversions.argument(input, call.input(), function)), ", ");
        if (function.kind() == Member.Kind.CONSTRUCTOR) {
            return Expr.call(
                    call.returned(),
                    Expr.Presence.NEVER_NULL,
                    "$L($L)",
                    unit.instantiate((Type.Declared) call.returned()),
                    arguments);
        }
        return Expr.call(call.returned(), Expr.Presence.MAYBE_NULL, "$L$L($L)", receiver(unit, call), name, arguments);
    }

    /** A call of the constructor or factory, with an argument for each of its slots. */
    static Snippet create(Unit unit, Creation.Constructed creation, List<Snippet> values, boolean onePerLine) {
        Member constructor = creation.constructor();
        String name = unit.use(constructor);
        boolean isNew = constructor.kind() == Member.Kind.CONSTRUCTOR;
        Snippet call = Snippet.of(
                onePerLine ? "$L(\n$L)" : "$L($L)",
                isNew
                        ? unit.instantiate(creation.type())
                        : Snippet.of("$L$L", receiver(unit, Graph.callOf(creation)), name),
                arguments(unit, constructor, values, onePerLine ? ",\n" : ",$W"));
        return isNew ? call : Snippet.of("$T.requireNonNull($L,$W$S)", Objects.class, call, constructor + " gave null");
    }

    private static Snippet arguments(Unit unit, Member callee, List<Snippet> values, String separator) {
        Iterator<Snippet> next = values.iterator();
        List<Snippet> all = new ArrayList<>();
        for (Member.Parameter parameter : callee.parameters()) {
            all.add(
                    parameter.isContext()
                            ? Snippet.of("$L", unit.supply(Supply.context(parameter.type())))
                            : next.next());
        }
        return Snippet.join(all, separator);
    }

    private static Snippet receiver(Unit unit, Step.Call call) {
        Name provider = call.provider();
        if (provider == null) {
            return Snippet.of("$T.", unit.className(call.function().owner()));
        }
        return Snippet.of("$L.", unit.supply(Supply.instanceOf(provider)));
    }
}
