package dev.coax.processor.search.connector;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.search.rule.Planner;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plans a {@code @Connector}. */
public final class ConnectorPlanner {
    private ConnectorPlanner() {}

    /**
     * A connector's plan.
     *
     * @param pairs the conversions that it asks for, whose own failures are not among the diagnostics
     * @param whyWritten for each type that it writes, the chain of needs that leads there
     */
    public record Result(
            ConnectorPlan plan, List<Pair> pairs, List<Diagnostic> diagnostics, Map<Name, List<String>> whyWritten) {}

    public static Result plan(Planner planner, Name connector) {
        Workbench bench = new Workbench(planner, connector);
        ReadSide reads = new ReadSide(bench);
        WriteSide writes = new WriteSide(bench);
        List<ConnectorPlan.Exposed> exposed = bench.search.declarations().abstractMethods(connector).stream()
                .flatMap(method -> exposed(bench, method).stream())
                .toList();
        for (ConnectorPlan.Exposed repository : exposed) {
            String reason = repository.method() + "()";
            if (repository.abilities().reads()) {
                reads.need(repository.type(), repository.abilities().ids(), reason);
            }
            if (repository.abilities().writes()) {
                writes.need(repository.type(), repository.abilities().ids(), reason);
            }
        }
        List<ConnectorPlan.Reader> readers = ReadSide.withoutNeedlessLates(reads.planAll());
        List<ConnectorPlan.Writer> writers = writes.planAll();
        // A message that nothing uses asks no more of its repository than the others do.
        ConnectorPlan.Abilities idle = new ConnectorPlan.Abilities(!readers.isEmpty(), readers.isEmpty(), false);
        List<ConnectorPlan.Parameter> parameters = bench.messages.stream()
                .map(m -> new ConnectorPlan.Parameter(
                        m, bench.abilities(m).equals(ConnectorPlan.Abilities.NONE) ? idle : bench.abilities(m)))
                .toList();
        return new Result(
                new ConnectorPlan(connector, parameters, exposed, readers, writers),
                bench.pairs(),
                bench.diagnostics(),
                writes.chains());
    }

    private static Optional<ConnectorPlan.Exposed> exposed(Workbench bench, Member method) {
        Optional<ConnectorPlan.Abilities> abilities = ConnectorPlan.Abilities.of(method.type());
        if (abilities.isPresent()
                && method.parameters().isEmpty()
                && method.typeParameters().isEmpty()
                && method.type().parts().getFirst() instanceof Type.Declared type) {
            return Optional.of(new ConnectorPlan.Exposed(method, type.name(), abilities.get()));
        }
        Types.classesIn(method.type()).forEach(bench.types::info);
        bench.report(
                Diagnostic.of(
                        Code.BAD_CONNECTOR,
                        method.site(),
                        method + " is not a repository",
                        "take no parameters, and return IdRepository<T>, Repository<T> or one of their read-only or write-only supertypes"));
        return Optional.empty();
    }
}
