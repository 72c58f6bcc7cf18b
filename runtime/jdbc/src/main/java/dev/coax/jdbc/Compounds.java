package dev.coax.jdbc;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds the compound selects of a SQLite query. For those, it declares the types of one part only. */
final class Compounds {
    private static final Pattern COMPOUND = Pattern.compile("\\b(union|intersect|except|values)\\b");
    private static final Pattern QUOTES = Pattern.compile("[\"'`]");

    private record View(String name, String text) {}

    private Compounds() {}

    /** Whether the query may have any, in its own text or in that of a view which it may name. */
    static boolean areIn(Origin query) {
        List<View> unnamed = views(query);
        Deque<String> texts = new ArrayDeque<>(List.of(query.source().text()));
        while (!texts.isEmpty()) {
            if (COMPOUND.matcher(texts.getFirst().toLowerCase(Locale.ROOT)).find()) {
                return true;
            }
            String text = bare(texts.removeFirst());
            unnamed.removeIf(view -> text.contains(view.name()) && texts.add(view.text()));
        }
        return false;
    }

    private static List<View> views(Origin query) {
        Session session = query.session();
        try {
            Catalog catalog = new Catalog(session);
            List<View> views = new ArrayList<>();
            for (String schema : catalog.schemas()) {
                views.addAll(catalog.picked(
                        "SELECT name, sql FROM " + session.quote(schema) + ".sqlite_master WHERE type = 'view'",
                        List.of(),
                        row -> new View(bare(row.getString(1)), row.getString(2))));
            }
            return views;
        } catch (SQLException e) {
            throw session.readFailure(query.mapping().name(), e);
        }
    }

    // Quoting a name doubles the quotes in it.
    private static String bare(String text) {
        return QUOTES.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
