package dev.coax.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.library.dependencies.SliceRule;
import java.util.List;
import java.util.stream.Stream;

/** The rules of docs/architecture.md. */
enum Boundary {
    MODULES,
    PHASES,
    JAVAPOET,
    COMPILER,
    CYCLES,
    SIGNATURES,
    SAMPLES;

    private static final String PROCESSOR = "dev.coax.processor.";

    /**
     * The classes of an API that may use the engine behind it. The engine uses the API's values in turn, and users would
     * have to import those from a second package if there were to be no cycle.
     */
    static final List<String> FACADES = Stream.of(
                    "migrate.Course",
                    "migrate.Job",
                    "migrate.Migration",
                    "migrate.Report",
                    "migrate.Sync",
                    "infer.CountingType",
                    "infer.Inference",
                    "infer.Spread",
                    "infer.Summary",
                    "infer.SummaryReader",
                    "infer.SummaryWriter",
                    "warehouse.Conflict",
                    "warehouse.Loaded",
                    "warehouse.Tables")
            .map("dev.coax."::concat)
            .toList();

    static final DescribedPredicate<JavaClass> ENGINES =
            resideInAnyPackage("dev.coax.migrate.*", "dev.coax.infer.*", "dev.coax.warehouse.*");

    ArchRule rule() {
        return switch (this) {
            case MODULES ->
                CompositeArchRule.of(
                        Stream.of(Part.values()).map(Boundary::module).toList());
            case PHASES -> phases();
            case JAVAPOET ->
                noClasses()
                        .that(resideInAPackage(PROCESSOR + ".").and(not(resideInAPackage(PROCESSOR + "emit.."))))
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage("com.palantir.javapoet..");
            case COMPILER ->
                noClasses()
                        .that()
                        .resideInAnyPackage(PROCESSOR + "model..", PROCESSOR + "search..", PROCESSOR + "validate..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(
                                "javax.lang.model..", "javax.annotation.processing", "javax.tools", "com.sun.source..");
            case CYCLES -> cycles();
            case SIGNATURES ->
                classes()
                        .that(Api.PACKAGES.and(describe("is visible", Api::isVisible)))
                        .should(Api.EXPOSE_NOTHING_INTERNAL);
            case SAMPLES ->
                noClasses()
                        .that()
                        .resideInAPackage("dev.coax.sample..")
                        .should()
                        .dependOnClassesThat(Api.INTERNAL);
        };
    }

    private static ArchRule module(Part part) {
        return classes()
                .that()
                .resideInAPackage(part.packages)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(part.allowed()));
    }

    private static ArchRule phases() {
        var phases = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String phase : List.of("read", "model", "syntax", "search", "validate", "emit", "report")) {
            phases = phases.layer(phase).definedBy(PROCESSOR + phase + "..");
        }
        phases = phases.whereLayer("model").mayNotAccessAnyLayer();
        phases = phases.whereLayer("read").mayOnlyAccessLayers("model");
        phases = phases.whereLayer("search").mayOnlyAccessLayers("model", "syntax");
        for (String later : List.of("validate", "emit", "report")) {
            phases = phases.whereLayer(later).mayOnlyAccessLayers("model", "search");
        }
        return phases;
    }

    private static boolean isFacade(JavaClass type) {
        return type.getEnclosingClass().map(Boundary::isFacade).orElse(FACADES.contains(type.getName()));
    }

    private static ArchRule cycles() {
        SliceRule rule = slices().matching("dev.(**)").should().beFreeOfCycles();
        rule = rule.ignoreDependency(describe("is a facade", Boundary::isFacade), ENGINES);

        // A warehouse's engine starts the export of its views, which reads the engine's tables.
        return rule.ignoreDependency(
                resideInAPackage("dev.coax.warehouse.engine"), resideInAPackage("dev.coax.warehouse.sql"));
    }
}
