package dev.coax.benchmarks.migrate;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The ontology of the help desk. */
interface Support {
    enum Priority {
        LOW,
        NORMAL,
        HIGH,
        URGENT
    }

    record Address(String street, String city, String postcode, String country) {}

    record Account(
            String name,
            String domain,
            String phone,
            Address address,
            LocalDate since,
            int seats,
            boolean active,
            @Nullable String notes) {}

    record Ticket(
            Account account,
            @Nullable Account partner,
            String subject,
            String body,
            String requester,
            String channel,
            String language,
            String product,
            String version,
            Priority priority,
            Instant opened,
            int minutes,
            double score,
            boolean escalated) {}
}
