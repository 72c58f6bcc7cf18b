package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.TypeParameter;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.search.edge.Declarations;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XImpl}, for a type {@code X} with {@code @Integration}. */
final class IntegrationClass {
    private IntegrationClass() {}

    static void write(Unit unit, Name owner, List<Entry> entries, boolean sound) {
        ClassName supertype = unit.className(owner);
        unit.spec().addJavadoc("The goals of {@link $T}.\n", supertype);
        if (unit.search.types().info(owner).kind() == ClassInfo.Kind.INTERFACE) {
            unit.spec()
                    .addSuperinterface(supertype)
                    .addMethod(MethodSpec.constructorBuilder()
                            .addModifiers(Modifier.PUBLIC)
                            .build());
        } else {
            unit.spec().superclass(supertype);
            unit.search.types().declaredMembers(owner).stream()
                    .filter(member -> member.kind() == Member.Kind.CONSTRUCTOR && member.access() != Access.PRIVATE)
                    .forEach(constructor -> unit.spec().addMethod(mirror(unit, constructor)));
        }
        for (Entry entry : entries) {
            Member goal = Objects.requireNonNull(entry.declaration().goal());
            MethodSpec.Builder method = Helpers.start(
                            unit, unit.use(goal), entry.declaration().source(), goal.type())
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PUBLIC)
                    .varargs(goal.is(Member.Flag.VARARGS));
            if (goal.parameters().size() > 1) {
                method.addParameter(Support.LINKS, "links");
            }
            unit.spec()
                    .addMethod(method.addCode(sound ? Entrances.of(unit, entry.flow()) : Entrances.unfinished())
                            .build());
        }
        if (!sound) {
            unfinished(
                    unit,
                    unit.search.declarations().abstractMethods(owner).stream().filter(m -> !Declarations.isGoal(m)));
        }
    }

    /** Implements methods that failed the build, so that the class itself causes no further errors. */
    static void unfinished(Unit unit, Stream<Member> methods) {
        methods.forEach(member -> unit.spec()
                .addMethod(like(unit, member, MethodSpec.methodBuilder(member.name()))
                        .returns(unit.type(member.type()))
                        .addCode(Entrances.unfinished())
                        .build()));
    }

    private static MethodSpec mirror(Unit unit, Member constructor) {
        unit.use(constructor);
        MethodSpec.Builder method = like(unit, constructor, MethodSpec.constructorBuilder());
        if (constructor.checked() != Member.Checked.NONE) {
            method.addException(constructor.checked() == Member.Checked.EXCEPTION ? Exception.class : Throwable.class);
        }
        return method.addStatement(
                        "super($L)",
                        constructor.parameters().stream()
                                .map(Member.Parameter::name)
                                .collect(Collectors.joining(", ")))
                .build();
    }

    private static MethodSpec.Builder like(Unit unit, Member member, MethodSpec.Builder method) {
        for (TypeParameter variable : member.typeParameters()) {
            method.addTypeVariable(TypeVariableName.get(
                    variable.name(), variable.bounds().stream().map(unit::type).toArray(TypeName[]::new)));
        }
        member.parameters().forEach(parameter -> method.addParameter(unit.type(parameter.type()), parameter.name()));
        return method.addModifiers(Modifier.PUBLIC).varargs(member.is(Member.Flag.VARARGS));
    }
}
