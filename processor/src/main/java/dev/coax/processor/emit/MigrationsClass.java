package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.plan.MigrationPlan;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes {@code XImpl}, for an interface {@code X} with {@code @Migrations}. */
final class MigrationsClass {
    private MigrationsClass() {}

    static void write(Unit unit, Name owner, List<MigrationPlan> plans, boolean sound) {
        ClassName supertype = unit.className(owner);
        unit.spec()
                .addJavadoc("The migrations of {@link $T}.\n", supertype)
                .addSuperinterface(supertype)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .build());
        if (sound) {
            plans.forEach(plan -> unit.spec().addMethod(method(unit, plan)));
        } else {
            IntegrationClass.unfinished(unit, unit.search.declarations().abstractMethods(owner).stream());
        }
    }

    private static MethodSpec method(Unit unit, MigrationPlan plan) {
        Member method = plan.method();
        Body body = new Body(unit);
        body.add(
                "return $T.along(\n$L)",
                unit.type(method.type()),
                plan.courses().stream().map(course -> course(unit, course)).collect(Snippet.joining(",\n")));
        return IntegrationClass.like(unit, method, MethodSpec.methodBuilder(unit.use(method)))
                .addAnnotation(Override.class)
                .returns(unit.type(method.type()))
                .addCode(body.build().block())
                .build();
    }

    private static Snippet course(Unit unit, MigrationPlan.Course course) {
        Snippet made = Snippet.of(
                "new $T($L, $L)",
                unit.className(RuntimeNames.COURSE),
                repository(unit, course.source()),
                repository(unit, course.target()));
        for (Map.Entry<Name, List<String>> each : course.oneWay().entrySet()) {
            made = Snippet.of("$L$Z.oneWay($S, $L)", made, each.getKey().qualified(), Snippet.texts(each.getValue()));
        }
        return course.leaving().isEmpty() ? made : Snippet.of("$L.leaving($L)", made, Snippet.texts(course.leaving()));
    }

    private static Snippet repository(Unit unit, MigrationPlan.End end) {
        return Snippet.of("$L.$L()", unit.parameter(end.parameter().name()), unit.use(end.repository()));
    }
}
