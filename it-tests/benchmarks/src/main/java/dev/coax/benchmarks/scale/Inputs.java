package dev.coax.benchmarks.scale;

import dev.coax.benchmarks.migrate.Sqlite;
import dev.coax.benchmarks.scale.Library.Loan;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the commands read. */
final class Inputs {
    /** About a megabyte. */
    static final int LINES = 3_600;

    private static final int COLUMNS = 12;

    private Inputs() {}

    /** The same megabyte of loans again and again, in two variants, each starting with the given JSON members. */
    static void lines(Path file, int megabytes, String first) throws IOException {
        StringBuilder block = new StringBuilder();
        for (Loan loan : Library.loans(LINES / 9 * 10)) {
            block.append("""
                    {%s"type":%s,"title":"%s","due":"%s","fee":%s,"shelves":["fiction","large print"],\
                    "member":{"name":"%s","email":"%s","joined":"%s"},"desk":{"floor":2,"till":null}}
                    """.formatted(
                            first,
                            loan.renewed() ? "\"renewal\",\"times\":1" : "\"first\",\"signed\":true",
                            loan.title(),
                            loan.due(),
                            loan.fee(),
                            loan.member().name(),
                            loan.member().email(),
                            loan.member().joined()));
        }
        byte[] bytes = block.toString().getBytes(StandardCharsets.UTF_8);
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int i = 0; i < megabytes; i++) {
                out.write(bytes);
            }
        }
    }

    static void csv(Path file, int rows) throws IOException {
        List<Loan> loans = Library.loans(LINES);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("id,email,title,due,fee,renewed\n");
            for (int i = 0; i < rows; i++) {
                Loan loan = loans.get(i % loans.size());
                out.write(i + "," + loan.member().email() + ",\"" + loan.title() + "\"," + loan.due() + "," + loan.fee()
                        + "," + loan.renewed() + "\n");
            }
        }
    }

    /** Tables of a hundred rows, each with a foreign key to an earlier one. */
    static void tables(Path file, int count) throws SQLException {
        try (Connection connection = Sqlite.open(file)) {
            connection.setAutoCommit(false);
            for (int i = 0; i < count; i++) {
                Sqlite.run(connection, """
                        CREATE TABLE shelf%1$s (id INTEGER PRIMARY KEY, above_id INTEGER REFERENCES shelf%2$s, %3$s);
                        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100)
                        INSERT INTO shelf%1$s SELECT i, i, %4$s FROM n""".formatted(
                                i,
                                i / 2,
                                columns("note# TEXT, count# INTEGER, day# DATE"),
                                columns("'n' || i, i, '2024-02-29'")));
            }
            connection.commit();
        }
    }

    /** Schemas that each refer to two others, and have an operation. */
    static void openApi(Path file, int count) throws IOException {
        String properties = columns("""
                "note#":{"type":"string","description":"A note."},"count#":{"type":"integer"},\
                "day#":{"type":"string","format":"date"}""");
        StringJoiner schemas = new StringJoiner(",\n");
        StringJoiner paths = new StringJoiner(",\n");
        for (int i = 0; i < count; i++) {
            schemas.add("""
                    "Shelf%s":{"type":"object","required":["id"],"properties":{"id":{"type":"integer"},%s,\
                    "above":%s,"beside":{"type":"array","items":%s}}}""".formatted(i, properties, reference(i / 2), reference((7 * i + 1) % count)));
            paths.add("""
                    "/shelves%1$s":{"get":{"operationId":"getShelf%1$s","responses":{"200":{"description":"The shelf.",\
                    "content":{"application/json":{"schema":%2$s}}}}}}""".formatted(i, reference(i)));
        }
        Files.writeString(file, """
                {"openapi":"3.0.3","info":{"title":"Shelves","version":"1"},"paths":{%s},"components":{"schemas":{%s}}}
                """.formatted(paths, schemas));
    }

    private static String reference(int shelf) {
        return "{\"$ref\":\"#/components/schemas/Shelf" + shelf + "\"}";
    }

    /** Repeats three columns, with a number for each {@code #}. */
    private static String columns(String three) {
        return IntStream.range(0, COLUMNS / 3)
                .mapToObj(i -> three.replace("#", Integer.toString(i)))
                .collect(Collectors.joining(", "));
    }
}
