package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Customer;
import dev.coax.sample.ontology.Employee;
import org.jspecify.annotations.Nullable;

@Row(table = "Customer")
@Coerces(to = Customer.class)
record CustomerRow(
        @Identifier long customerId,
        @Field("givenName") String firstName,
        @Field("familyName") String lastName,
        String email,
        @Nullable String company,
        @Nullable String city,
        @Nullable String country,
        @Identifier(Employee.class) @Nullable Long supportRepId,
        @Field(ignore = true) @Nullable String address,
        @Field(ignore = true) @Nullable String state,
        @Field(ignore = true) @Nullable String postalCode,
        @Field(ignore = true) @Nullable String phone,
        @Field(ignore = true) @Nullable String fax) {}
