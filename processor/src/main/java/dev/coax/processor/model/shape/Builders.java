package dev.coax.processor.model.shape;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the builder of one type: what starts it, and what finishes it. */
final class Builders {
    private final Types types;
    private final String packageName;
    private final Type.Declared type;
    private final Accessors accessors;

    Builders(Types types, String packageName, Type.Declared type, Accessors accessors) {
        this.types = types;
        this.packageName = packageName;
        this.type = type;
        this.accessors = accessors;
    }

    /** The builder that the given class offers: the type itself, or the implementation that is generated for it. */
    Optional<Creation> offeredBy(Name home) {
        List<Member> starts = new ArrayList<>();
        for (Member member : types.declaredMembers(home)) {
            if (member.kind() == Member.Kind.METHOD
                    && member.isStatic()
                    && !member.type().is(type.name())) {
                starts.add(member);
            }
        }
        if (starts.size() > 1) {
            // A factory named for the job goes first: another may give a builder with values already set.
            starts.sort(Comparator.comparing((Member m) ->
                            !m.name().equals("builder") && !m.name().equals("newBuilder"))
                    .thenComparing(Member::name));
        }
        for (Name nested : types.info(home).nested()) {
            if (nested.simple().endsWith("Builder")
                    && !types.info(nested).isAbstract()
                    && !types.info(nested).inner()) {
                types.declaredMembers(nested).stream()
                        .filter(member -> member.kind() == Member.Kind.CONSTRUCTOR)
                        .forEach(starts::add);
            }
        }
        for (Member start : starts) {
            Optional<Creation> built = start.parameters().isEmpty() && start.isAccessibleFrom(packageName)
                    ? from(start)
                    : Optional.empty();
            if (built.isPresent()) {
                return built;
            }
        }
        return Optional.empty();
    }

    private Optional<Creation> from(Member start) {
        if (!(start.type() instanceof Type.Declared declared)
                || !(declared.name().simple().endsWith("Builder")
                        || start.name().endsWith("uilder"))
                || types.hiddenIn(declared, packageName).isPresent()) {
            return Optional.empty();
        }
        Map<String, Type> bindings = new HashMap<>();
        for (Member finish : finishers(declared)) {
            new Subtyping(types).bind(finish.type(), type, bindings);
        }
        Type.Declared builder = declared.with(Nullness.UNSPECIFIED).map(argument -> argument.substitute(bindings));
        if (builder.everyPart().anyMatch(Type.Variable.class::isInstance)) {
            return Optional.empty();
        }
        return finishers(builder).stream()
                .filter(finish -> new Subtyping(types).isSubtype(finish.type(), type))
                .min(Comparator.comparing((Member m) -> !m.name().equals("build"))
                        .thenComparing(Member::name))
                .map(finish -> new Creation.Built(
                        type,
                        builder,
                        start,
                        finish,
                        new BuilderSlots(types, packageName, type, builder, accessors).find()));
    }

    private List<Member> finishers(Type.Declared builder) {
        boolean isGenerated = Immutables.implementation(types, type.name()).isPresent();
        return types.members(builder).stream()
                .filter(m -> m.isInstanceMethod(0) && m.isAccessibleFrom(packageName))
                .filter(m -> m.type().is(type.name())
                        || (isGenerated
                                && m.type() instanceof Type.Declared built
                                && types.lineage(built.name()).contains(type.name())))
                .toList();
    }
}
