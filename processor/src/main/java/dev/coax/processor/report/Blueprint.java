package dev.coax.processor.report;

import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.MigrationPlan;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.warehouse.WarehousePlan;
import java.util.List;

/** The plan of one generated class. */
public sealed interface Blueprint {
    /** An integration's goals, or a type's own conversions. */
    record Conversions(List<Entry> entries, boolean isIntegration) implements Blueprint {}

    /** A connector, and the pairs that it asks for. */
    record Connection(ConnectorPlan plan, List<Pair> pairs) implements Blueprint {}

    /** The methods of a {@code @Migrations} interface. */
    record Migrations(List<MigrationPlan> plans) implements Blueprint {}

    /** A mediator's queries. */
    record Mediation(MediatorPlan plan) implements Blueprint {}

    /** A warehouse. */
    record Warehousing(WarehousePlan plan) implements Blueprint {}

    /** A message's binding to a database row. */
    record Binding(RowPlan plan) implements Blueprint {}

    /** The XML bindings of some messages. */
    record Xml(XmlPlan plan) implements Blueprint {}
}
