package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import java.util.Map;
import java.util.Set;

/**
 * How one conversion handles the ontology's objects. A migration leaves a linked object unread only if this shows that
 * nothing could tell, so every doubt counts against that.
 *
 * @param passed the linked types whose objects a reading conversion only hands on
 * @param built the types that a reading conversion makes from the message itself
 * @param inspected the types that a writing conversion uses other than for an id; {@code Object} stands for all
 * @param members by class, the user's methods that get to see such objects
 */
public record Handling(Set<Name> passed, Set<Name> built, Set<Name> inspected, Map<Name, Set<String>> members) {}
