package dev.coax.processor.search.migration;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.MigrationPlan;
import dev.coax.processor.search.rule.Planner;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A connector that is a parameter of a migration.
 *
 * @param planner what holds the routes of its conversions
 * @param whyWritten for each type that it writes, the chain of needs that leads there
 */
record Party(Member.Parameter parameter, Planner planner, ConnectorPlan plan, Map<Name, List<String>> whyWritten) {
    Name name() {
        return plan.connector();
    }

    Optional<ConnectorPlan.Reader> reader(Name type) {
        return plan.readers().stream()
                .filter(reader -> reader.type().equals(type))
                .findFirst();
    }

    boolean writes(Name type) {
        return plan.writers().stream().anyMatch(writer -> writer.type().equals(type));
    }

    boolean builds(Name type) {
        return plan.readers().stream()
                .anyMatch(reader -> reader.handling().built().contains(type));
    }

    /** How generated code gets hold of it, if any of its methods can be called without a catch. */
    Optional<MigrationPlan.End> end() {
        return plan.repositories().stream()
                .map(ConnectorPlan.Exposed::method)
                .filter(method -> method.checked() == Member.Checked.NONE)
                .findFirst()
                .map(method -> new MigrationPlan.End(parameter, method));
    }
}
