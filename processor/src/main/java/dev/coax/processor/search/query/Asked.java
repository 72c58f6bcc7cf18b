package dev.coax.processor.search.query;

import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Pair;
import java.util.List;
import java.util.stream.Stream;

/** Flows, and the annotation that needs them. */
public record Asked(Site site, List<Flow> flows) {
    public Stream<Pair> pairs() {
        return flows.stream().flatMap(Flow::pairs);
    }
}
