package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Customer;
import dev.coax.sample.ontology.Employee;
import org.jspecify.annotations.Nullable;

@Row(table = "buyer")
@Coerces(from = Customer.class)
record BuyerRow(
        @Identifier @Nullable Long id,
        String givenName,
        String familyName,
        String email,
        @Nullable String company,
        @Nullable String city,
        @Nullable String country,

        @Identifier(Employee.class) @Field("supportRep") @Nullable
        Long agentId) {}
