package dev.coax.processor;

import dev.coax.processor.emit.Emitter;
import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Planned;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.report.Blueprint;
import dev.coax.processor.report.Report;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.connector.ConnectorPlanner;
import dev.coax.processor.search.mediator.MediatorPlanner;
import dev.coax.processor.search.migration.MigrationPlanner;
import dev.coax.processor.search.query.Asked;
import dev.coax.processor.search.query.Queries;
import dev.coax.processor.search.row.RowPlanner;
import dev.coax.processor.search.rule.Planner;
import dev.coax.processor.search.rule.Supplies;
import dev.coax.processor.search.warehouse.WarehousePlanner;
import dev.coax.processor.search.xml.XmlPlanner;
import dev.coax.processor.validate.AnnotationChecks;
import dev.coax.processor.validate.MediatorChecks;
import dev.coax.processor.validate.PlanValidator;
import dev.coax.processor.validate.StrayFunctions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One round of processing: takes each annotated class through search, validation and emission. */
final class Round {
    private final Catalog catalog;
    private final Set<Name> annotated;
    private final Search search;
    private final Planner planner;
    private final Graph graph;
    private final Supplies supplies;
    private final StrayFunctions strays;
    private final Emitter emitter;
    private final BiPredicate<Name, String> sees;
    private final Set<String> namedFunctions = new HashSet<>();
    private final Set<Pair> resolved = new HashSet<>();

    /** What becomes of one class. */
    record Outcome(List<Diagnostic> diagnostics, List<Emitter.Source> sources, List<Blueprint> blueprints) {
        Outcome(List<Diagnostic> diagnostics, List<Emitter.Source> sources) {
            this(diagnostics, sources, List.of());
        }

        boolean isUnresolved() {
            return diagnostics.stream().anyMatch(diagnostic -> diagnostic.code() == Code.UNRESOLVED);
        }
    }

    /** A class to generate: its plan, what is wrong with that, the pairs and types that it needs, and its text. */
    private record Draft(
            Blueprint blueprint,
            List<Diagnostic> diagnostics,
            List<Pair> pairs,
            List<Type> signatures,
            Function<Boolean, Emitter.Source> write) {}

    Round(Catalog catalog, Collection<Name> annotated, BiPredicate<Name, String> sees) {
        this.catalog = catalog;
        this.annotated = new TreeSet<>(annotated);
        this.sees = sees;
        this.search = new Search(catalog, annotated);
        this.planner = new Planner(search);
        this.graph = new Graph(planner.plan(), search.messages()::hasXmlId);
        this.supplies = new Supplies(planner, graph);
        this.strays = new StrayFunctions(search, annotated);
        this.emitter = new Emitter(search, planner.plan(), graph, supplies, sees);
        annotated.forEach(
                name -> AnnotationChecks.functionsNamedIn(search.types(), name).forEach(namedFunctions::add));
    }

    Outcome process(Name owner) {
        try {
            List<Diagnostic> diagnostics = new ArrayList<>(AnnotationChecks.of(search, namedFunctions, owner));
            List<Emitter.Source> sources = new ArrayList<>();
            List<Blueprint> blueprints = new ArrayList<>();
            Marks marks = search.types().info(owner).marks();
            for (Mark.Scoped mark : marks.every(Mark.Scoped.class)) {
                if (diagnostics.stream()
                        .noneMatch(diagnostic -> diagnostic.sites().contains(mark.site()))) {
                    Draft draft = draft(owner, mark);
                    diagnostics.addAll(draft.diagnostics());
                    blueprints.add(draft.blueprint());
                    requireResolved(draft.pairs());
                    // Even a failed class is written, for its callers' sake, unless its signatures could not compile.
                    if (draft.signatures().stream().allMatch(type -> canName(type, owner))) {
                        Emitter.Source source = draft.write()
                                .apply(diagnostics.stream()
                                        .noneMatch(d -> d.code().isError()));
                        source.unnamed().forEach(type -> diagnostics.add(hidden(type, source.name(), mark.site())));
                        sources.add(
                                source.unnamed().isEmpty()
                                        ? source
                                        : draft.write().apply(false));
                    }
                }
            }
            return new Outcome(diagnostics, sources, blueprints);
        } catch (Catalog.Unresolved e) {
            String fix = "import it, add its library, or check that the processor that generates it runs";
            return new Outcome(
                    List.of(Diagnostic.of(Code.UNRESOLVED, Site.of(owner), "Cannot find " + e.getMessage(), fix)),
                    List.of());
        }
    }

    private static Diagnostic hidden(Name type, Name generated, Site site) {
        String names = type.packageName().isEmpty()
                ? type.simple()
                : type.packageName().split("\\.", -1)[0] + " or " + type.simple();
        return Diagnostic.of(
                Code.HIDDEN_CLASS,
                site,
                generated + " needs " + type.qualified() + ", which your own names hide",
                "rename your type or field that is called " + names);
    }

    void describe(Name owner, Outcome outcome, Report report) {
        report.add(owner, outcome.blueprints(), outcome.diagnostics(), search, planner.plan(), graph);
    }

    private boolean isComplete(List<Pair> pairs) {
        Plan plan = planner.plan();
        return plan.reachable(pairs.stream(), pair -> true).stream()
                .flatMap(pair -> plan.failures(pair).stream())
                .noneMatch(failure -> failure.code().isError());
    }

    private boolean canName(Type type, Name from) {
        return search.types().hiddenIn(type, from.packageName()).isEmpty();
    }

    // The code for a pair depends on all that it leads to, in other classes too.
    private void requireResolved(List<Pair> pairs) {
        Set<Pair> reached = planner.plan().reachable(pairs.stream(), pair -> !resolved.contains(pair));
        reached.forEach(planner::requireResolved);
        resolved.addAll(reached);
    }

    private PlanValidator validator() {
        return new PlanValidator(search, planner.plan(), graph, supplies, strays);
    }

    private Draft binding(Planned<RowPlan> planned, Site site) {
        RowPlan row = planned.result();
        List<Diagnostic> diagnostics = validator().row(planned, site);
        Optional<Diagnostic> error =
                diagnostics.stream().filter(d -> d.code().isError()).findFirst();
        // A row with no table may only ever be read, so it needs no ways back. Its other faults show again.
        if (error.isPresent() && row.table().isEmpty() && row.whyReadOnly() == null) {
            String why = error.get().headline() + "; " + error.get().fix();
            return binding(new Planned<>(row.readOnly(why), planned.failures()), site);
        }
        return new Draft(
                new Blueprint.Binding(row),
                diagnostics,
                row.pairs().toList(),
                List.of(),
                sound -> emitter.binding(row, sound));
    }

    private Draft xml(Name owner, Mark.XmlMessages mark) {
        XmlPlanner.Result result =
                XmlPlanner.plan(search.types(), owner, mark, name -> sees.test(owner, name.qualified()));
        return new Draft(
                new Blueprint.Xml(result.plan()),
                result.errors(),
                List.of(),
                List.of(),
                sound -> emitter.xml(result.plan(), sound));
    }

    private List<Type> signatures(Name owner) {
        return search.declarations().abstractMethods(owner).stream()
                .flatMap(method -> Stream.concat(
                        Stream.of(method.type()), method.parameters().stream().map(Member.Parameter::type)))
                .toList();
    }

    private Draft mediator(Name owner) {
        Queries result = MediatorPlanner.plan(planner, owner);
        return queries(
                new Blueprint.Mediation(result.plan()),
                result,
                MediatorPlanner::isAllowedOfSource,
                sound -> emitter.mediator(result.plan(), sound));
    }

    private Draft warehouse(Name owner) {
        WarehousePlanner.Result result = WarehousePlanner.plan(planner, owner);
        return queries(
                new Blueprint.Warehousing(result.plan()),
                result.searched(),
                WarehousePlanner::isAllowedOfSource,
                sound -> emitter.warehouse(result.plan(), sound));
    }

    private Draft queries(
            Blueprint blueprint,
            Queries result,
            Predicate<Code> isAllowedOfSource,
            Function<Boolean, Emitter.Source> write) {
        List<Pair> asked = result.asked().stream().flatMap(Asked::pairs).toList();
        return new Draft(
                blueprint,
                MediatorChecks.of(result, isAllowedOfSource, this::validator),
                Stream.concat(result.conversions().stream().flatMap(Asked::pairs), asked.stream())
                        .toList(),
                signatures(result.plan().mediator()),
                sound -> write.apply(sound && isComplete(asked)));
    }

    private Draft migrations(Name owner) {
        MigrationPlanner.Result result = MigrationPlanner.plan(planner, owner, this::plannerOfEarlier);
        return new Draft(
                new Blueprint.Migrations(result.plans()),
                result.diagnostics(),
                List.of(),
                signatures(owner),
                sound -> emitter.migrations(owner, result.plans(), sound && result.isComplete()));
    }

    // A search knows the links of the classes that it is told of, and those of another jar must not sway this round's.
    private Optional<Planner> plannerOfEarlier(Name connector) {
        Set<Name> known = new TreeSet<>(annotated);
        return known.add(connector) ? Optional.of(new Planner(new Search(catalog, known))) : Optional.empty();
    }

    private Draft draft(Name owner, Mark.Scoped mark) {
        PlanValidator validator = validator();
        if (mark instanceof Mark.Connector) {
            ConnectorPlanner.Result result = ConnectorPlanner.plan(planner, owner);
            List<Diagnostic> diagnostics = Stream.concat(
                            result.diagnostics().stream(), validator.pairs(result.pairs(), mark.site()).stream())
                    .toList();
            List<Type> messages = result.plan().parameters().stream()
                    .<Type>map(p -> Type.declared(p.message()))
                    .toList();
            return new Draft(
                    new Blueprint.Connection(result.plan(), result.pairs()),
                    diagnostics,
                    result.pairs(),
                    messages,
                    // It writes parts of its messages' conversions, whose faults are reported on those.
                    sound -> emitter.connector(result.plan(), sound && isComplete(result.pairs())));
        }
        if (mark instanceof Mark.Migrations) {
            return migrations(owner);
        }
        if (mark instanceof Mark.Mediator) {
            return mediator(owner);
        }
        if (mark instanceof Mark.Warehouse) {
            return warehouse(owner);
        }
        if (mark instanceof Mark.Row) {
            return binding(RowPlanner.plan(planner, owner), mark.site());
        }
        if (mark instanceof Mark.XmlMessages messages) {
            return xml(owner, messages);
        }
        boolean isIntegration = mark instanceof Mark.Integration;
        List<Declaration> declared = isIntegration
                ? search.declarations().goals(owner)
                : search.declarations().conversions(owner);
        List<Entry> entries = declared.stream().map(planner::entry).toList();
        return new Draft(
                new Blueprint.Conversions(entries, isIntegration),
                validator.entries(entries),
                entries.stream().flatMap(entry -> entry.flow().pairs()).toList(),
                declared.stream()
                        .flatMap(d -> Stream.of(d.source(), d.target()))
                        .toList(),
                sound -> isIntegration
                        ? emitter.integration(owner, entries, sound)
                        : emitter.coercions(owner, entries, sound));
    }
}
