package dev.coax.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Creation;
import java.util.List;

/** Writes calls of users' functions, constructors and factories. */
final class Calls {
    private Calls() {}

    static Expr function(Unit unit, Conversions conversions, Step.Call call, Expr input) {
        Member function = call.function();
        String name = unit.use(function);
        if (function.isInstanceMethod(0)) {
            return Expr.call(call.returned(), Expr.Presence.MAYBE_NULL, "$L.$L()", input.operand(), name);
        }
        CodeBlock argument = conversions.argument(input, call.input(), function);
        if (function.kind() == Member.Kind.CONSTRUCTOR) {
            return Expr.call(
                    call.returned(),
                    Expr.Presence.NEVER_NULL,
                    "$L($L)",
                    unit.instantiate((Type.Declared) call.returned()),
                    argument);
        }
        return Expr.call(call.returned(), Expr.Presence.MAYBE_NULL, "$L$L($L)", receiver(unit, call), name, argument);
    }

    /** A call of the constructor or factory, with an argument for each of its slots. */
    static CodeBlock create(Unit unit, Creation.Constructed creation, List<CodeBlock> arguments, boolean onePerLine) {
        Member constructor = creation.constructor();
        String name = unit.use(constructor);
        return CodeBlock.of(
                onePerLine ? "$L(\n$L)" : "$L($L)",
                constructor.kind() == Member.Kind.CONSTRUCTOR
                        ? unit.instantiate(creation.type())
                        : CodeBlock.of("$T.$L", unit.className(constructor.owner()), name),
                CodeBlock.join(arguments, onePerLine ? ",\n" : ",$W"));
    }

    private static CodeBlock receiver(Unit unit, Step.Call call) {
        Name provider = call.provider();
        if (provider == null) {
            return CodeBlock.of("$T.", unit.className(call.function().owner()));
        }
        if (call.isOwnMethodOf(unit.name)) {
            return CodeBlock.of("");
        }
        CodeBlock instance = CodeBlock.of("new $T()", Support.className(provider.generated("Impl")));
        return CodeBlock.of(
                "$L.",
                unit.constant(
                        provider,
                        SourceNames.constant(provider.simple()) + "_INSTANCE",
                        unit.className(provider),
                        instance));
    }
}
