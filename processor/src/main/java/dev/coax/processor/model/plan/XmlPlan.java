package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import java.util.List;
import java.util.Map;

/**
 * The XML bindings that one annotation asks for.
 *
 * @param classes all that the messages can hold, in the order in which they were met
 * @param subtypes for each class, those that directly extend it
 * @param prefixes for each namespace; an empty one makes it the default
 */
public record XmlPlan(
        Name owner,
        List<Root> roots,
        Map<Name, XmlClass> classes,
        Map<Name, List<Name>> subtypes,
        Map<String, String> prefixes) {

    /** A name in a namespace, which may be empty. */
    public record Tag(String namespace, String local) {
        @Override
        public String toString() {
            return namespace.isEmpty() ? local : "{" + namespace + "}" + local;
        }
    }

    /**
     * A message.
     *
     * @param reach the classes that it can hold, with itself
     * @param namespaces those that its root element declares
     * @param hasHooks whether reading calls an accessor, adapter, factory or callback of the user's
     */
    public record Root(
            Name type,
            boolean isOwner,
            Tag element,
            List<Name> reach,
            List<String> namespaces,
            boolean hasIds,
            boolean hasReferences,
            boolean holdsSecrets,
            boolean hasHooks) {}
}
