package dev.coax.processor.report;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.MigrationPlan;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.plan.XmlClass;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.query.PlanText;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.warehouse.WarehousePlan;
import dev.coax.processor.report.Facts.Conversion;
import dev.coax.processor.report.Facts.Hop;
import dev.coax.processor.report.Facts.Need;
import dev.coax.processor.report.Facts.Node;
import dev.coax.processor.report.Facts.Party;
import dev.coax.processor.report.Facts.Relation;
import dev.coax.processor.report.Facts.Store;
import dev.coax.processor.report.Facts.Unused;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Describes one annotated class as a system, from the plans of the classes that are generated for it. */
final class Parties {
    private final Survey survey;
    private final Name owner;
    private final Set<String> conversions = new TreeSet<>();
    private final Map<Site, String> declared = new HashMap<>();
    private final List<Store> repositories = new ArrayList<>();
    private final List<Store> messages = new ArrayList<>();
    private final List<Relation> links = new ArrayList<>();
    private final List<Facts.Origin> sources = new ArrayList<>();
    private final List<Facts.Asked> queries = new ArrayList<>();
    private final List<String> schema = new ArrayList<>();
    private String kind = "message";

    Parties(Survey survey, Name owner) {
        this.survey = survey;
        this.owner = owner;
    }

    Party describe(List<Blueprint> blueprints) {
        for (Blueprint blueprint : blueprints) {
            if (blueprint instanceof Blueprint.Conversions plan) {
                kind = plan.isIntegration() ? "integration" : kind;
                plan.entries().forEach(this::add);
            } else if (blueprint instanceof Blueprint.Connection connection) {
                kind = "connector";
                add(connection);
            } else if (blueprint instanceof Blueprint.Migrations migrations) {
                kind = "migration";
                migrations.plans().forEach(this::add);
            } else if (blueprint instanceof Blueprint.Mediation mediation) {
                kind = "mediator";
                add(mediation.plan());
            } else if (blueprint instanceof Blueprint.Warehousing warehousing) {
                kind = "warehouse";
                add(warehousing.plan());
            } else if (blueprint instanceof Blueprint.Binding binding) {
                add(binding.plan());
            } else if (blueprint instanceof Blueprint.Xml xml) {
                xml.plan().roots().forEach(root -> add(root, xml.plan()));
            }
        }
        survey.complete();
        return new Party(
                owner.qualified(),
                owner.toString(),
                kind,
                repositories,
                messages,
                links,
                sources,
                schema,
                queries,
                List.copyOf(conversions));
    }

    /** The one edge that is declared at this place, or empty text. */
    String declaredAt(Site site) {
        return declared.getOrDefault(site, "");
    }

    private void add(Entry entry) {
        String id = survey.edge(entry.flow().pair());
        conversions.add(id);
        declared.merge(entry.declaration().site(), id, (one, other) -> "");
    }

    private void add(Blueprint.Connection connection) {
        ConnectorPlan plan = connection.plan();
        connection.pairs().stream()
                .flatMap(pair -> survey.hops.of(pair).stream())
                .map(Hop::conversion)
                .filter(id -> !id.isEmpty())
                .forEach(conversions::add);
        plan.parameters().forEach(parameter -> messages.add(store(parameter.message(), "", parameter.abilities())));
        for (ConnectorPlan.Exposed exposed : plan.repositories()) {
            Name type = exposed.type();
            repositories.add(store(type, exposed.method().name(), exposed.abilities()));
            if (exposed.abilities().reads() && plan.readers().stream().noneMatch(r -> type.equals(r.type()))) {
                addMissing(owner, type);
            }
            if (exposed.abilities().writes() && plan.writers().stream().noneMatch(w -> type.equals(w.type()))) {
                addMissing(type, owner);
            }
        }
        for (ConnectorPlan.Reader reader : plan.readers()) {
            reader.relations().forEach(in -> addLink(reader.type(), in.name(), in.target(), "read", how(in.source())));
        }
        for (ConnectorPlan.Writer writer : plan.writers()) {
            writer.relations().forEach(o -> addLink(writer.type(), o.name(), o.target(), "written", how(o.sink())));
        }
    }

    private void add(MediatorPlan plan) {
        for (Source source : plan.sources()) {
            long peers = plan.sources().stream()
                    .filter(other -> other.types().contains(source.types().getFirst()))
                    .count();
            sources.add(new Facts.Origin(
                    source.name(),
                    survey.node(source.message().name()),
                    source.types().stream().map(survey::node).toList(),
                    source.abilities().lack(Set.of()).orElse(""),
                    source.holds(),
                    source.isCompleteAmong((int) peers)));
        }
        plan.queries().forEach(query -> add(query, PlanText.of(query), List.of()));
    }

    private void add(WarehousePlan plan) {
        schema.addAll(plan.schema());
        plan.views().forEach(view -> add(view.query(), List.of(), view.proved()));
        plan.mediator().queries().forEach(query -> add(query, List.of(), List.of()));
    }

    private void add(MediatorPlan.Query query, List<String> plan, List<String> proved) {
        queries.add(new Facts.Asked(
                query.method().name(), query.text().strip().lines().toList(), plan, proved));
    }

    private void add(MigrationPlan plan) {
        for (MigrationPlan.Course course : plan.courses()) {
            List<Unused> left = course.leaving().stream()
                    .map(name -> new Unused(name, "", "not carried"))
                    .toList();
            addEdge(node(course.source()), node(course.target()), kind, owner.generated("Impl"), List.of(), left);
        }
    }

    private String node(MigrationPlan.End end) {
        return survey.node(((Type.Declared) end.parameter().type()).name());
    }

    private Store store(Name type, String method, ConnectorPlan.Abilities abilities) {
        return new Store(survey.node(type), method, abilities.reads(), abilities.writes());
    }

    // With no message to start or end at, the connector itself stands for its system.
    private void addMissing(Name from, Name to) {
        addEdge(survey.node(from), survey.node(to), Survey.MISSING, owner.generated("Impl"), List.of());
    }

    private void addLink(Name type, String name, Name target, String direction, String how) {
        links.add(new Relation(survey.node(type), name, survey.node(target), direction, how));
    }

    private static String how(ConnectorPlan.Incoming.Source source) {
        if (source instanceof ConnectorPlan.Incoming.Inverse inverse) {
            return "from " + inverse.message() + "." + inverse.owner().link().name();
        }
        if (source instanceof ConnectorPlan.Incoming.InverseOfMany many) {
            return "from " + many.message() + "." + many.link();
        }
        return source instanceof ConnectorPlan.Incoming.Joined joined
                ? "from the join table " + joined.message()
                : "by id";
    }

    private static String how(ConnectorPlan.Outgoing.Sink sink) {
        if (sink instanceof ConnectorPlan.Outgoing.Owned owned) {
            return "to each element's " + owned.link();
        }
        if (sink instanceof ConnectorPlan.Outgoing.Joined joined) {
            return "to the join table " + joined.message();
        }
        return sink instanceof ConnectorPlan.Outgoing.Listed ? "to each element's collection of links" : "by id";
    }

    private void add(RowPlan row) {
        String name = row.table().isEmpty() ? "rows of " + owner : "table " + row.table();
        // Two databases may each have a table of one name.
        String table = survey.atlas.add(new Node(name + " of " + owner.qualified(), name, "table"));
        List<Need> reading = new ArrayList<>();
        List<Need> writing = new ArrayList<>();
        for (RowPlan.Column column : row.columns()) {
            String property = column.slot().name();
            String type = column.slot().type().toString();
            String carrier = column.carrier().type().toString();
            reading.add(new Need(property, type, List.of(column.name()), carrier, "", hopsOf(column.reading())));
            writing.add(new Need(column.name(), carrier, List.of(property), type, "", hopsOf(column.writing())));
        }
        addEdge(table, survey.node(owner), "columns", row.scope().home(), reading);
        if (row.whyReadOnly() == null) {
            addEdge(survey.node(owner), table, "columns", row.scope().home(), writing);
        }
    }

    private void add(XmlPlan.Root root, XmlPlan plan) {
        String name = "element " + root.element().local();
        String element = survey.atlas.add(new Node(name + " of " + root.type().qualified(), name, "table"));
        String type = root.type().toString();
        List<Need> needs = new ArrayList<>();
        String own = plan.classes().get(root.type()) instanceof XmlClass.Opaque ? "jaxb-runtime" : "generated code";
        needs.add(new Need(
                "", type, List.of(root.element().toString()), "", "", List.of(Hop.check(own, "the XML does not fit"))));
        for (Name held : root.reach()) {
            if (plan.classes().get(held) instanceof XmlClass.Opaque opaque) {
                String note = "goes through jaxb-runtime, because " + opaque.reason();
                needs.add(new Need("each " + held, held.toString(), List.of(), "", note, List.of()));
            }
        }
        addEdge(element, survey.node(root.type()), "xml", owner.generated("Xml"), needs);
    }

    private List<Hop> hopsOf(List<Flow> flows) {
        return flows.stream().flatMap(flow -> survey.hops.of(flow).stream()).toList();
    }

    private void addEdge(String source, String target, String edgeKind, Name by, List<Need> needs) {
        addEdge(source, target, edgeKind, by, needs, List.of());
    }

    private void addEdge(
            String source, String target, String edgeKind, Name by, List<Need> needs, List<Unused> unused) {
        String id = survey.atlas.idOf(source, target, by.qualified(), "");
        survey.atlas.add(new Conversion(id, source, target, edgeKind, by.toString(), needs, unused));
        conversions.add(id);
    }
}
