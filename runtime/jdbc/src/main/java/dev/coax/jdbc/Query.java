package dev.coax.jdbc;

import dev.coax.runtime.row.RowBinding;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a query, as messages. They come in key order, unless the query has an {@code ORDER BY} of its own. */
public final class Query<T> extends SqlSource<T> {
    private static final Pattern ORDERED = Pattern.compile("\\border\\s+by\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern TERMINATOR = Pattern.compile(";[\\s;]*\\z");

    Query(Database database, RowBinding<T> binding, String sql, List<@Nullable Object> parameters) {
        Session session = database.session();
        String name = binding.layout().message() + " query";
        String select = TERMINATOR.matcher(sql).replaceFirst("");
        Mapping<T> mapping = new Mapping<>(binding, name, Catalog.describe(session, name, select, parameters));
        List<SqlColumn> order = ORDERED.matcher(select).find() ? List.of() : mapping.columns(mapping.key());
        // The line break ends a trailing comment.
        this(database, mapping, new Selector<>(session, mapping, "(" + select + "\n)", parameters, order));
    }

    private Query(Database database, Mapping<T> mapping, Selector<T> selector) {
        super(database, mapping, selector, new Origin(database.session(), mapping, selector.source(), null));
    }

    /** The same query with other parameters, which costs less than a new one: its columns are not looked up again. */
    public Query<T> with(@Nullable Object... parameters) {
        return new Query<>(
                database,
                mapping,
                selector.with(Parameters.of(database.session().dialect(), parameters)));
    }

    /** The database and the message, but not the SQL or its parameters: another filter reads the same records. */
    @Override
    public String location() {
        return database.location() + ", " + name();
    }
}
