package dev.coax.processor.model.shape;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the {@code create} or {@code of} that stands in for a hidden constructor. It must take the type's own properties
 * by name, and any other name for it might speak of another unit, as {@code ofCents} does.
 */
final class StaticFactories {
    private StaticFactories() {}

    static Optional<Creation> find(
            Types types, String packageName, Name home, Type.Declared type, Accessors accessors) {
        Subtyping subtyping = new Subtyping(types);
        Creation.Constructed best = null;
        int bestFit = 0;
        boolean tied = false;
        for (Member method : types.declaredMembers(home)) {
            if (method.kind() != Member.Kind.METHOD
                    || !method.isStatic()
                    || !(method.name().equals("create") || method.name().equals("of"))
                    || !method.isAccessibleFrom(packageName)) {
                continue;
            }
            Map<String, Type> bindings = new HashMap<>();
            subtyping.bind(method.type(), type, bindings);
            if (!subtyping.satisfies(method.typeParameters(), bindings)
                    || !subtyping.isSubtype(method.type().substitute(bindings), type)) {
                continue;
            }
            List<Member.Parameter> parameters = method.parameters().stream()
                    .map(p -> new Member.Parameter(p.name(), p.type().substitute(bindings), p.marks(), p.site()))
                    .toList();
            Member factory = method.with(type, parameters, method.marks()).asFactory(home);
            Creation.Constructed way = Creations.by(type, factory, accessors.settable(), accessors);
            int fit = fit(way, accessors);
            tied = fit > bestFit ? false : tied || fit == bestFit;
            if (fit > bestFit) {
                best = way;
                bestFit = fit;
            }
        }
        return tied ? Optional.empty() : Optional.ofNullable(best);
    }

    /** Zero unless it sets every stored property and no other. Then more, the more of them it takes as they are. */
    private static int fit(Creation.Constructed way, Accessors accessors) {
        Map<String, Type> stored = new HashMap<>();
        accessors.stored().forEach(property -> stored.put(property.name(), property.type()));
        int fit = stored.isEmpty() ? 0 : 1;
        for (Property slot : way.slots()) {
            Type kept = stored.remove(slot.name());
            if (kept == null && slot.isArgument()) {
                return 0;
            }
            if (kept != null && kept.plain().equals(slot.type().plain())) {
                fit++;
            } else if (kept != null && isOtherScalar(Wrapper.read(kept), Wrapper.written(slot.type()))) {
                return 0;
            }
        }
        return stored.isEmpty() ? fit : 0;
    }

    private static boolean isOtherScalar(Type kept, Type taken) {
        return kept.parts().isEmpty()
                && !kept.boxed().plain().equals(taken.boxed().plain());
    }
}
