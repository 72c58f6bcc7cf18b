package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import java.util.List;

/** Where a route is written, and the classes whose functions and goals it may use. Equal scopes are one object. */
public final class Scope {
    private final Name home;
    private final List<Name> providers;
    private final boolean preserveIdentity;

    public Scope(Name home, List<Name> providers, boolean preserveIdentity) {
        this.home = home;
        this.providers = providers;
        this.preserveIdentity = preserveIdentity;
    }

    /** The generated class that holds the code. */
    public Name home() {
        return home;
    }

    public String packageName() {
        return home.packageName();
    }

    public List<Name> providers() {
        return providers;
    }

    public boolean preserveIdentity() {
        return preserveIdentity;
    }
}
