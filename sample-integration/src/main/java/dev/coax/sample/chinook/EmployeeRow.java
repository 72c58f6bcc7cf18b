package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Employee;
import org.jspecify.annotations.Nullable;

@Row(table = "Employee")
@Coerces(to = Employee.class, uses = SqliteTimes.class)
record EmployeeRow(
        @Identifier long employeeId,
        @Field("givenName") String firstName,
        @Field("familyName") String lastName,
        @Nullable String email,
        @Field(value = "hiredOn", via = "day") @Nullable String hireDate,

        @Identifier(Employee.class) @Field("manager") @Nullable
        Long reportsTo,

        @Field(ignore = true) @Nullable String title,
        @Field(ignore = true) @Nullable String birthDate,
        @Field(ignore = true) @Nullable String address,
        @Field(ignore = true) @Nullable String city,
        @Field(ignore = true) @Nullable String state,
        @Field(ignore = true) @Nullable String country,
        @Field(ignore = true) @Nullable String postalCode,
        @Field(ignore = true) @Nullable String phone,
        @Field(ignore = true) @Nullable String fax) {}
