package dev.coax.processor.search.rule;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Component;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Supply;
import dev.coax.processor.search.edge.Declarations;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Decides where the contexts and instances that routes need come from. */
public final class Supplies {
    private final Planner planner;
    private final Graph graph;
    private final Types types;
    private final Declarations declarations;
    private final Set<Name> asking = new HashSet<>();

    public Supplies(Planner planner, Graph graph) {
        this.planner = planner;
        this.graph = graph;
        this.types = planner.search().types();
        this.declarations = planner.search().declarations();
    }

    /** The goal's context parameters that fit best. More than one is an ambiguity. */
    public List<Member.Parameter> given(Member goal, Supply supply) {
        List<Member.Parameter> fitting = goal.parameters().stream()
                .filter(p -> p.isContext()
                        && planner.search()
                                .subtyping()
                                .isSubtype(p.type().boxed(), supply.type().boxed()))
                .toList();
        List<Member.Parameter> exact = fitting.stream()
                .filter(p -> p.type().plain().equals(supply.type()))
                .toList();
        return exact.isEmpty() ? fitting : exact;
    }

    /** The instances that an integration's constructor takes: those of {@code uses} in its order, then any others. */
    public List<Supply> injected(Name integration, List<Entry> entries) {
        List<Type> uses = types.info(integration)
                .marks()
                .first(Mark.Integration.class)
                .orElseThrow()
                .uses();
        return entries.stream()
                .flatMap(entry -> graph.supplies(entry.flow().pairs()).stream()
                        .filter(supply -> supply.isInstance()
                                && given(
                                                Objects.requireNonNull(
                                                        entry.declaration().goal()),
                                                supply)
                                        .isEmpty()))
                .distinct()
                .filter(supply -> !supply.provider().equals(integration))
                .filter(supply -> !declarations.isIntegration(supply.provider())
                        || !canMake(supply.provider(), integration.packageName()))
                .sorted(Comparator.comparingInt((Supply supply) ->
                                uses.contains(supply.type()) ? uses.indexOf(supply.type()) : uses.size())
                        .thenComparing(Supply.ORDER))
                .toList();
    }

    /** Whether an integration also gets a constructor that makes these instances itself. */
    public boolean makesItsOwn(Name integration, List<Supply> injected) {
        return component(integration).isEmpty()
                && types.constructors(integration).size() <= 1
                && injected.stream().allMatch(supply -> canMake(supply.provider(), integration.packageName()));
    }

    /** Whether code in the package can make an instance with no arguments. */
    public boolean canMake(Name type, String packageName) {
        ClassInfo info = types.info(type);
        boolean isIntegration = declarations.isIntegration(type);
        boolean hasConstructor = types.constructors(type).stream()
                .anyMatch(m -> m.parameters().isEmpty()
                        && m.checked() == Member.Checked.NONE
                        && (isIntegration || m.isAccessibleFrom(packageName)));
        if (!info.access().allows(type, packageName) || info.inner()) {
            return false;
        }
        if (!isIntegration) {
            return hasConstructor && !info.isAbstract();
        }
        if (!component(type).isEmpty() || !(hasConstructor || info.kind() == ClassInfo.Kind.INTERFACE)) {
            return false;
        }
        // Two integrations may need each other, since each keeps the other in a constant.
        if (!asking.add(type)) {
            return true;
        }
        try {
            List<Supply> injected = injected(
                    type, declarations.goals(type).stream().map(planner::entry).toList());
            return injected.isEmpty() || makesItsOwn(type, injected);
        } finally {
            asking.remove(type);
        }
    }

    private Optional<Component> component(Name integration) {
        return types.info(integration).marks().first(Mark.Integration.class).map(Mark.Integration::component);
    }
}
