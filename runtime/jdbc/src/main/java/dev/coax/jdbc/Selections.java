package dev.coax.jdbc;

import dev.coax.runtime.query.Select;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.function.BiFunction;

/** The statements that one source has written last, by their stencils. Writing one takes longer than a lookup does. */
final class Selections {
    static final int MOST = 128;

    private final Origin origin;
    private final LinkedHashMap<Select, Selection> kept = new LinkedHashMap<>(16, 0.75f, true);

    Selections(Origin origin) {
        this.origin = origin;
    }

    /** Uses the select's statement and its SQL, while the data that they rely on stand still; or throws {@link Declined}. */
    <R> R with(Select select, BiFunction<Selection, Sql, R> use) {
        Stencil stencil = new Stencil(select);
        try (Selection known = kept.get(stencil.select())) {
            Sql sql = known == null ? null : known.sql(stencil.tests());
            if (known != null && sql != null) {
                return use.apply(known, sql);
            }
        }
        try (SelectWriter writer = new SelectWriter(origin.session(), stencil.tests())) {
            Selection written = new Selection(origin, writer, stencil.select());
            kept.put(stencil.select(), written);
            if (kept.size() > MOST) {
                kept.pollFirstEntry();
            }
            return use.apply(written, Objects.requireNonNull(written.sql(stencil.tests())));
        }
    }
}
