package dev.coax.processor.search.warehouse.proof;

import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of a view of the target. One with no columns is absent. */
record Row(TargetView view, Term id, @Nullable Map<String, Term> columns) {
    static Row of(TargetView view, Map<String, Term> columns) {
        return new Row(view, idOf(view, new Row(view, Term.NULL, columns).parts(view.key())), columns);
    }

    /** A view has one row for each key, so the key is what tells a row. */
    static Term idOf(TargetView view, List<Term> key) {
        return key.isEmpty()
                ? Term.constant(List.of("row"), "this")
                : new Term(
                        Term.Symbol.strict(view, key.size(), true),
                        key.stream().map(Term::value).toList(),
                        () -> key.size() == 1 ? key.getFirst().valueText() : null,
                        null,
                        true);
    }

    private Term column(String name) {
        return columns == null ? Term.NULL : Objects.requireNonNull(columns.get(name));
    }

    List<Term> parts(List<Property> properties) {
        return properties.stream().map(part -> column(part.name())).toList();
    }

    /** The id of the row that a link leads to. */
    Term lead(Link link) {
        return idOf(view.target(link), parts(link.parts()));
    }

    Term attribute(Attribute attribute) {
        return switch (attribute.role) {
            case VALUE -> column(attribute.path);
            case LINK -> lead(view.link(attribute));
            default -> id;
        };
    }

    /** A view fails if it lacks a key or a required value. */
    Fact isWhole() {
        return new Fact.All(view.properties.stream()
                .filter(each -> each.isKey() || Wrapper.isRequired(each.type()))
                .map(each -> Fact.present(column(each.name())))
                .toList());
    }
}
