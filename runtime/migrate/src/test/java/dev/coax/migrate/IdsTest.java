package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Row;
import dev.coax.jdbc.Database;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.WriteRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Beans that refer to each other, and ids that the client supplies, between tables of one database. */
class IdsTest extends ApiCase {
    static final class Hall {
        public UUID code;
        public List<Seat> seats = new ArrayList<>();
    }

    static final class Seat {
        public Hall hall;
        public String line;
        public int place;
    }

    record Ticket(String guest, Optional<Seat> seat, List<Seat> wishes) {}

    @Row(table = "old_hall")
    @Coerces(to = Hall.class)
    record OldHall(@Identifier long id, UUID code) {}

    @Row(table = "old_seat")
    @Coerces(to = Seat.class)
    record OldSeat(
            @Identifier long id, @Identifier(Hall.class) long hallId, String line, int place) {}

    @Row(table = "old_ticket")
    @Coerces(to = Ticket.class)
    record OldTicket(
            @Identifier long id,
            String guest,
            @Identifier(Seat.class) @Nullable Long seatId) {}

    @Row(table = "hall")
    @Coerces(from = Hall.class)
    record HallRow(@Identifier UUID code) {}

    @Row(table = "seat")
    @Coerces(from = Seat.class)
    record SeatRow(
            @Identifier String line,
            @Identifier int place,
            @Identifier(Hall.class) UUID hallCode) {}

    @Row(table = "ticket")
    @Coerces(from = Ticket.class)
    record TicketRow(
            @Identifier @Nullable Long id,
            String guest,

            @Identifier(value = Seat.class, key = "seat") @Nullable
            String seatLine,

            @Identifier(value = Seat.class, key = "seat") @Nullable
            Integer seatPlace) {}

    @Row(table = "old_wish")
    record OldWish(
            @Identifier(Ticket.class) long ticketId,
            @Identifier(Seat.class) long seatId) {}

    @Row(table = "wish")
    record Wish(
            @Identifier(Ticket.class) long ticketId,
            @Identifier(value = Seat.class, key = "seat") String seatLine,
            @Identifier(value = Seat.class, key = "seat") int seatPlace) {}

    @Connector(messages = {OldHall.class, OldSeat.class, OldTicket.class, OldWish.class})
    interface Old {
        ReadRepository<Ticket> tickets();
    }

    @Connector(messages = {HallRow.class, SeatRow.class, TicketRow.class, Wish.class})
    interface New {
        WriteRepository<Ticket> tickets();
    }

    @Migrations
    interface Moves {
        Migration move(Old source, New target);
    }

    private static final String TABLES = """
            CREATE TABLE old_hall (id INTEGER PRIMARY KEY, code TEXT);
            CREATE TABLE old_seat (id INTEGER PRIMARY KEY, hall_id INTEGER, line TEXT, place INTEGER);
            CREATE TABLE old_ticket (id INTEGER PRIMARY KEY, guest TEXT, seat_id INTEGER);
            CREATE TABLE hall (code TEXT PRIMARY KEY);
            CREATE TABLE seat (line TEXT, place INTEGER, hall_code TEXT, PRIMARY KEY (line, place));
            CREATE TABLE ticket (id INTEGER PRIMARY KEY, guest TEXT, seat_line TEXT, seat_place INTEGER);
            CREATE TABLE old_wish (ticket_id INTEGER, seat_id INTEGER);
            CREATE TABLE wish (ticket_id INTEGER, seat_line TEXT, seat_place INTEGER);
            INSERT INTO old_wish VALUES (2, 1);
            INSERT INTO old_hall VALUES (1, '00000000-0000-0000-0000-000000000007');
            INSERT INTO old_seat VALUES (1, 1, 'a,b', 4), (2, 1, 'c', 5);
            INSERT INTO old_ticket VALUES (1, 'seated', 1), (2, 'standing', NULL);
            """;

    private static final String CONTENT = """
            SELECT guest || ' ' || coalesce(line || place || ' ' || substr(hall_code, 36), '-')
            FROM ticket LEFT JOIN seat ON line = seat_line AND place = seat_place
            """;

    private static Old old(Database database) {
        return new IdsTest_OldImpl(
                database.table(IdsTest_OldHallBinding.INSTANCE),
                database.table(IdsTest_OldSeatBinding.INSTANCE),
                database.table(IdsTest_OldTicketBinding.INSTANCE),
                database.table(IdsTest_OldWishBinding.INSTANCE));
    }

    @Test
    void linksFollowAnIdThatChanges() {
        try (Database database = Sql.sqlite(folder.resolve("both.db"), TABLES)) {
            New target = new IdsTest_NewImpl(
                    database.table(IdsTest_HallRowBinding.INSTANCE),
                    database.table(IdsTest_SeatRowBinding.INSTANCE),
                    database.table(IdsTest_TicketRowBinding.INSTANCE),
                    database.table(IdsTest_WishBinding.INSTANCE));
            Migration migration = kept(new IdsTest_MovesImpl().move(old(database), target));
            assertThat(migration.dryRun().count(Result.CREATED)).isEqualTo(6);
            migration.run();
            assertThat(Sql.column(database, CONTENT)).containsExactly("seated a,b4 7", "standing -");

            database.execute("UPDATE old_seat SET place = 9 WHERE id = 1");
            assertThat(migration.run().count(Result.GONE)).isOne();
            migration.deleting().run();

            assertThat(Sql.column(database, CONTENT)).containsExactly("seated a,b9 7", "standing -");
            assertThat(Sql.column(database, "SELECT seat_place FROM wish")).containsExactly("9");
            assertThat(migration.verify().findings()).isEmpty();
        }
    }

    @Test
    void dryRunMakesUpNoIdThatALinkWouldReject() {
        try (Database database = Sql.sqlite(folder.resolve("old.db"), TABLES)) {
            New target = new IdsTest_NewImpl(new FakeApi<>(1), new FakeApi<>(1), new FakeApi<>(1), new FakeApi<>(1));

            Report report =
                    kept(new IdsTest_MovesImpl().move(old(database), target)).dryRun();

            assertThat(report.findings()).isEmpty();
            assertThat(report.count(Result.CREATED)).isEqualTo(6);
        }
    }
}
