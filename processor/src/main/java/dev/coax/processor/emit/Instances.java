package dev.coax.processor.emit;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Component;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.Supply;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the constructors of an integration, and the fields that hold the instances of other classes. */
final class Instances {
    private Instances() {}

    /** A constant for each instance that the class's code names and is not given. */
    static void constants(Unit unit, List<Supply> injected) {
        for (Supply supply : unit.suppliesUsed()) {
            if (isMade(unit, supply) && !injected.contains(supply)) {
                unit.spec()
                        .addField(FieldSpec.builder(
                                        unit.type(supply.type()),
                                        unit.supply(supply),
                                        Modifier.PRIVATE,
                                        Modifier.STATIC,
                                        Modifier.FINAL)
                                .initializer(make(unit, supply).block())
                                .build());
            }
        }
    }

    static boolean isMade(Unit unit, Supply supply) {
        return supply.isInstance() && unit.supplies.canMake(supply.provider(), unit.name.packageName());
    }

    private static Snippet make(Unit unit, Supply supply) {
        Name provider = supply.provider();
        return Snippet.of(
                "new $T()",
                unit.search.declarations().isIntegration(provider)
                        ? Support.className(provider.generated("Impl"))
                        : unit.className(provider));
    }

    /** One constructor for each of the integration's own, which also takes the instances. */
    static void constructors(Unit unit, Name owner, List<Supply> injected, @Nullable Component component) {
        injected.forEach(supply ->
                unit.spec().addField(unit.type(supply.type()), unit.supply(supply), Modifier.PRIVATE, Modifier.FINAL));
        List<Member> inherited = unit.search.types().constructors(owner);
        for (int i = 0; i < Math.max(1, inherited.size()); i++) {
            Member constructor = inherited.isEmpty() ? null : inherited.get(i);
            List<Member.Parameter> parameters = constructor == null ? List.of() : constructor.parameters();
            List<Snippet> names = parameters.stream()
                    .map(p -> Snippet.of("$L", unit.parameter(p.name())))
                    .toList();
            if (!injected.isEmpty() && unit.supplies.makesItsOwn(owner, injected)) {
                Snippet arguments = Stream.concat(
                                names.stream(), injected.stream().map(supply -> make(unit, supply)))
                        .collect(Snippet.joining(",$W"));
                unit.spec()
                        .addMethod(mirror(unit, constructor)
                                .addStatement("this($L)", arguments.block())
                                .build());
            }
            MethodSpec.Builder method = mirror(unit, constructor);
            if (constructor != null) {
                method.addStatement("super($L)", Snippet.join(names, ", ").block());
            }
            for (Supply supply : injected) {
                method.varargs(false)
                        .addParameter(unit.type(supply.type()), unit.supply(supply))
                        .addStatement("this.$1L = $2T.requireNonNull($1L, $1S)", unit.supply(supply), Objects.class);
            }
            if (component != null) {
                method.addAnnotation(unit.className(component.onConstructor()));
            }
            unit.spec().addMethod(method.build());
        }
    }

    private static MethodSpec.Builder mirror(Unit unit, @Nullable Member constructor) {
        MethodSpec.Builder method = MethodSpec.constructorBuilder();
        if (constructor == null) {
            return method.addModifiers(Modifier.PUBLIC);
        }
        unit.use(constructor);
        if (constructor.checked() != Member.Checked.NONE) {
            method.addException(Support.exception(constructor.checked()));
        }
        return IntegrationClass.like(unit, constructor, method);
    }
}
