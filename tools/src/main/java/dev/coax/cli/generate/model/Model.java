package dev.coax.cli.generate.model;

import java.util.List;

/**
 * The messages of one system. Their names are final Java names, from {@link TypeNames}.
 *
 * @param roots the messages that are read from the input, the main one first
 */
public record Model(List<Message> messages, List<Root> roots) {
    public Model {
        messages = List.copyOf(messages);
        roots = List.copyOf(roots);
    }

    /** The message that a {@link Shape.Ref}, a variant or a link names. */
    public Message message(String name) {
        return messages.stream()
                .filter(message -> message.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No message is named " + name));
    }

    /**
     * A message that is read from the input.
     *
     * @param reading a line of Java that reads it, to show to the user; it holds no credential
     */
    public record Root(String message, String reading) {}
}
