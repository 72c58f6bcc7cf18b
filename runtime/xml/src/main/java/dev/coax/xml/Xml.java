package dev.coax.xml;

import java.util.List;

/** The XML formats of a message type. */
public final class Xml {
    private Xml() {}

    /** A document that is one message. */
    public static <T> XmlDocument<T> document(XmlBinding<T> binding) {
        return new XmlDocument<>(binding, Options.DEFAULT);
    }

    /** Any number of messages, which are children of the root element unless {@link XmlStream#under} says where. */
    public static <T> XmlStream<T> elements(XmlBinding<T> binding) {
        return new XmlStream<>(binding, Options.DEFAULT, new Selection(Route.toRootOf(binding), false, List.of()));
    }
}
