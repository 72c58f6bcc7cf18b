package dev.coax.jdbc;

import dev.coax.runtime.query.Comparison;
import dev.coax.runtime.query.Term;
import dev.coax.runtime.query.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes the conditions that are checked again, each as tightly as the database can without losing a row. */
final class Hints {
    private final TermWriter terms;
    private final Flavor flavor;

    Hints(TermWriter terms, Flavor flavor) {
        this.terms = terms;
        this.flavor = flavor;
    }

    /** Conditions that hold wherever all of these do. */
    List<Sql> all(List<Term> hints) {
        List<Sql> conditions = new ArrayList<>();
        for (Term hint : hints) {
            Sql condition = loosened(hint);
            if (condition != null && conditions.size() < TermWriter.MOST_TERMS) {
                conditions.add(condition);
            }
        }
        return conditions;
    }

    private @Nullable Sql loosened(Term hint) {
        try {
            return switch (hint) {
                case Term.Value(Stencil.Blank blank) -> terms.write(blank, this::loosened);
                case Term.In in -> terms.in(in, true);
                case Term.And(List<Term> parts) -> {
                    List<Sql> kept = all(parts);
                    yield kept.isEmpty() ? null : Sql.of("(#)", Sql.join(" AND ", kept));
                }
                case Term.Or(List<Term> parts) -> {
                    List<Sql> kept = all(parts);
                    yield kept.size() < parts.size() ? null : Sql.of("(#)", Sql.join(" OR ", kept));
                }
                default -> terms.condition(hint);
            };
        } catch (Declined _) {
            return switch (hint) {
                case Term.In(Term.Property property, List<Object> values)
                when values.getFirst() instanceof Enum<?> one -> excludingOthers(property, one, values::contains);
                case Term.Compare(Term.Property property, Comparison how, Term.Value(Enum<?> one)) ->
                    excludingOthers(property, one, other -> how.holds(Values.compare(other, one)));
                default -> null;
            };
        }
    }

    /** An enum has endless spellings, so this leaves out the usual ones of the constants that are not wanted. */
    private @Nullable Sql excludingOthers(Term.Property property, Enum<?> any, Predicate<Object> isWanted) {
        Operand operand = terms.operand(property);
        Field field = Objects.requireNonNull(operand.field());
        Storage.Kind kind = field.column().storage().kind();
        if (!flavor.knowsText() || (kind != Storage.Kind.TEXT && kind != Storage.Kind.PARSED_TEXT)) {
            return null;
        }
        List<Object> cells = new ArrayList<>();
        for (Enum<?> constant : any.getDeclaringClass().getEnumConstants()) {
            for (String cell : List.of(constant.name(), constant.name().toLowerCase(Locale.ROOT))) {
                if (!isWanted.test(constant) && constant.equals(field.attempt(cell))) {
                    cells.add(cell);
                }
            }
        }
        return cells.isEmpty()
                ? null
                : Sql.of("(NOT (# #))", flavor.binary(operand.sql()), Lists.of(flavor, cells, false));
    }
}
