package dev.coax.cli.generate.model;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a source of messages is asked for. It answers with a model, or throws a {@code Failure}.
 *
 * @param inputs the paths or JDBC URLs, as they were typed
 * @param name the Java name that the user gave to the root, if any
 * @param wantsOntology whether an ontology will be written too, which may want the plain names for itself
 * @param notes takes sentences for the user, on what was left out or assumed
 */
public record Request(List<String> inputs, @Nullable String name, boolean wantsOntology, Consumer<String> notes) {
    public Request {
        inputs = List.copyOf(inputs);
    }
}
