package dev.coax.benchmarks.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.jdbc.Database;
import dev.coax.runtime.ReadRepository;
import org.jspecify.annotations.Nullable;

/** The help desk's source. */
@Connector(messages = {OldDesk.Account.class, OldDesk.Ticket.class})
interface OldDesk {
    ReadRepository<Support.Account> accounts();

    ReadRepository<Support.Ticket> tickets();

    static OldDesk in(Database db) {
        return new OldDeskImpl(db.table(OldDesk_AccountBinding.INSTANCE), db.table(OldDesk_TicketBinding.INSTANCE));
    }

    @Row(table = "account")
    @Coerces(to = Support.Account.class)
    record Account(
            @Identifier String id,
            String name,
            String domain,
            String phone,
            @Field("address.street") String street,
            @Field("address.city") String city,
            @Field("address.postcode") String postcode,
            @Field("address.country") String country,
            String since,
            String seats,
            String active,
            @Nullable String notes) {}

    @Row(table = "ticket")
    @Coerces(to = Support.Ticket.class)
    record Ticket(
            @Identifier String id,
            @Identifier(Support.Account.class) String accountId,
            @Identifier(Support.Account.class) @Nullable String partnerId,
            String subject,
            String body,
            String requester,
            String channel,
            String language,
            String product,
            String version,
            String priority,
            String opened,
            int minutes,
            double score,
            String escalated) {}
}
