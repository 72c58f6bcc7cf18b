package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Employee;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

@Row(table = "staff")
@Coerces(from = Employee.class)
record StaffRow(
        @Identifier @Nullable Long id,
        String givenName,
        String familyName,
        @Nullable String email,
        @Nullable LocalDate hiredOn,
        @Identifier(Employee.class) @Nullable Long managerId) {}
