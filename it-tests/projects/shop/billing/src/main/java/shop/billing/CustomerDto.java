package shop.billing;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import java.util.List;
import shop.ontology.Customer;

@Coerces(to = Customer.class, from = Customer.class)
record CustomerDto(
        @Identifier String id,
        @Field("name") String fullName,
        String email,
        String tier,
        String addressStreet,
        String addressCity,
        List<String> scores) {}
