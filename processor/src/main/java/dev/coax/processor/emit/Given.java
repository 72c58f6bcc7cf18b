package dev.coax.processor.emit;

import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the test of whether an update's source gives a value, even null, rather than leaving it out. */
final class Given {
    private Given() {}

    /** The test for the paths that a value reads, or none if the value is always given. */
    static Optional<Snippet> any(Unit unit, Expr source, Value value, boolean skipNulls) {
        List<Optional<Snippet>> tests = value.paths()
                .distinct()
                .map(path -> of(unit, source, path, skipNulls))
                .toList();
        return tests.isEmpty() || tests.contains(Optional.<Snippet>empty())
                ? Optional.empty()
                : Optional.of(tests.stream().flatMap(Optional::stream).collect(Snippet.joining("$W|| ")));
    }

    private static Optional<Snippet> of(Unit unit, Expr holder, List<Property> path, boolean skipNulls) {
        if (path.isEmpty()) {
            return Optional.empty();
        }
        Property step = path.getFirst();
        Expr read = Values.get(unit, holder, step);
        Expr value = Wrappers.unwrap(read);
        // A null among several sources has nothing to say of its properties.
        boolean needsValue =
                skipNulls || (path.size() > 1 && unit.search.bundles().isBundle(holder.type()));
        List<Snippet> tests = new ArrayList<>();
        if (needsValue) {
            if (!value.type().isPrimitive()) {
                tests.add(Snippet.of("$L != null", value.operand()));
            }
        } else if (step.isEntry()) {
            tests.add(Snippet.of("$L.containsKey($S)", holder.operand(), step.name()));
        } else if (step.presence() != null) {
            tests.add(Snippet.of("$L.$L()", holder.operand(), unit.use(step.presence())));
        } else if (Wrapper.wraps(step.type())) {
            tests.add(Snippet.of("$L != null", read.operand()));
            if (Wrapper.of(step.type()).orElseThrow() == Wrapper.JSON_NULLABLE) {
                tests.add(Snippet.of("$L.isPresent()", read.operand()));
            }
        }
        // Where an object on the way is cleared, so is every value behind it.
        of(unit, value, path.subList(1, path.size()), skipNulls)
                .ifPresent(
                        rest -> tests.add(needsValue ? rest : Snippet.of("($L == null || $L)", value.operand(), rest)));
        return tests.isEmpty() ? Optional.empty() : Optional.of(Snippet.join(tests, " && "));
    }
}
