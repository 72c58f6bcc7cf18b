package dev.coax.cli.generate.ontology;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import dev.coax.Coerces;
import dev.coax.cli.generate.java.Additions;
import dev.coax.cli.generate.java.JavaTypes;
import dev.coax.cli.generate.java.SourceFile;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.ontology.Relations.Holding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A first ontology for some messages: a type for each, with references and collections in place of ids. */
public final class Ontology implements Additions {
    private final Naming naming;
    private final Relations relations;
    private final JavaTypes types;
    private final Map<String, Concept> concepts = new LinkedHashMap<>();
    private final List<SourceFile> files = new ArrayList<>();

    /** Its types go in the package {@code ontology} under that of the messages, and the connector beside those. */
    public Ontology(Model messages, String javaPackage, Consumer<String> notes) {
        naming = new Naming(messages);
        relations = new Relations(naming);
        types = new JavaTypes(javaPackage + ".ontology");

        for (Message message : naming.model().messages()) {
            if (message instanceof Message.Struct struct && !relations.isJoin(message.name())) {
                concepts.put(message.name(), new Concept(struct, naming, relations));
            }
        }
        noteUnknownIds(notes);
        var writer = new ConceptWriter(naming, types, concepts.values());
        for (Message message : naming.model().messages()) {
            switch (message) {
                case Message.Family family -> files.add(writer.write(family));
                case Message.Struct _ when relations.isJoin(message.name()) -> {}
                case Message.Struct _ -> files.add(writer.write(conceptOf(message.name())));
            }
        }
        var connector = new ConnectorWriter(naming, notes);
        if (!connector.isEmpty()) {
            files.add(connector.write(new JavaTypes(javaPackage), types, relations));
        }
    }

    /** The messages to write with it. They leave their plain names to it, and a new one may lack its id. */
    public Model model() {
        Model model = naming.model();
        return new Model(model.messages().stream().map(this::withOpenId).toList(), model.roots());
    }

    @Override
    public List<AnnotationSpec> on(Message message) {
        if (relations.isJoin(message.name())) {
            return List.of();
        }
        ClassName concept = typeOf(message.name());
        return List.of(AnnotationSpec.builder(Coerces.class)
                .addMember("to", "$T.class", concept)
                .addMember("from", "$T.class", concept)
                .build());
    }

    @Override
    public List<AnnotationSpec> on(Message.Struct message, Property property) {
        Holding holding = relations.holdingOf(message.name()).orElse(null);
        if (holding != null && holding.owner().parts().contains(property)) {
            String collection = conceptOf(holding.owner().to()).nameOf(holding);
            return List.of(link(holding.owner(), "owner")
                    .addMember("inverse", "$S", collection)
                    .build());
        }
        if (holding != null && holding.element() != null) {
            return List.of(link(holding.element(), "element").build());
        }
        return conceptOf(message.name()).annotationsOf(property, types);
    }

    @Override
    public boolean pairsOtherKeys() {
        return true;
    }

    @Override
    public List<SourceFile> files() {
        return List.copyOf(files);
    }

    /** A row gets a new id wherever it is pushed, and a column that held the old one would then name another row. */
    private void noteUnknownIds(Consumer<String> notes) {
        List<String> unknown = new ArrayList<>();
        boolean dropsIds = false;
        for (Concept concept : concepts.values()) {
            if (concept.message instanceof Message.Row row && !row.isView()) {
                for (Property property : row.properties()) {
                    dropsIds |= concept.drops(property);
                    if (!property.isId() && property.link() == null && Concept.looksLikeLink(property)) {
                        unknown.add(naming.conceptOf(row.name()) + "." + property.name());
                    }
                }
            }
        }
        if (dropsIds && !unknown.isEmpty()) {
            notes.accept("These hold ids, and nothing shows whose: " + String.join(", ", unknown)
                    + ". Pushed rows get new ids, so make a reference of each that names one of them.");
        }
    }

    private AnnotationSpec.Builder link(Reference reference, String key) {
        AnnotationSpec.Builder link = Concept.link(typeOf(reference.to()));
        return reference.parts().size() == 1 ? link : link.addMember("key", "$S", key);
    }

    private Message withOpenId(Message message) {
        Concept concept = concepts.get(message.name());
        if (concept == null) {
            return message;
        }
        List<Property> properties = concept.message.properties().stream()
                .map(it -> !concept.drops(it) || it.mayBeNull()
                        ? it
                        : message instanceof Message.Row ? it.nullable(true) : it.optional(true))
                .toList();
        return switch (concept.message) {
            case Message.Row row -> new Message.Row(row.name(), row.doc(), properties, row.table(), row.isView());
            case Message.Json json -> new Message.Json(json.name(), json.doc(), properties, json.others());
        };
    }

    private Concept conceptOf(String message) {
        return Objects.requireNonNull(concepts.get(message), message);
    }

    private ClassName typeOf(String message) {
        return types.named(naming.conceptOf(message));
    }
}
