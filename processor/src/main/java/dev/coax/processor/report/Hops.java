package dev.coax.processor.report;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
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

/** Spells a value's route as steps, each with the data on which it fails. A step that is an edge only names it. */
final class Hops {
    static final String THROWS = "the function throws";

    private final Survey survey;
    private final Set<Pair> open = new HashSet<>();

    Hops(Survey survey) {
        this.survey = survey;
    }

    List<Hop> of(Flow flow) {
        List<Hop> hops = new ArrayList<>();
        if (flow.orElse() == null && flow.isRequired() && flow.source().nullness() != Nullness.NON_NULL) {
            hops.add(Hop.check("required", "the value is null"));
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
        return route instanceof Route.Chain ? "as its supertype" : "by " + Words.kindOf(route);
    }

    /** The steps of the pair's own route. */
    List<Hop> inside(Pair pair) {
        Route route = survey.plan.route(pair);
        String to = pair.target().toString();
        if (route instanceof Route.Same) {
            return List.of();
        }
        if (route instanceof Route.Scalar scalar) {
            return List.of(scalar(pair, scalar.call().checked()));
        }
        if (route instanceof Route.FromName) {
            return List.of(new Hop("by name", to, "the text names no constant", ""));
        }
        if (route instanceof Route.ToName) {
            return List.of(new Hop("its name", to, "", ""));
        }
        if (route instanceof Route.Chain chain) {
            return chain.steps().stream().flatMap(s -> of(s, pair).stream()).toList();
        }
        if (route instanceof Route.Elements elements) {
            return elements(elements, to);
        }
        if (route instanceof Route.Whole whole) {
            return of(whole.value().flow());
        }
        List<Hop> hops = new ArrayList<>(List.of(new Hop(Words.kindOf(route), to, "", "")));
        route.pairs().forEach(needed -> hops.addAll(of(needed)));
        return hops;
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
        return List.of(new Hop(step.how(), to.toString(), vanishes ? "it gives nothing" : failureOf(step), ""));
    }

    static Hop of(Step.Call call) {
        String how = call.how() + (Wrapper.mayBeAbsent(call.returned()) ? ", which may give nothing" : "");
        return new Hop(how, call.result().toString(), THROWS, "");
    }

    private static String failureOf(Step step) {
        if (step instanceof Step.Follow follow) {
            return follow.toObject() ? "no " + follow.type() + " has the id" : "the " + follow.type() + " has no id";
        }
        return step instanceof Step.Part part ? "the id does not have " + part.count() + " parts" : "";
    }
}
