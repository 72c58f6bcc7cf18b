package dev.coax.processor.search.warehouse.proof;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Kinds;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.warehouse.Constraint;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.query.Desk;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What holds of every entity in a warehouse that has landed: its constraints, its required properties and its keys. */
final class Theory {
    /** A step is one visit to a term or a clause. */
    private static final int MOST_STEPS = 400_000;

    final Desk desk;
    private final Map<Name, List<Axiom>> axioms = new HashMap<>();
    private final Map<Term, Fact> instances = new HashMap<>();
    private final Map<EntityType.Key, EntityType> reliedOn = new LinkedHashMap<>();
    private final Map<Term.Symbol, Integer> symbols = new HashMap<>();
    private int steps;

    private record Axiom(Scan root, Frame breach) {}

    Theory(Desk desk, List<Constraint.Breach> breaches) {
        this.desk = desk;
        for (Constraint.Breach breach : breaches) {
            List<Frame> frames = Frame.of(breach.block());
            Frame frame = frames.getFirst();
            if (frames.size() == 1 && frame.obstacle == null && frame.variables.equals(List.of(breach.root()))) {
                axioms.computeIfAbsent(breach.root().type, _ -> new ArrayList<>())
                        .add(new Axiom(breach.root(), frame));
            }
        }
    }

    EntityType entity(Name type) {
        return Objects.requireNonNull(desk.stored.get(type));
    }

    boolean isExact(Type type) {
        return Kinds.isPlainId(type)
                || desk.types.isEnum(type)
                || Stream.of(
                                Boolean.class,
                                Character.class,
                                LocalDate.class,
                                LocalTime.class,
                                LocalDateTime.class,
                                Instant.class)
                        .anyMatch(type::is);
    }

    Term attribute(Term entity, Attribute attribute) {
        if (attribute.role == Attribute.Role.ID) {
            return entity;
        }
        return new Term(
                Term.Symbol.strict(attribute, 1, attribute.isRequired()),
                List.of(entity),
                () -> entity.text() == null ? null : entity.text() + "." + attribute,
                attribute.target == null ? null : entity(attribute.linked()),
                attribute.target != null || isExact(attribute.type));
    }

    /** What holds of an entity, unless that is null. */
    Fact axiomsOf(Term entity) {
        return instances.computeIfAbsent(entity, _ -> {
            List<Fact> facts = new ArrayList<>();
            for (Axiom axiom : axioms.getOrDefault(Objects.requireNonNull(entity.entity).type, List.of())) {
                Reading reading = new Reading(this, axiom.breach(), facts::add);
                reading.bind(axiom.root(), entity);
                facts.add(Fact.any(Fact.absent(entity), reading.isNotTrue(Formulas.and(axiom.breach().conditions))));
            }
            return new Fact.All(facts);
        });
    }

    List<Term> linksOf(Term entity) {
        return Objects.requireNonNull(entity.entity).given(Attribute.Role.LINK).stream()
                .map(link -> attribute(entity, link))
                .toList();
    }

    static List<EntityType.Key> keysOf(Term term) {
        return term.entity == null
                ? List.of()
                : term.entity.keys.stream().filter(EntityType.Key::isGiven).toList();
    }

    /** Starts a proof, with all its steps. */
    void refresh() {
        steps = 0;
        instances.clear();
    }

    /** A symbol is slow to compare, and its number is not. */
    int numberOf(Term.Symbol symbol) {
        return symbols.computeIfAbsent(symbol, _ -> symbols.size());
    }

    void spend(int more) {
        steps += more;
    }

    boolean isSpent() {
        return steps > MOST_STEPS;
    }

    List<Term> partsOf(Term entity, EntityType.Key key) {
        return key.parts().stream()
                .map(part -> attribute(entity, part.attribute()).value())
                .toList();
    }

    void relyOn(Term entity, EntityType.Key key) {
        reliedOn.put(key, Objects.requireNonNull(entity.entity));
    }

    void forgetKeys() {
        reliedOn.clear();
    }

    /** Has the landing check the keys that were used. */
    void keepKeys() {
        reliedOn.forEach((key, entity) -> entity.unique.add(key));
        reliedOn.clear();
    }
}
