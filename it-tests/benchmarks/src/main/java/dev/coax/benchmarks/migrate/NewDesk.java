package dev.coax.benchmarks.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.jdbc.Database;
import dev.coax.runtime.WriteRepository;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The help desk's target. */
@Connector(messages = {NewDesk.Company.class, NewDesk.Issue.class})
interface NewDesk {
    WriteRepository<Support.Account> accounts();

    WriteRepository<Support.Ticket> tickets();

    static NewDesk in(Database db) {
        return new NewDeskImpl(db.table(NewDesk_CompanyBinding.INSTANCE), db.table(NewDesk_IssueBinding.INSTANCE));
    }

    @Row(table = "company")
    @Coerces(from = Support.Account.class)
    record Company(
            @Identifier @Nullable Long id,
            String name,
            String domain,
            String phone,
            @Field("address.street") String street,
            @Field("address.city") String city,
            @Field("address.postcode") String postcode,
            @Field("address.country") String country,
            LocalDate since,
            int seats,
            boolean active,
            @Nullable String notes) {}

    @Row(table = "issue")
    @Coerces(from = Support.Ticket.class)
    record Issue(
            @Identifier @Nullable Long id,
            @Identifier(Support.Account.class) long accountId,
            @Identifier(Support.Account.class) @Nullable Long partnerId,
            String subject,
            String body,
            String requester,
            String channel,
            String language,
            String product,
            String version,
            Support.Priority priority,
            @Field(via = "seconds") long opened,
            int minutes,
            double score,
            boolean escalated) {
        static long seconds(Instant time) {
            return time.getEpochSecond();
        }
    }
}
