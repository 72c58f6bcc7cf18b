package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Pair;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code DCoercions}, for a type {@code D} with {@code @Coerces}. */
final class CoercionsClass {
    private CoercionsClass() {}

    /** Whether the method that users call takes the links. */
    static boolean takesLinks(Unit unit, Pair pair) {
        return unit.graph.needs(pair, Graph.Need.LINKS)
                || Stream.of(pair.source(), pair.target()).anyMatch(unit.search.messages()::holdsLinks);
    }

    static void write(Unit unit, Name owner, List<Entry> entries, boolean sound) {
        unit.spec().addJavadoc("The conversions that {@link $T} declares.\n", unit.className(owner));
        unit.spec()
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        for (Entry entry : entries) {
            Declaration declaration = entry.declaration();
            MethodSpec.Builder method = Helpers.start(
                            unit, declaration.method(), declaration.source(), declaration.target())
                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC);
            if (takesLinks(unit, entry.flow().pair())) {
                method.addParameter(Support.LINKS, "links");
            }
            unit.graph.supplies(sound ? entry.flow().pairs() : Stream.empty()).stream()
                    .filter(supply -> !Instances.isMade(unit, supply))
                    .forEach(supply -> method.addParameter(unit.type(supply.type()), unit.supply(supply)));
            unit.spec()
                    .addMethod(
                            method.addCode((sound ? Entrances.of(unit, entry.flow()) : Entrances.unfinished()).block())
                                    .build());
        }
        for (Entry entry : entries) {
            Pair pair = entry.flow().pair();
            String name = entry.declaration().method();
            MethodSpec.Builder method = sound
                    ? Helpers.write(unit, pair, name, Modifier.PUBLIC)
                    : Helpers.reporting(Helpers.start(unit, name, pair.source(), pair.target())
                                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC))
                            .addCode(Entrances.unfinished().block());
            unit.spec()
                    .addMethod(method.addJavadoc("For generated code, in which this value is part of a larger one.\n")
                            .build());
        }
    }
}
