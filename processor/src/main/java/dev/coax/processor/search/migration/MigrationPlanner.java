package dev.coax.processor.search.migration;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.MigrationPlan;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.search.connector.ConnectorPlanner;
import dev.coax.processor.search.rule.Planner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plans a {@code @Migrations} interface. */
public final class MigrationPlanner {
    private final Types types;
    private final Name owner;
    private final Planner round;
    private final Function<Name, Optional<Planner>> earlier;
    private final Map<Name, Optional<Function<Member.Parameter, Party>>> connectors = new HashMap<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    /** The plans of the methods. One is missing if it has a fault, or if a connector has one that is reported there. */
    public record Result(List<MigrationPlan> plans, boolean isComplete, List<Diagnostic> diagnostics) {}

    private MigrationPlanner(Planner round, Name owner, Function<Name, Optional<Planner>> earlier) {
        this.types = round.search().types();
        this.owner = owner;
        this.round = round;
        this.earlier = earlier;
    }

    /**
     * Plans each method.
     *
     * @param earlier a planner for a connector that is not in this compilation, and so has no faults reported in it
     */
    public static Result plan(Planner round, Name owner, Function<Name, Optional<Planner>> earlier) {
        MigrationPlanner migrations = new MigrationPlanner(round, owner, earlier);
        List<Member> methods = round.search().declarations().abstractMethods(owner);
        List<MigrationPlan> plans = methods.stream()
                .flatMap(method -> migrations.plan(method).stream())
                .toList();
        return new Result(plans, plans.size() == methods.size(), List.copyOf(migrations.diagnostics));
    }

    private Optional<MigrationPlan> plan(Member method) {
        Types.classesIn(method.type()).forEach(types::info);
        boolean isSync = method.type().is(RuntimeNames.SYNC);
        if (!(isSync || method.type().is(RuntimeNames.MIGRATION))
                || method.parameters().size() != 2
                || !method.typeParameters().isEmpty()) {
            refuse(
                    method,
                    method + " is not a migration",
                    "take two @Connector interfaces, return Migration or Sync from coax-migrate, and have no type parameters");
            return Optional.empty();
        }
        List<Party> parties = method.parameters().stream()
                .flatMap(parameter -> party(method, parameter).stream())
                .toList();
        if (parties.size() < 2) {
            return Optional.empty();
        }
        List<List<Party>> ways = isSync ? List.of(parties, parties.reversed()) : List.of(parties);
        List<Diagnostic> faults = ways.stream()
                .flatMap(way -> CourseChecks.of(method, way.getFirst(), way.getLast(), isSync).stream())
                .toList();
        diagnostics.addAll(faults);
        return faults.isEmpty()
                ? Optional.of(new MigrationPlan(
                        method,
                        ways.stream()
                                .map(way -> course(way.getFirst(), way.getLast(), isSync))
                                .toList()))
                : Optional.empty();
    }

    private MigrationPlan.Course course(Party source, Party target, boolean isSync) {
        return new MigrationPlan.Course(
                source.end().orElseThrow(),
                target.end().orElseThrow(),
                Leavings.of(source, target),
                isSync ? OneWay.of(source, target) : Map.of());
    }

    private Optional<Party> party(Member method, Member.Parameter parameter) {
        if (!(parameter.type() instanceof Type.Declared type)
                || !types.info(type.name()).marks().has(Mark.Connector.class)) {
            refuse(
                    method,
                    method + " takes " + parameter.type() + ", which is not a connector",
                    "take an interface that is marked @Connector");
            return Optional.empty();
        }
        Name name = type.name();
        if (types.hiddenIn(type, owner.packageName()).isPresent()) {
            diagnostics.add(Diagnostic.of(
                    Code.INACCESSIBLE, method.site(), name + " is not accessible from " + owner, "make it public"));
            return Optional.empty();
        }
        Party party = connectors
                .computeIfAbsent(name, _ -> sound(name, method))
                .map(planned -> planned.apply(parameter))
                .orElse(null);
        if (party != null && party.end().isEmpty()) {
            refuse(
                    method,
                    method + " can get no repository from " + name,
                    "give it a method that returns one and declares no checked exception");
            return Optional.empty();
        }
        return Optional.ofNullable(party);
    }

    private Optional<Function<Member.Parameter, Party>> sound(Name connector, Member method) {
        Optional<Planner> own = earlier.apply(connector);
        Planner planner = own.orElse(round);
        ConnectorPlanner.Result result = ConnectorPlanner.plan(planner, connector);
        Set<Pair> pairs = planner.plan().reachable(result.pairs().stream(), _ -> true);
        pairs.forEach(planner::requireResolved);
        Optional<String> fault = Stream.concat(
                        result.diagnostics().stream()
                                .filter(diagnostic -> diagnostic.code().isError())
                                .map(Diagnostic::headline),
                        pairs.stream()
                                .flatMap(pair -> planner.plan().failures(pair).stream())
                                .filter(failure -> failure.code().isError())
                                .map(Failure::headline))
                .findFirst();
        if (fault.isPresent() && own.isPresent()) {
            diagnostics.add(new Diagnostic(
                    Code.BAD_MIGRATION,
                    method + " takes " + connector + ", which does not fit the classes that are here now",
                    List.of(fault.get()),
                    "build " + connector + " again, against the same classes",
                    List.of(method.site())));
        }
        return fault.isPresent()
                ? Optional.empty()
                : Optional.of(parameter -> new Party(parameter, planner, result.plan(), result.whyWritten()));
    }

    private void refuse(Member method, String headline, String fix) {
        diagnostics.add(Diagnostic.of(Code.BAD_MIGRATION, method.site(), headline, fix));
    }
}
