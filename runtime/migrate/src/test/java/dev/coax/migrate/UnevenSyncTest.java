package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.IdWriteRepository;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.PerRecordWrites;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Updatable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A sync between systems that do not hold the same. */
class UnevenSyncTest extends ApiCase {
    record Client(String name, @Nullable String number) {}

    @Coerces(to = Client.class, from = Client.class)
    record Contact(
            @Identifier @Nullable Long id,
            String name,
            @Nullable String number) {}

    @Coerces(to = Client.class)
    record Account(
            @Identifier @Nullable Long id,
            String name,
            @Nullable String number) {}

    @SuppressWarnings("coax:dropped")
    @Coerces(from = Client.class)
    record NewAccount(@Identifier @Nullable Long id, String name) {}

    @Connector(messages = Contact.class)
    interface Crm {
        IdRepository<Client> clients();
    }

    @Connector(messages = {Account.class, NewAccount.class})
    interface Billing {
        IdRepository<Client> clients();
    }

    @Migrations
    interface Moves {
        Sync mirror(Crm left, Billing right);

        Sync mirror(Billing left, Crm right);
    }

    /** Gives each new account a number, and may drop its name. */
    private final class Desk
            implements IdWriteRepository<NewAccount>, PerRecordWrites<NewAccount>, Updatable<NewAccount> {
        @Override
        public void push(List<NewAccount> values) {
            pushId(values);
        }

        @Override
        public List<String> pushId(List<NewAccount> values) {
            return values.stream()
                    .map(each -> accounts.add(
                            new Account(null, dropsNames ? "" : each.name(), "A" + accounts.records.size())))
                    .toList();
        }

        @Override
        public int batchSize() {
            return 1;
        }

        @Override
        public List<Outcome> pushEach(List<NewAccount> values, List<String> keys) {
            List<Problem> lost = dropsNames ? List.of(new Problem("name", null, "was not stored")) : List.of();
            return List.of(new Outcome.Done(pushId(values).getFirst(), lost));
        }

        @Override
        public List<Outcome> update(List<String> ids, List<NewAccount> values, Set<String> properties) {
            return accounts.update(
                    ids,
                    values.stream()
                            .map(each -> new Account(null, each.name(), null))
                            .toList(),
                    properties);
        }
    }

    private final FakeApi<Contact> contacts = new FakeApi<>(1);
    private final FakeApi<Account> accounts = new FakeApi<>(50);
    private boolean dropsNames;

    private Sync sync(boolean crmFirst) {
        Crm crm = new UnevenSyncTest_CrmImpl(contacts);
        Billing billing = new UnevenSyncTest_BillingImpl(accounts, new Desk());
        Moves moves = new UnevenSyncTest_MovesImpl();
        return kept(crmFirst ? moves.mirror(crm, billing) : moves.mirror(billing, crm))
                .named("" + crmFirst);
    }

    @Test
    void valueThatOneSideAssignsReachesTheOtherInTheSameRun() {
        for (boolean crmFirst : List.of(true, false)) {
            contacts.records.clear();
            accounts.records.clear();
            String id = contacts.add(new Contact(null, "Acme", null));

            assertThat(sync(crmFirst).run().count(Result.UPDATED)).isOne();
            assertThat(contacts.records.get(id).number()).isEqualTo("A0");

            contacts.set(id, "name", "Acme Ltd");
            sync(crmFirst).run();
            String account = accounts.records.keySet().iterator().next();
            accounts.set(account, "number", "B7");
            sync(crmFirst).run();

            assertThat(contacts.pull()).containsExactly(new Contact(Long.valueOf(id), "Acme Ltd", "B7"));
            assertThat(accounts.records.get(account).name()).isEqualTo("Acme Ltd");
            assertThat(sync(crmFirst).run().count(Result.UPDATED)).isZero();
        }
    }

    @Test
    void listOfIdsAgainstRowsIsRefused() {
        Sync sync = kept(Tracker.MOVES.sync(new Tracker.Lists(1).connector(), new Tracker.Rows(1).connector()));

        assertThatThrownBy(sync::run)
                .isInstanceOf(MigrationException.class)
                .hasMessageContainingAll("Project.t", "list of ids");
    }

    @Test
    void valueThatTheTargetDropsStaysInTheSource() {
        contacts.add(new Contact(null, "Acme", null));
        dropsNames = true;

        assertThat(survive(sync(true)).count(Result.DIFFERENT)).isOne();
        assertThat(survive(sync(true)).count(Result.CONFLICT)).isOne();
        assertThat(contacts.records.get("1").name()).isEqualTo("Acme");
    }
}
