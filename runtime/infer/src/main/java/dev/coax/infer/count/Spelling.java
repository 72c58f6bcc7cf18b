package dev.coax.infer.count;

import dev.coax.infer.TextFormat;
import java.util.List;

/** A {@link TextFormat}, and whether Java's type for it would print the same text. */
enum Spelling {
    DATE(TextFormat.DATE),
    INSTANT(TextFormat.INSTANT),
    LOCAL_DATE_TIME(TextFormat.LOCAL_DATE_TIME),
    UUID(TextFormat.UUID),
    URL(TextFormat.URL),
    INSTANT_WITH_OFFSET(TextFormat.INSTANT),
    IRREGULAR_INSTANT(TextFormat.INSTANT),
    IRREGULAR_WITH_OFFSET(TextFormat.INSTANT),
    IRREGULAR_LOCAL(TextFormat.LOCAL_DATE_TIME),
    IRREGULAR_UUID(TextFormat.UUID);

    static final List<Spelling> ALL = List.of(values());

    final TextFormat format;

    Spelling(TextFormat format) {
        this.format = format;
    }

    static Spelling usual(TextFormat format) {
        return valueOf(format.name());
    }
}
