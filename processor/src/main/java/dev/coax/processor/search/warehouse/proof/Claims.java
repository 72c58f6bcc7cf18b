package dev.coax.processor.search.warehouse.proof;

import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.CheckedView;
import dev.coax.processor.model.warehouse.Constraint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges what a target claims of one row: it supposes that the row breaks the claim, and derives a contradiction. */
final class Claims {
    private static final int MOST_LINKS = 8;
    private static final int MOST_SPLITS = 8;

    private final Theory theory;
    private final Function<TargetView, CheckedView> queries;

    /** Of a target whose views have these queries. */
    Claims(Theory theory, Function<TargetView, CheckedView> queries) {
        this.theory = theory;
        this.queries = queries;
    }

    /** Why a link that is not null may lead to no row, if it may. */
    Optional<Doubt> ofLink(Link link, Row row, Closure facts) {
        Closure known = facts.with(Fact.present(row.lead(link)));
        List<Witness> witnesses = witnesses(row, link);
        if (find(witnesses, row.lead(link), known).isPresent()) {
            return Optional.empty();
        }
        TargetView target = row.view().target(link);
        List<Doubt> doubts = witnesses.stream()
                .flatMap(witness -> witness.explain(target.toString(), known).stream())
                .toList();
        if (!doubts.isEmpty()) {
            return Optional.of(new Doubt(
                    doubts.getFirst().reason(),
                    () -> doubts.stream().flatMap(doubt -> doubt.remedies().get())));
        }
        String key = row.parts(link.parts()).stream()
                .map(part -> Objects.requireNonNullElse(part.valueText(), "that it computes"))
                .collect(Collectors.joining(", "));
        return Optional.of(new Doubt(
                "nothing that " + row.view() + " reads is known to make a row of " + target + " with the key " + key,
                () -> Doubt.nullTests(
                        known.doubtful().filter(term -> term.entity != null).limit(MOST_LINKS))));
    }

    private List<Witness> witnesses(Row from, Link link) {
        TargetView target = from.view().target(link);
        List<Term> parts = from.parts(link.parts());
        Map<String, Term> key = new LinkedHashMap<>();
        target.key().forEach(part -> key.put(part.name(), parts.get(key.size())));
        CheckedView query = queries.apply(target);
        return Frame.of(query.block()).stream()
                .map(frame -> new Witness(theory, frame, query.columns(), key))
                .toList();
    }

    /** The row that a link leads to in each case, if there is one in all of them. */
    private static Optional<List<Witness.Found>> find(List<Witness> witnesses, Term id, Closure known) {
        return inEach(witnesses, Stream.of(known))
                .or(() -> known.choices().stream()
                        .filter(options -> witnesses.size() > 1 || decides(options, id))
                        .limit(MOST_SPLITS)
                        .flatMap(options -> inEach(witnesses, options.stream().map(known::with)).stream())
                        .findFirst());
    }

    /** Whether a choice says what a computed part of a key is, as that of a {@code coalesce} does. */
    private static boolean decides(List<Fact> options, Term key) {
        Set<Term> named = new HashSet<>();
        new Fact.Any(options).forEachTerm(named::add);
        return key.everyPart().anyMatch(part -> part.arguments.size() > 1 && named.contains(part));
    }

    private static Optional<List<Witness.Found>> inEach(List<Witness> witnesses, Stream<Closure> cases) {
        List<Witness.Found> found = new ArrayList<>();
        boolean isInAll = cases.allMatch(known -> known.isAbsurd()
                || witnesses.stream()
                        .flatMap(witness -> witness.find(known).stream())
                        .findFirst()
                        .map(found::add)
                        .isPresent());
        return isInAll ? Optional.of(found) : Optional.empty();
    }

    /** Why a row may break a constraint, if it may. */
    Optional<Doubt> ofConstraint(Constraint.Breach breach, Row row, Closure known) {
        if (breach.condition().hasNested()) {
            return Optional.of(new Doubt("the prover follows no nested query in a constraint"));
        }
        Frame frame = Frame.of(breach.block()).getFirst();
        Expression breaks = Formulas.not(breach.condition());
        // Each part of a conjunction is proved alone, with only the links that it follows.
        for (Expression way : Formulas.is(breaks, Operator.Basic.OR) ? breaks.arguments() : List.of(breaks)) {
            List<Scan> links = frame.linksFor(way);
            Optional<Doubt> doubt = links.size() > MOST_LINKS
                    ? Optional.of(new Doubt("the prover follows at most " + MOST_LINKS + " links"))
                    : follow(frame, way, links, Map.of(breach.root(), row), known);
            if (doubt.isPresent()) {
                return doubt;
            }
        }
        return Optional.empty();
    }

    /** Tries both cases of each link that a constraint follows: it leads to a row, or it is null. */
    private Optional<Doubt> follow(
            Frame frame, Expression breaks, List<Scan> links, Map<Scan, Row> rows, Closure facts) {
        if (facts.isAbsurd()) {
            return Optional.empty();
        }
        if (links.isEmpty()) {
            return refute(frame, breaks, rows, facts);
        }
        Scan scan = links.getFirst();
        Expression.Slot slot = (Expression.Slot) Objects.requireNonNull(frame.links.get(scan));
        Scan holder = Objects.requireNonNull(frame.scans.get(slot));
        Row from = Objects.requireNonNull(rows.get(holder));
        Link link = from.view().link(holder.attribute(slot));
        TargetView target = from.view().target(link);
        Term id = from.lead(link);
        BiFunction<Row, Closure, Optional<Doubt>> next = (row, known) -> {
            Map<Scan, Row> more = new HashMap<>(rows);
            more.put(scan, row);
            return follow(frame, breaks, links.subList(1, links.size()), more, known);
        };
        Closure known = facts.with(Fact.present(id));
        // Where no row is found, the link's own proof says whether there is one.
        for (Witness.Found found :
                find(witnesses(from, link), id, known).orElseGet(() -> List.of(anyRow(target, known)))) {
            Row row = new Row(target, id, found.columns());
            List<Fact> more = new ArrayList<>(List.of(row.isWhole()));
            IntStream.range(0, link.parts().size())
                    .forEach(i -> more.add(Fact.equal(
                            from.parts(link.parts()).get(i),
                            row.parts(target.key()).get(i))));
            Optional<Doubt> doubt = next.apply(row, found.known().with(new Fact.All(more)));
            if (doubt.isPresent()) {
                return doubt;
            }
        }
        return next.apply(new Row(target, id, null), facts.with(Fact.absent(id)));
    }

    private Witness.Found anyRow(TargetView view, Closure known) {
        return new Witness.Found(
                view.properties.stream()
                        .collect(Collectors.toMap(
                                Property::name,
                                each -> Term.unknown(null, null, theory.isExact(Formulas.held(each.type()))))),
                known);
    }

    private Optional<Doubt> refute(Frame frame, Expression breaks, Map<Scan, Row> rows, Closure known) {
        List<Fact> supposed = new ArrayList<>();
        Reading reading = new Reading(theory, frame, supposed::add);
        rows.forEach((scan, row) -> reading.bind(scan, row::attribute));
        supposed.add(reading.isTrue(breaks));
        Closure closure = known.with(new Fact.All(supposed));
        return Cases.areAbsurd(closure)
                ? Optional.empty()
                : Optional.of(Doubt.about(reading, Formulas.not(breaks), closure));
    }
}
