package dev.coax.jdbc;

import dev.coax.runtime.query.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The places of one statement where the tests of a {@link Stencil} go. A test's SQL may depend on its values in any way,
 * so each is written anew for every run, and the statement serves only if all come out in the same words.
 */
final class Blanks {
    private final List<Place> places = new ArrayList<>();
    private List<Term> firstTests;

    /** Gives the SQL of a test, or null to leave it out. */
    interface Writer extends Function<Term, @Nullable Sql> {}

    private record Place(int test, Writer writer, @Nullable String text) {}

    /** What a statement has in place of one of the values of a test. */
    private record Hole(int place, int index) {}

    /** For a statement that is worded to suit these tests. */
    Blanks(List<Term> tests) {
        firstTests = tests;
    }

    /** The SQL for a blank, with holes for its values. */
    @Nullable
    Sql write(Stencil.Blank blank, Writer writer) {
        Sql sql = null;
        try {
            sql = writer.apply(firstTests.get(blank.index()));
        } finally {
            // A hint goes on without a test that is declined, though other values of it may not be.
            places.add(new Place(blank.index(), writer, sql == null ? null : sql.text()));
        }
        if (sql == null) {
            return null;
        }
        List<@Nullable Object> holes = new ArrayList<>();
        while (holes.size() < sql.values().size()) {
            holes.add(new Hole(places.size() - 1, holes.size()));
        }
        return new Sql(sql.text(), holes);
    }

    /** The statement with the values of these tests, or null if they need other words. */
    @Nullable
    Sql fill(Sql statement, List<Term> tests) {
        // The statement is kept, and its first values should not be.
        firstTests = List.of();
        List<List<@Nullable Object>> byPlace = new ArrayList<>(places.size());
        for (Place place : places) {
            Sql sql = attempt(place.writer(), tests.get(place.test()));
            if (!Objects.equals(place.text(), sql == null ? null : sql.text())) {
                return null;
            }
            byPlace.add(sql == null ? List.of() : sql.values());
        }
        List<@Nullable Object> values = new ArrayList<>(statement.values());
        values.replaceAll(value ->
                value instanceof Hole(int place, int index) ? byPlace.get(place).get(index) : value);
        return new Sql(statement.text(), values);
    }

    private static @Nullable Sql attempt(Writer writer, Term test) {
        try {
            return writer.apply(test);
        } catch (Declined _) {
            return null;
        }
    }
}
