package dev.coax.processor.report;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.report.Facts.Conversion;
import dev.coax.processor.report.Facts.Finding;
import dev.coax.processor.report.Facts.Party;
import dev.coax.processor.report.Facts.Unused;
import dev.coax.processor.search.Search;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Gathers what every round finds, and writes it out after the last. */
public final class Report {
    private final String folder;
    private final Atlas atlas = new Atlas();
    private final Map<Name, Party> parties = new TreeMap<>();
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Set<Name> examined = new HashSet<>();
    private @Nullable Survey survey;

    /** A report for the folder that the option names. */
    public Report(@Nullable String folder) {
        this.folder = folder == null ? "" : folder;
    }

    /** Adds what has become of one class. The search, plan and graph are its round's. */
    public void add(
            Name owner,
            List<Blueprint> blueprints,
            List<Diagnostic> diagnostics,
            Search search,
            Plan plan,
            Graph graph) {
        if (survey == null || survey.plan != plan) {
            survey = new Survey(search, plan, graph, atlas);
        }
        examined.add(owner);
        Parties party = new Parties(survey, owner);
        if (!blueprints.isEmpty()) {
            parties.put(owner, party.describe(blueprints));
        }
        for (Diagnostic diagnostic : diagnostics) {
            // The schema is no finding, and has a place in its system.
            if (diagnostic.code() != Code.SCHEMA) {
                findings.add(place(diagnostic, owner, party, survey));
            }
        }
    }

    /** Adds a diagnostic that concerns no route. */
    public void add(Name owner, Diagnostic diagnostic) {
        findings.add(finding(diagnostic, owner, "", "", ""));
    }

    private static Finding place(Diagnostic diagnostic, Name owner, Parties party, Survey survey) {
        Diagnostic.Origin origin = diagnostic.origin();
        String own = origin == null ? "" : survey.known(origin.pair());
        String holder = origin == null ? "" : survey.known(origin.holder());
        boolean isMissing = origin != null && !own.isEmpty() && survey.plan.route(origin.pair()) instanceof Route.None;
        // What is wrong inside a type belongs to that type's edge, and a missing edge to the property that needs it.
        boolean isInside = !own.isEmpty() && (diagnostic.code() == Code.DROPPED || holder.isEmpty());
        if (origin != null && !isInside && !holder.isEmpty()) {
            return finding(diagnostic, owner, holder, origin.property(), isMissing ? own : "");
        }
        String edge = isInside
                ? own
                : diagnostic.sites().stream()
                        .map(party::declaredAt)
                        .filter(id -> !id.isEmpty())
                        .findFirst()
                        .orElse("");
        return finding(diagnostic, owner, edge, "", isMissing ? own : "");
    }

    private static Finding finding(Diagnostic diagnostic, Name owner, String edge, String property, String missing) {
        return new Finding(
                diagnostic.code().toString(),
                diagnostic.code().isError() ? "error" : "warning",
                diagnostic.headline(),
                diagnostic.details(),
                diagnostic.fix(),
                owner.qualified(),
                edge,
                property,
                missing);
    }

    /** Writes both files, or reports why it cannot. A compilation with no annotated class leaves them as they are. */
    public void write(ProcessingEnvironment environment, Collection<Name> annotated) {
        if (annotated.isEmpty()) {
            return;
        }
        String json = Json.of(facts(annotated));
        try {
            Folder.of(folder, environment.getFiler()).replace(json, Page.of(json));
        } catch (IOException | InvalidPathException e) {
            Diagnostic error = new Diagnostic(
                    Code.CANNOT_WRITE,
                    "Cannot write the report to '" + folder + "'",
                    List.of(Folder.reasonOf(e)),
                    "name a writable folder, as in -Acoax.report=target/coax-report",
                    List.of());
            environment.getMessager().printMessage(Kind.ERROR, error.text());
        }
    }

    private Facts facts(Collection<Name> annotated) {
        Set<String> explained = new HashSet<>();
        findings.forEach(finding -> explained.add(finding.conversion()));
        return new Facts(
                findings.stream()
                        .sorted(Comparator.comparing(Finding::severity).thenComparing(Finding::owner))
                        .toList(),
                annotated.stream()
                        .filter(name -> !examined.contains(name))
                        .map(Name::qualified)
                        .sorted()
                        .toList(),
                List.copyOf(parties.values()),
                atlas.conversions().stream()
                        .map(edge -> explained.contains(edge.id()) ? edge : quietly(edge))
                        .toList(),
                atlas.nodes());
    }

    private static Conversion quietly(Conversion edge) {
        return edge.withUnused(edge.unused().stream()
                .map(unused -> unused.fate().equals(Unused.DROPPED)
                        ? new Unused(unused.property(), unused.type(), Unused.DROPPED_QUIETLY)
                        : unused)
                .toList());
    }
}
