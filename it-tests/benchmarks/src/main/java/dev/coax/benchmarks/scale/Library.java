package dev.coax.benchmarks.scale;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Row;
import dev.coax.Source;
import dev.coax.Warehouse;
import dev.coax.jdbc.Database;
import dev.coax.migrate.Migration;
import dev.coax.migrate.Sync;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.Repository;
import dev.coax.warehouse.Merged;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Loans that link to members at random, nine to one. */
interface Library {
    String SCHEMA = """
            CREATE TABLE member (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, joined TEXT NOT NULL);
            CREATE TABLE loan (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES member, title TEXT NOT NULL,
                due TEXT NOT NULL, fee NUMERIC NOT NULL, renewed BOOLEAN NOT NULL)""";

    record Member(String name, String email, LocalDate joined) {}

    record Loan(Member member, String title, LocalDate due, BigDecimal fee, boolean renewed) {}

    @Row(table = "member")
    @Coerces(to = Member.class, from = Member.class)
    record MemberRow(@Identifier @Nullable Long id, String name, String email, LocalDate joined) {}

    @Row(table = "loan")
    @Coerces(to = Loan.class, from = Loan.class)
    record LoanRow(
            @Identifier @Nullable Long id,
            @Identifier(Member.class) long memberId,
            String title,
            LocalDate due,
            BigDecimal fee,
            boolean renewed) {}

    @Connector(messages = {MemberRow.class, LoanRow.class})
    interface Branch {
        Repository<Member> members();

        Repository<Loan> loans();

        static Branch in(Database db) {
            return new Library_BranchImpl(
                    db.table(Library_MemberRowBinding.INSTANCE), db.table(Library_LoanRowBinding.INSTANCE));
        }
    }

    @Migrations
    interface Moves {
        Migration copy(Branch source, Branch target);

        Sync mirror(Branch left, Branch right);
    }

    @Warehouse
    interface Archive {
        @Source(of = Member.class)
        ReadRepository<MemberRow> members();

        @Source(of = Loan.class)
        ReadRepository<LoanRow> loans();

        Merged merged();
    }

    static List<Member> members(int count) {
        Random random = new Random(4);
        return IntStream.range(0, count)
                .mapToObj(i -> new Member("Zo\u00eb Reader " + i, "reader" + i + "@example.org", day(random)))
                .toList();
    }

    /** Members with ids from 1. */
    static List<MemberRow> rows(int count) {
        List<Member> members = members(count);
        return IntStream.range(0, count)
                .mapToObj(i -> row(i + 1L, members.get(i)))
                .toList();
    }

    private static MemberRow row(long id, Member member) {
        return new MemberRow(id, member.name(), member.email(), member.joined());
    }

    /** Loans that make so many rows with their members, of whom each has at least one. */
    static List<Loan> loans(int rows) {
        Random random = new Random(5);
        List<Member> members = members(rows / 10);
        return IntStream.range(0, rows - members.size())
                .mapToObj(i -> new Loan(
                        members.get(i < members.size() ? i : random.nextInt(members.size())),
                        "Collected Works, volume " + i,
                        day(random),
                        // SQLite would drop a last zero.
                        BigDecimal.valueOf(10L * random.nextInt(500) + 5, 2),
                        random.nextBoolean()))
                .toList();
    }

    private static LocalDate day(Random random) {
        return LocalDate.ofEpochDay(random.nextInt(15_000, 21_000));
    }
}
