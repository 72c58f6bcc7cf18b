package shop.ontology;

import org.jspecify.annotations.Nullable;

/** No record, so its class file names the constructor's parameters only by a flag. */
public final class Address {
    private final String street;
    private final @Nullable String city;

    public Address(String street, @Nullable String city) {
        this.street = street;
        this.city = city;
    }

    public String getStreet() {
        return street;
    }

    public @Nullable String getCity() {
        return city;
    }
}
