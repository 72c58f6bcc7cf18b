package dev.coax.processor.model.shape;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Note;
import dev.coax.processor.model.Type;

/** Moves what JAXB's annotations say of a property onto its type, where a route can see it. */
final class XmlNotes {
    private XmlNotes() {}

    static Type apply(Type type, Marks marks, Name owner) {
        Type noted = type;
        for (Mark mark : marks.all()) {
            if (mark instanceof Mark.Foreign foreign) {
                String name = foreign.text("name").orElse(null);
                if (foreign.is("XmlElementRef") || foreign.is("XmlElementRefs")) {
                    String namespace = foreign.text("namespace").orElse("");
                    noted = note(noted, "JAXBElement", new Note.XmlElement(namespace, name, owner));
                } else if (foreign.is("XmlSchemaType") && name != null) {
                    noted = note(noted, "XMLGregorianCalendar", new Note.XmlType(name));
                }
            }
        }
        return noted;
    }

    private static Type note(Type type, String simpleName, Note note) {
        return type instanceof Type.Declared declared
                        && declared.name().nested().equals(simpleName)
                ? declared.noting(note)
                : type.map(part -> note(part, simpleName, note));
    }
}
