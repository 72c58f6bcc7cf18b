package dev.coax.processor.search.query;

import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.query.MediatorPlan;
import java.util.List;

/**
 * A mediator's plan.
 *
 * @param conversions those of its sources, which may lack properties
 * @param asked the other flows. The failures of neither are among the diagnostics.
 */
public record Queries(MediatorPlan plan, List<Asked> conversions, List<Asked> asked, List<Diagnostic> diagnostics) {}
