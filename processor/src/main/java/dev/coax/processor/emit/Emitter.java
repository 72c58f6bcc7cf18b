package dev.coax.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.MigrationPlan;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.warehouse.WarehousePlan;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Supplies;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Turns the plan of one annotated type into the text of its generated class. */
public final class Emitter {
    private static final ClassName GENERATED = ClassName.get("javax.annotation.processing", "Generated");
    private static final ClassName NULL_UNMARKED = ClassName.get("org.jspecify.annotations", "NullUnmarked");

    private final Search search;
    private final Plan plan;
    private final Graph graph;
    private final Supplies supplies;
    private final BiPredicate<Name, String> sees;

    /**
     * A generated class.
     *
     * @param unnamed the classes that it needs and cannot name, because the user's own names hide them
     */
    public record Source(Name name, String text, Set<Name> unnamed) {}

    /** An emitter that can ask whether code beside a class sees another, by its qualified name. */
    public Emitter(Search search, Plan plan, Graph graph, Supplies supplies, BiPredicate<Name, String> sees) {
        this.search = search;
        this.plan = plan;
        this.graph = graph;
        this.supplies = supplies;
        this.sees = sees;
    }

    /** The class for a type's {@code @Coerces}. If the plan is not sound, here and below, it gets only signatures. */
    public Source coercions(Name owner, List<Entry> entries, boolean sound) {
        return write(owner, "Coercions", unit -> CoercionsClass.write(unit, owner, entries, sound));
    }

    public Source integration(Name owner, List<Entry> entries, boolean sound) {
        return write(owner, "Impl", unit -> IntegrationClass.write(unit, owner, entries, sound));
    }

    public Source connector(ConnectorPlan connector, boolean sound) {
        return write(connector.connector(), "Impl", unit -> new ConnectorClass(unit, connector).write(sound));
    }

    public Source migrations(Name owner, List<MigrationPlan> plans, boolean sound) {
        return write(owner, "Impl", unit -> MigrationsClass.write(unit, owner, plans, sound));
    }

    public Source mediator(MediatorPlan mediator, boolean sound) {
        return write(mediator.mediator(), "Impl", unit -> MediatorClass.write(unit, mediator, sound));
    }

    public Source warehouse(WarehousePlan warehouse, boolean sound) {
        return write(warehouse.mediator().mediator(), "Impl", unit -> new WarehouseClass(unit, warehouse).write(sound));
    }

    public Source binding(RowPlan row, boolean sound) {
        return write(row.message(), "Binding", unit -> new BindingClass(unit, row).write(sound));
    }

    public Source xml(XmlPlan xml, boolean sound) {
        return write(xml.owner(), "Xml", unit -> new XmlBindingClass(unit, xml).write(sound));
    }

    private Source write(Name owner, String suffix, Consumer<Unit> content) {
        Scope scope = new Scope(simple -> sees.test(owner, new Name(owner.packageName(), simple).qualified()));
        Unit unit = new Unit(search, plan, graph, supplies, owner, owner.generated(suffix), scope);
        if (sees.test(owner, GENERATED.canonicalName())) {
            unit.spec()
                    .addAnnotation(AnnotationSpec.builder(GENERATED)
                            .addMember("value", "$S", "dev.coax")
                            .build());
        }
        // Placeholders and absent values are null inside, which a checker of a @NullMarked package would refuse.
        if (sees.test(owner, NULL_UNMARKED.canonicalName())) {
            unit.spec().addAnnotation(NULL_UNMARKED);
        }
        content.accept(unit);
        return unit.finish();
    }
}
