package dev.coax.processor.report;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Builtin;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.report.Facts.Hop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Spells a value's route as steps, each with the data on which it fails. A step that is an edge only names it. */
final class Hops {
    static final Hop REQUIRED = Hop.check("required", "the value is null");
    private static final String THROWS = "the function throws";

    /** The steps that only wrap or unwrap a value. */
    private static final Set<Builtin> TOTAL = Set.of(
            Builtin.VALUE,
            Builtin.BYTES,
            Builtin.TO_WRAPPER,
            Builtin.TO_BYTE_STRING,
            Builtin.TO_ELEMENT,
            Builtin.RENAME_ELEMENT);

    private final Survey survey;
    private final Set<Pair> open = new HashSet<>();

    Hops(Survey survey) {
        this.survey = survey;
    }

    List<Hop> of(Flow flow) {
        List<Hop> hops = new ArrayList<>();
        if (flow.orElse() == null && flow.isRequired() && flow.source().nullness() != Nullness.NON_NULL) {
            hops.add(REQUIRED);
        }
        hops.addAll(of(flow.pair()));
        if (flow.orElse() != null) {
            hops.add(Hop.check("or else " + Words.quoted(flow.orElse().text()), ""));
        }
        return hops;
    }

    List<Hop> of(Pair pair) {
        if (survey.isEdge(pair)) {
            return List.of(new Hop(howOf(pair), pair.target().toString(), "", survey.edge(pair)));
        }
        // A collection class may hold itself.
        if (!open.add(pair)) {
            return List.of(new Hop("likewise", pair.target().toString(), "", ""));
        }
        List<Hop> hops = inside(pair);
        open.remove(pair);
        return hops;
    }

    private String howOf(Pair pair) {
        Route route = survey.plan.route(pair);
        if (route instanceof Route.None) {
            return "no route";
        }
        if (pair.root() != null) {
            return pair.root().toString();
        }
        return route instanceof Route.Chain ? "as its supertype" : "by " + survey.kindOf(pair);
    }

    /** The steps of the pair's own route. */
    List<Hop> inside(Pair pair) {
        Route route = survey.plan.route(pair);
        String to = pair.target().toString();
        return switch (route) {
            case Route.Same _ -> List.of();
            case Route.Scalar scalar -> List.of(scalar(pair, scalar.call().checked()));
            case Route.FromName names -> List.of(byName(names, to));
            case Route.ToName _ -> List.of(new Hop("its name", to, "", ""));
            case Route.Chain chain ->
                chain.steps().stream().flatMap(s -> of(s, pair).stream()).toList();
            case Route.Elements elements -> elements(elements, to);
            case Route.Whole whole -> of(whole.value().flow());
            default ->
                Survey.isLoose(pair, route)
                        ? byClass(route, to)
                        : Stream.concat(
                                        Stream.of(new Hop(Words.kindOf(route), to, "", "")),
                                        route.pairs().flatMap(needed -> of(needed).stream()))
                                .toList();
        };
    }

    private static Hop byName(Route.FromName route, String to) {
        StringBuilder how = new StringBuilder("by name");
        route.byFoldedName()
                .values()
                .forEach(names -> names.forEach((name, constant) -> {
                    if (!name.equals(constant)) {
                        how.append(", ")
                                .append(Words.quoted(name))
                                .append(" as ")
                                .append(constant);
                    }
                }));
        return route.fallback() == null
                ? new Hop(how.toString(), to, "the text names no constant", "")
                : new Hop(how + ", or else " + route.fallback(), to, "", "");
    }

    // A line for each class of scalar that a map may hold would bury the edges, so only those are named.
    private List<Hop> byClass(Route route, String to) {
        return Stream.concat(
                        Stream.of(new Hop("by its class", to, "the value does not convert to " + to, "")),
                        route.pairs()
                                .flatMap(leaf -> of(leaf).stream())
                                .filter(hop -> !hop.conversion().isEmpty())
                                .distinct())
                .toList();
    }

    private static Hop scalar(Pair pair, boolean checked) {
        ScalarOptions options = pair.hints().options();
        boolean parses = pair.source().is(String.class);
        String how = (parses ? "parse" : pair.target().is(String.class) ? "print" : "convert")
                + (options.format() == null ? "" : " as " + Words.quoted(options.format()))
                + (options.zone() == null ? "" : " in " + options.zone());
        String fails = parses
                ? "the text is no " + pair.target().unboxed()
                : options.zone() == null
                        ? "the value does not fit exactly"
                        : "the time does not fit exactly, or the zone skips or repeats it";
        return new Hop(how, pair.target().toString(), checked ? fails : "", "");
    }

    private List<Hop> elements(Route.Elements route, String to) {
        List<Hop> hops = new ArrayList<>();
        Flow key = route.key();
        List<Hop> ofKey = key == null ? List.of() : of(key);
        List<Hop> ofElement = of(route.element());
        if (!ofKey.isEmpty()) {
            hops.add(Hop.check("each key", ""));
            hops.addAll(ofKey);
        }
        if (!ofElement.isEmpty()) {
            hops.add(Hop.check(key == null ? "each" : "each value", ""));
            hops.addAll(ofElement);
        }
        boolean isSet = route.to().form() == Container.Form.SET;
        boolean merges = key != null ? changes(key) : isSet && changes(route.element());
        String fails = "distinct " + (isSet ? "elements" : "keys") + " become equal";
        hops.add(new Hop(hops.isEmpty() ? "copy" : "collect", to, merges ? fails : "", ""));
        return hops;
    }

    private boolean changes(Flow flow) {
        return flow.orElse() != null || !(survey.plan.route(flow.pair()) instanceof Route.Same);
    }

    private List<Hop> of(Step step, Pair pair) {
        if (step instanceof Step.Convert convert) {
            return of(convert.pair());
        }
        boolean vanishes = step.isPartial() && !pair.mayBeAbsent();
        Type to = step.result();
        if (step instanceof Step.Call call) {
            String fails = THROWS + (vanishes ? " or gives nothing" : "");
            return List.of(new Hop(call.how(), to.toString(), fails, survey.edge(call)));
        }
        String how = step.how().isEmpty() ? "convert" : step.how();
        return List.of(new Hop(how, to.toString(), vanishes ? "it gives nothing" : failureOf(step), ""));
    }

    static Hop of(Step.Call call) {
        String how = call.how() + (Wrapper.mayBeAbsent(call.returned()) ? ", which may give nothing" : "");
        return new Hop(how, call.result().toString(), THROWS, "");
    }

    private static String failureOf(Step step) {
        if (step instanceof Step.Follow follow) {
            return follow.toObject() ? "no " + follow.type() + " has the id" : "the " + follow.type() + " has no id";
        }
        if (step instanceof Step.Library library && !TOTAL.contains(library.operation())) {
            return "the value has no counterpart in " + step.result();
        }
        return step instanceof Step.Part part ? "the id does not have " + part.count() + " parts" : "";
    }
}
