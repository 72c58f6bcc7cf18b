package dev.coax.processor.model;

/** Who may use a type or member. Generated code is no subclass of users' types, so protected counts as package. */
public enum Access {
    PUBLIC,
    PACKAGE,
    PRIVATE;

    public boolean allows(Name owner, String fromPackage) {
        return this == PUBLIC || (this == PACKAGE && owner.packageName().equals(fromPackage));
    }
}
