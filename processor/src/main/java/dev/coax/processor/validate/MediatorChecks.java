package dev.coax.processor.validate;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.search.query.Asked;
import dev.coax.processor.search.query.Queries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Adds the failures of a mediator's routes to those of its queries. */
public final class MediatorChecks {
    private MediatorChecks() {}

    public static List<Diagnostic> of(
            Queries result, Predicate<Code> isAllowedOfSource, Supplier<PlanValidator> validator) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (Asked source : result.conversions()) {
            boolean mayDrop = result.plan().sources().stream()
                    .map(Source::method)
                    .anyMatch(method -> method.site().equals(source.site())
                            && method.marks().has(Mark.DropsAllowed.class));
            diagnostics.addAll(validator
                    .get()
                    .tolerating(isAllowedOfSource.or(code -> mayDrop && code == Code.DROPPED))
                    .flows(source.flows(), source.site()));
        }
        if (diagnostics.stream().noneMatch(diagnostic -> diagnostic.code().isError())) {
            diagnostics.addAll(result.diagnostics());
            for (Asked query : result.asked()) {
                validator
                        .get()
                        .flows(query.flows(), query.site())
                        .forEach(each -> diagnostics.add(reworded(each, result.plan(), query.site())));
            }
        }
        return diagnostics;
    }

    // The user never sees the class that was invented for a row, and cannot annotate it.
    private static Diagnostic reworded(Diagnostic diagnostic, MediatorPlan plan, Site query) {
        String row = Pattern.quote(plan.mediator().generated("Impl").nested()) + "\\.\\w+";
        UnaryOperator<String> plain =
                text -> text.replaceAll(row + "\\.", "the column ").replaceAll(row, "the query's row");
        String fix = switch (diagnostic.code()) {
            case MAY_BE_ABSENT -> "make the target Optional or @Nullable, or use coalesce or is not null in the query";
            case NO_SOURCE -> "select a column of that name, with as";
            case DROPPED -> "leave it out of the query, or give the result a property of its name";
            default -> plain.apply(diagnostic.fix());
        };

        return new Diagnostic(
                diagnostic.code(),
                Spelling.capitalize(plain.apply(diagnostic.headline())),
                diagnostic.details().stream().map(plain).toList(),
                fix,
                List.of(query),
                diagnostic.origin());
    }
}
