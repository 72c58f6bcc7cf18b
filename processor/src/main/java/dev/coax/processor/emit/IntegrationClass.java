package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Component;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.TypeParameter;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Supply;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XImpl}, for a type {@code X} with {@code @Integration}. */
final class IntegrationClass {
    private IntegrationClass() {}

    static void write(Unit unit, Name owner, List<Entry> entries, boolean sound) {
        ClassName supertype = unit.className(owner);
        ClassInfo info = unit.search.types().info(owner);
        unit.spec().addJavadoc("The goals of {@link $T}.\n", supertype);
        if (info.kind() == ClassInfo.Kind.INTERFACE) {
            unit.spec().addSuperinterface(supertype);
        } else {
            unit.spec().superclass(supertype);
        }
        Component component =
                info.marks().first(Mark.Integration.class).orElseThrow().component();
        if (component != null) {
            component.onClass().forEach(annotation -> unit.spec().addAnnotation(unit.className(annotation)));
            // A container may need a subclass, to wrap the goals in transactions or validation.
            unit.leaveOpen();
        }
        List<Supply> injected = sound ? unit.supplies.injected(owner, entries) : List.of();
        Instances.constructors(unit, owner, injected, component);
        if (sound) {
            unit.supplied(injected);
            entries.forEach(entry -> unit.spec().addMethod(new GoalMethod(unit, entry).write()));
        } else {
            unfinished(unit, unit.search.declarations().abstractMethods(owner).stream());
        }
    }

    /** Implements methods that failed the build, so that the class itself causes no further errors. */
    static void unfinished(Unit unit, Stream<Member> methods) {
        methods.forEach(member -> unit.spec()
                .addMethod(like(unit, member, MethodSpec.methodBuilder(member.name()))
                        .returns(unit.type(member.type()))
                        .addCode(Entrances.unfinished().block())
                        .build()));
    }

    static MethodSpec.Builder like(Unit unit, Member member, MethodSpec.Builder method) {
        for (TypeParameter variable : member.typeParameters()) {
            method.addTypeVariable(TypeVariableName.get(
                    variable.name(), variable.bounds().stream().map(unit::type).toArray(TypeName[]::new)));
        }
        member.parameters()
                .forEach(parameter ->
                        method.addParameter(unit.type(parameter.type()), unit.parameter(parameter.name())));
        return method.addModifiers(Modifier.PUBLIC).varargs(member.is(Member.Flag.VARARGS));
    }
}
