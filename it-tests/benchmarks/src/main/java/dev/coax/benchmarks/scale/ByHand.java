package dev.coax.benchmarks.scale;

import static dev.coax.benchmarks.migrate.Sqlite.text;

import dev.coax.benchmarks.Turn;
import dev.coax.benchmarks.migrate.Inserter;
import dev.coax.benchmarks.migrate.Sqlite;
import dev.coax.benchmarks.scale.Library.Loan;
import dev.coax.benchmarks.scale.Library.Member;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A library's database in plain JDBC, with no checks. It is the floor, and reads back what Coax writes. */
record ByHand(Path file) {
    static ByHand empty(Path file) throws IOException, SQLException {
        Files.deleteIfExists(file);
        ByHand database = new ByHand(file);
        database.run(Library.SCHEMA);
        return database;
    }

    static ByHand of(Path file, List<Loan> loans) throws IOException, SQLException {
        ByHand database = empty(file);
        database.write(List.of(), loans);
        return database;
    }

    void run(String script) throws SQLException {
        try (Connection connection = Sqlite.open(file)) {
            Sqlite.run(connection, script);
        }
    }

    /** Writes the members, and the loans after any members of their own. */
    void write(List<Member> members, List<Loan> loans) throws SQLException {
        IdentityHashMap<Member, Long> ids = new IdentityHashMap<>();
        try (Connection connection = Sqlite.open(file)) {
            connection.setAutoCommit(false);
            try (Inserter rows = new Inserter(connection, "member", 4)) {
                for (Member member : members) {
                    add(member, rows);
                }
                for (Loan loan : loans) {
                    if (ids.putIfAbsent(loan.member(), rows.nextId()) == null) {
                        add(loan.member(), rows);
                    }
                }
            }
            try (Inserter rows = new Inserter(connection, "loan", 6)) {
                for (Loan loan : loans) {
                    String due = loan.due().toString();
                    double fee = loan.fee().doubleValue();
                    rows.add(rows.nextId(), ids.get(loan.member()), loan.title(), due, fee, loan.renewed());
                }
            }
            connection.commit();
        }
    }

    private static void add(Member member, Inserter rows) throws SQLException {
        rows.add(rows.nextId(), member.name(), member.email(), member.joined().toString());
    }

    /** Reads all members into memory, and then each loan. */
    Map<Long, Member> read(Consumer<? super Loan> loans) throws SQLException {
        Map<Long, Member> members = new HashMap<>();
        try (Connection connection = Sqlite.open(file)) {
            Sqlite.each(
                    connection,
                    "SELECT id, name, email, joined FROM member",
                    row -> members.put(
                            row.getLong(1), new Member(text(row, 2), text(row, 3), LocalDate.parse(text(row, 4)))));
            Sqlite.each(
                    connection,
                    "SELECT member_id, title, due, fee, renewed FROM loan",
                    row -> loans.accept(new Loan(
                            Objects.requireNonNull(members.get(row.getLong(1))),
                            text(row, 2),
                            LocalDate.parse(text(row, 3)),
                            BigDecimal.valueOf(row.getDouble(4)),
                            row.getBoolean(5))));
        }
        return members;
    }

    List<Loan> loans() throws SQLException {
        List<Loan> loans = new ArrayList<>();
        read(loans::add);
        return loans;
    }

    /** Throws unless it holds just these loans, in any order. */
    void require(List<Loan> expected) throws SQLException {
        List<Loan> found = loans();
        Turn.require(expected.size(), found.size());
        Turn.require(new HashSet<>(expected), new HashSet<>(found));
    }
}
