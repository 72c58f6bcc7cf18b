package dev.coax.processor.model.warehouse;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.query.MediatorPlan;
import java.util.List;

/**
 * All that is decided about a warehouse.
 *
 * @param mediator its real sources, and the queries that are no views of the target
 * @param entities in the order of their indexes
 * @param schema the integrated schema and its gaps, as lines of text
 */
public record WarehousePlan(
        MediatorPlan mediator,
        List<EntityType> entities,
        Landing landing,
        List<Rule> rules,
        List<ViewPlan> views,
        List<String> schema) {
    /**
     * A constraint on the data.
     *
     * @param isForRecords whether it can be checked before gaps are filled
     * @param reads the entity's attributes that it starts from
     * @param broken gives the number of each entity that breaks it, and the values that are shown
     */
    public record Rule(
            EntityType entity,
            String text,
            boolean isForRecords,
            boolean isLocal,
            List<String> reads,
            List<String> shown,
            MediatorPlan.Query broken) {}

    public EntityType entity(Name type) {
        return entities.stream()
                .filter(each -> each.type.equals(type))
                .findFirst()
                .orElseThrow();
    }
}
