package dev.coax.processor.search.warehouse.proof;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.warehouse.CheckedView;
import dev.coax.processor.model.warehouse.Constraint;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.Amendments;
import dev.coax.processor.search.query.check.WarehouseChecker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Proves what a target claims of its views' rows, or says which conditions would make it so. */
public final class Prover {
    private static final int MOST_CONDITIONS = 8;

    private final Theory theory;
    private final WarehouseChecker checker;

    /** A claim about one row, and why it does not follow from some facts, if it does not. */
    private interface Claim {
        Optional<Doubt> doubt(Claims claims, Row row, Closure known);
    }

    /**
     * The first way for a query to give a row of which a claim is not proved.
     *
     * @param given what is so of such a row
     */
    private record Failure(int frame, Doubt doubt, Fact given) {}

    /** A view's query with one more condition, and what is still not proved of it. */
    private record Amended(String text, String advice, Optional<Failure> failure) {}

    public Prover(Desk desk, WarehouseChecker checker, List<Constraint.Breach> axioms) {
        theory = new Theory(desk, axioms);
        this.checker = checker;
    }

    /**
     * Proves that a link which is not null leads to a row.
     *
     * @throws Refused if it cannot
     */
    public void proveLink(TargetView view, Link link) {
        prove(
                view,
                "that " + view.type + "." + link.name() + " always leads to a row of " + view.target(link),
                (claims, row, known) -> claims.ofLink(link, row, known));
    }

    /**
     * Proves that no row breaks a constraint.
     *
     * @throws Refused if it cannot
     */
    public void proveConstraint(TargetView view, String text, Constraint.Breach breach) {
        prove(view, text + " of every row of " + view, (claims, row, known) -> claims.ofConstraint(breach, row, known));
    }

    private void prove(TargetView view, String what, Claim claim) {
        Failure failure = attempt(view, view.checked, claim, true).orElse(null);
        if (failure == null) {
            return;
        }
        String limit = theory.isSpent() ? "the prover has reached its limit of steps" : "";
        theory.refresh();
        throw new Refused(
                Code.UNPROVED,
                "Cannot prove " + what,
                advice(view, claim, failure)
                        .orElse("add conditions to the query, or a @Constraint to the ontology, from which it follows"),
                Stream.of(failure.doubt().reason(), limit)
                        .filter(text -> !text.isEmpty())
                        .toArray(String[]::new));
    }

    /** Tries the claim on a view as if it had this query. Each try has steps of its own, or all share those that are left. */
    private Optional<Failure> attempt(TargetView view, CheckedView query, Claim claim, boolean hasOwnSteps) {
        Claims claims = new Claims(theory, each -> each.equals(view) ? query : each.checked);
        List<Frame> frames = Frame.of(query.block());
        for (int i = 0; i < frames.size(); i++) {
            List<Fact> facts = new ArrayList<>();
            Reading reading = new Reading(theory, frames.get(i), facts::add);
            Map<String, Term> columns = new HashMap<>();
            query.columns().forEach((name, value) -> columns.put(name, reading.term(value)));
            Row row = Row.of(view, columns);
            facts.add(reading.facts());
            facts.add(row.isWhole());
            Fact given = new Fact.All(facts);
            if (hasOwnSteps) {
                theory.refresh();
            }
            Doubt doubt = doubt(claims, claim, row, given).orElse(null);
            if (doubt != null) {
                return Optional.of(new Failure(i, doubt, given));
            }
        }
        return Optional.empty();
    }

    private Optional<Doubt> doubt(Claims claims, Claim claim, Row row, Fact given) {
        Function<Closure.Reach, Optional<Doubt>> within =
                reach -> claim.doubt(claims, row, new Closure(theory, reach).with(given));
        Optional<Doubt> near = within.apply(Closure.Reach.NEAR);
        if (near.isEmpty()) {
            return near;
        }
        theory.forgetKeys();
        Optional<Doubt> far = within.apply(Closure.Reach.BY_KEYS);
        if (far.isPresent()) {
            // One that was cut short says less.
            return theory.isSpent() ? near : far;
        }
        if (within.apply(Closure.Reach.FAR).isPresent()) {
            theory.keepKeys();
        }
        return far;
    }

    /** Conditions are advised only once they have been written into the query, and the claim proved of that. */
    private Optional<String> advice(TargetView view, Claim claim, Failure first) {
        List<String> advice = new ArrayList<>();
        Optional<Amended> last = Optional.of(new Amended(view.text(), "", Optional.of(first)));
        while (last.flatMap(Amended::failure).isPresent() && advice.size() < MOST_CONDITIONS) {
            String text = last.orElseThrow().text();
            Failure failure = last.flatMap(Amended::failure).orElseThrow();
            last = failure.doubt()
                    .remedies()
                    .get()
                    .takeWhile(_ -> !theory.isSpent())
                    .filter(remedy -> !Cases.areAbsurd(
                            new Closure(theory, Closure.Reach.NEAR).with(Fact.all(failure.given(), remedy.fact()))))
                    .flatMap(remedy -> amend(view, claim, text, remedy.text(), failure.frame()).stream())
                    .findFirst();
            last.ifPresent(amended -> advice.add(amended.advice()));
        }
        return last.filter(amended -> amended.failure().isEmpty()).map(_ -> "add " + String.join(", and ", advice));
    }

    /** The query with a condition in the first select where it mends that frame. */
    private Optional<Amended> amend(TargetView view, Claim claim, String query, String condition, int frame) {
        List<String> texts = Amendments.of(query, condition);
        for (int i = 0; i < texts.size() && !theory.isSpent(); i++) {
            Optional<Failure> failure;
            try {
                failure = attempt(view, checker.view(view.method, texts.get(i), view.type), claim, false);
            } catch (Refused _) {
                // The condition names what that select cannot see.
                continue;
            }
            if (failure.filter(left -> left.frame() <= frame).isEmpty()) {
                String place = texts.size() == 1 ? "the query" : "select " + (i + 1) + " of the query";
                return Optional.of(new Amended(texts.get(i), "the condition " + condition + " to " + place, failure));
            }
        }
        return Optional.empty();
    }
}
