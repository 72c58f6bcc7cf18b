package dev.coax.processor.search.xml;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.XMLConstants;

/** Chooses each namespace's prefix: that of an {@code @XmlSchema}, none for a message's own, or else a number. */
final class Prefixes {
    private Prefixes() {}

    static Map<String, String> choose(Jaxb jaxb, Collection<Name> classes, List<Reach> reaches, Set<String> others) {
        Map<String, String> wished = wishes(jaxb, classes);
        Set<String> all = new TreeSet<>(others);
        reaches.forEach(reach -> all.addAll(reach.namespaces));
        all.remove("");
        boolean allowsDefault = reaches.stream().noneMatch(reach -> reach.hasBareNamesAsText);
        Map<String, String> chosen = new LinkedHashMap<>();
        int number = 0;
        for (String uri : all) {
            boolean isOwn = reaches.stream()
                    .anyMatch(reach ->
                            !reach.hasBareElements && reach.element.namespace().equals(uri));
            String prefix = wished.getOrDefault(uri, isOwn ? "" : null);
            boolean suits = prefix != null
                    && (prefix.isEmpty()
                            ? allowsDefault && reaches.stream().noneMatch(reach -> reach.prefixed.contains(uri))
                            : !chosen.containsValue(prefix));
            while (!suits) {
                prefix = "ns" + ++number;
                suits = !wished.containsValue(prefix);
            }
            chosen.put(uri, prefix);
        }
        return chosen;
    }

    private static Map<String, String> wishes(Jaxb jaxb, Collection<Name> classes) {
        Map<String, String> wished = new HashMap<>(
                Map.of(XMLConstants.XML_NS_URI, "xml", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "xsi"));
        for (Name type : classes) {
            for (Mark.Foreign wish :
                    Jaxb.all(jaxb.packageMarks(type).foreign("XmlSchema"), "xmlns", Mark.Foreign.class)) {
                String prefix = Jaxb.text(Optional.of(wish), "prefix").orElse("");
                // The runtime invents the prefixes that start with an underscore.
                if (prefix.isEmpty()
                        || (Jaxb.isName(prefix)
                                && !prefix.toLowerCase(Locale.ROOT).matches("xml.*|xsi|_.*"))) {
                    wished.putIfAbsent(wish.text("namespaceURI").orElse(""), prefix);
                }
            }
        }
        return wished;
    }
}
