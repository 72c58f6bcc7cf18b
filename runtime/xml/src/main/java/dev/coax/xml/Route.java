package dev.coax.xml;

import dev.coax.xml.binding.Part;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamReader;

/** The elements around a stream's messages, from the root down. */
record Route(List<Step> steps) {
    /** How much of an element's name must be the step's. */
    enum Match {
        NOTHING,
        LOCAL_NAME,
        ALL
    }

    /** One element, as it is written. */
    record Step(Part element, Match match) {
        boolean matches(XMLStreamReader tag) {
            QName name = element.qualifiedName();
            return match == Match.NOTHING
                    || element.is(
                            match == Match.ALL ? tag.getNamespaceURI() : name.getNamespaceURI(), tag.getLocalName());
        }

        @Override
        public String toString() {
            return match == Match.ALL
                    ? element.toString()
                    : element.qualifiedName().getLocalPart();
        }
    }

    static Route toRootOf(XmlBinding<?> binding) {
        return new Route(List.of(new Step(binding.element.sibling("items"), Match.NOTHING)));
    }

    static Route of(XmlBinding<?> binding, List<String> names) {
        return new Route(names.stream().map(name -> step(binding, name)).toList());
    }

    private static Step step(XmlBinding<?> binding, String name) {
        if (!name.startsWith("{")) {
            return new Step(binding.element.sibling(name), Match.LOCAL_NAME);
        }
        int end = name.indexOf('}');
        return new Step(binding.element(name.substring(1, Math.max(1, end)), name.substring(end + 1)), Match.ALL);
    }

    /** The depth of the messages' parent. */
    int depth() {
        return steps.size();
    }

    /** What tells this route from others. */
    String key() {
        return steps.stream().skip(1).map(Step::toString).collect(Collectors.joining("/"));
    }
}
