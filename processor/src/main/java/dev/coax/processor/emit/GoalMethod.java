package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Signature;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Supply;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the method that implements a goal: it gathers its parameters, and starts the route. */
final class GoalMethod {
    private final Unit unit;
    private final Entry entry;
    private final Member goal;
    private final Signature signature;
    private final MethodSpec.Builder method;

    GoalMethod(Unit unit, Entry entry) {
        this.unit = unit;
        this.entry = entry;
        this.goal = Objects.requireNonNull(entry.declaration().goal());
        this.signature = Signature.of(goal);
        this.method = MethodSpec.methodBuilder(unit.use(goal));
    }

    MethodSpec write() {
        method.addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(unit.type(goal.type()))
                .varargs(goal.is(Member.Flag.VARARGS));
        goal.parameters().forEach(parameter -> method.addParameter(unit.type(parameter.type()), nameOf(parameter)));
        unit.graph.supplies(entry.flow().pairs()).forEach(this::name);
        if (isBundled()) {
            bundle();
        }
        return method.addCode((entry.declaration().isUpdate() ? update() : Entrances.of(unit, entry.flow())).block())
                .build();
    }

    private boolean isBundled() {
        return unit.search.bundles().isBundle(entry.declaration().source());
    }

    private String nameOf(Member.Parameter parameter) {
        if (parameter.isContext()) {
            return unit.supply(Supply.context(parameter.type()));
        }
        if (Signature.isLinks(parameter)) {
            return "links";
        }
        return signature.updated().contains(parameter)
                ? "target"
                : isBundled() ? unit.parameter(parameter.name()) : "source";
    }

    /** Gives a supply the name by which the route knows it, unless a parameter or a field has that name already. */
    private void name(Supply supply) {
        boolean isThis = supply.isInstance()
                && supply.provider().equals(entry.declaration().owner());
        unit.supplies.given(goal, supply).stream()
                .map(this::nameOf)
                .findFirst()
                .or(() -> Optional.of("this").filter(self -> isThis))
                .filter(given -> !given.equals(unit.supply(supply)))
                .ifPresent(given ->
                        method.addStatement("$T $L = $L", unit.type(supply.type()), unit.supply(supply), given));
    }

    private void bundle() {
        Type.Declared type = (Type.Declared) entry.declaration().source();
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        TypeSpec.Builder bundle = TypeSpec.classBuilder(type.name().simple())
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
        for (Member.Parameter source : signature.sources()) {
            bundle.addField(unit.type(source.type()), source.name(), Modifier.FINAL);
            constructor
                    .addParameter(unit.type(source.type()), source.name())
                    .addStatement("this.$1L = $1L", source.name());
        }
        unit.spec().addType(bundle.addMethod(constructor.build()).build());
        List<String> names = signature.sources().stream().map(this::nameOf).toList();
        boolean mayBeAbsent = !entry.declaration().isUpdate()
                && signature.sources().stream().noneMatch(p -> p.type().isPrimitive());
        method.addStatement(
                "$1T source =$W$2Lnew $1T($3L)",
                unit.type(type),
                mayBeAbsent ? String.join(" == null && ", names) + " == null ? null : " : "",
                String.join(", ", names));
    }

    private Snippet update() {
        Body body = new Body(unit);
        boolean isVoid = goal.type() == Type.Primitive.VOID;
        Expr source = Wrappers.unwrap(Expr.variable("source", entry.flow().source(), Expr.Presence.MAYBE_NULL));
        body.add("$T.requireNonNull(target, $S)", Objects.class, "There is no object to update");
        if (!isBundled()) {
            body.open("if ($L == null)", source.code());
            body.add(isVoid ? "return" : "return target");
            body.close();
        }
        body.add("$1T problems = new $1T()", Support.PROBLEMS);
        body.add("$1T changes = new $1T(problems)", Support.CHANGES);
        Expr updated = UpdateMethod.call(
                unit, entry.flow().pair(), source, Snippet.of("target"), Conversions.at(unit, body, ""));
        body.add("$L$L", isVoid ? "" : "target = ", updated.code());
        body.add("changes.apply()");
        if (!isVoid) {
            body.add("return target");
        }
        return body.build();
    }
}
