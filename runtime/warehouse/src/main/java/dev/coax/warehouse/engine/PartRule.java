package dev.coax.warehouse.engine;

import dev.coax.warehouse.part.Piece;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A constraint, as it is checked on pieces. */
public final class PartRule {
    private final Parts parts;
    private final Rule rule;

    PartRule(Parts parts, Rule rule) {
        this.parts = parts;
        this.rule = rule;
    }

    /** The kind that it constrains. */
    public int kind() {
        return parts.schema.kind(rule.kind()).index;
    }

    /** Whether it is also checked on each record as it has landed. */
    public boolean isForRecords() {
        return rule.isForRecords();
    }

    /** Whether it reads only the piece that it judges, so that it can be checked on any share of them. */
    public boolean isLocal() {
        return rule.isLocal();
    }

    /** Gives the id of each piece that breaks it, and why. A table may be read several times, in the same order. */
    public void search(IntFunction<Stream<Piece>> tables, BiConsumer<Long, String> broken) {
        Checking.search(
                rule,
                kind -> () -> tables.apply(parts.schema.kind(kind).index).map(this::stored),
                (kind, row) -> {
                    Piece piece = tables.apply(parts.schema.kind(kind).index)
                            .skip(row - 1L)
                            .findFirst()
                            .orElseThrow();
                    return parts.originOf(piece.source(), piece.place());
                },
                broken);
    }

    private Stored stored(Piece piece) {
        @Nullable Object[] cells = parts.cellsOf(piece);
        return new Stored() {
            @Override
            public Long id() {
                return piece.id();
            }

            @Override
            public @Nullable Object value(int index) {
                return cells[index];
            }

            @Override
            public @Nullable Long link(int index) {
                long lead = piece.leads()[index];
                return lead == Piece.NONE || piece.repeated()[index] ? null : Long.valueOf(lead);
            }
        };
    }
}
