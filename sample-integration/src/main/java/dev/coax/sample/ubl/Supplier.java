package dev.coax.sample.ubl;

import static dev.coax.sample.ubl.Namespaces.AGGREGATE;
import static dev.coax.sample.ubl.Namespaces.BASIC;

import dev.coax.Coerces;
import jakarta.xml.bind.annotation.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The party that issues an invoice. */
class Supplier {
    @XmlElement(name = "Party", namespace = AGGREGATE)
    @Nullable
    Party party;

    /** The first name that it trades under, or else the one that it is registered by. UBL requires neither. */
    @Coerces
    Optional<String> name() {
        return Stream.ofNullable(party)
                .flatMap(known -> Stream.concat(
                        known.names.stream().map(name -> name.text),
                        known.entities.stream().map(entity -> entity.name)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    static class Party {
        @XmlElement(name = "PartyName", namespace = AGGREGATE)
        List<Name> names = new ArrayList<>();

        @XmlElement(name = "PartyLegalEntity", namespace = AGGREGATE)
        List<LegalEntity> entities = new ArrayList<>();
    }

    static class Name {
        @XmlElement(name = "Name", namespace = BASIC)
        @Nullable
        String text;
    }

    static class LegalEntity {
        @XmlElement(name = "RegistrationName", namespace = BASIC)
        @Nullable
        String name;
    }
}
