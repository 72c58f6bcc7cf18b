package dev.coax.processor.model;

import java.util.List;

/** The containers that may make an integration, and the annotations by which they find it. */
@SuppressWarnings("ImmutableEnumChecker") // Immutable lists of records.
public enum Component {
    SPRING(
            new Name("org.springframework.beans.factory.annotation", "Autowired"),
            new Name("org.springframework.stereotype", "Component")),
    JAKARTA(
            new Name("jakarta.inject", "Inject"),
            new Name("jakarta.inject", "Named"),
            new Name("jakarta.inject", "Singleton"));

    private final Name onConstructor;
    private final List<Name> onClass;

    Component(Name onConstructor, Name... onClass) {
        this.onConstructor = onConstructor;
        this.onClass = List.of(onClass);
    }

    public Name onConstructor() {
        return onConstructor;
    }

    public List<Name> onClass() {
        return onClass;
    }
}
