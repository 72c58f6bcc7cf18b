package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Spreads the properties of a very wide type over several methods, since one holds only 64 KB. */
final class Portions {
    private static final int MOST = 150;

    private final Unit unit;

    private final Route.Structure structure;
    private final Expr source;

    Portions(Unit unit, Route.Structure structure, Expr source) {
        this.unit = unit;

        this.structure = structure;
        this.source = source;
    }

    /** Whether the properties that are set, rather than given to a constructor, are too many for one method. */
    static boolean areNeeded(List<Route.Assignment> assignments) {
        return assignments.size() > MOST
                && assignments.stream().filter(a -> !a.slot().isArgument()).count() > MOST;
    }

    /**
     * The calls of methods that each take the source and {@code target}, and return that.
     *
     * @param current the original, if an update makes a copy
     * @param write writes the statements for some of the assignments
     */
    List<Snippet> calls(
            List<Route.Assignment> all,
            Expr target,
            @Nullable Expr current,
            Member.Checked checked,
            BiConsumer<Body, List<Route.Assignment>> write) {
        // The fields of a protobuf oneof are checked against each other, so they stay together.
        List<Route.Assignment> rivals = all.stream()
                .filter(a -> a.slot().proto() != null && a.slot().proto().oneof() != null)
                .toList();
        List<Route.Assignment> rest =
                all.stream().filter(a -> !rivals.contains(a)).toList();
        List<List<Route.Assignment>> portions = new ArrayList<>(rivals.isEmpty() ? List.of() : List.of(rivals));
        for (int i = 0; i < rest.size(); i += MOST) {
            portions.add(rest.subList(i, Math.min(rest.size(), i + MOST)));
        }
        Carried carried = Carried.of(unit, structure);
        String changes = structure.updating() == null ? "" : ", changes";
        List<Snippet> calls = new ArrayList<>();
        for (List<Route.Assignment> portion : portions) {
            String name = unit.method(
                    new Object(), List.of("fill" + SourceNames.of(target.type())), 2 * portion.size(), chosen -> {
                        Body body = new Body(unit);
                        body.add("int mark = problems.mark()");
                        write.accept(body, portion);
                        body.add("return target");
                        return declare(chosen, target.type(), current, carried, checked)
                                .addCode(body.build().block())
                                .build();
                    });
            calls.add(Snippet.of(
                    "$L($L, $L$L$L$L, problems)",
                    name,
                    source.code(),
                    target.code(),
                    current == null ? "" : ", current",
                    carried.arguments(),
                    changes));
        }
        return calls;
    }

    private MethodSpec.Builder declare(
            String name, Type target, @Nullable Expr current, Carried carried, Member.Checked checked) {
        MethodSpec.Builder method = Helpers.start(unit, name, source.type(), target)
                .addModifiers(Modifier.PRIVATE)
                .addParameter(unit.type(target), "target");
        if (current != null) {
            method.addParameter(unit.type(current.type()), "current");
        }
        carried.declare(method);
        if (structure.updating() != null) {
            method.addParameter(Support.CHANGES, "changes");
        }
        if (checked != Member.Checked.NONE) {
            method.addException(Support.exception(checked));
        }
        return method.addParameter(Support.PROBLEMS, "problems");
    }
}
