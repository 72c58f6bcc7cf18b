package dev.coax.processor;

import com.google.auto.service.AutoService;
import dev.coax.processor.emit.Emitter;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.read.Anchor;
import dev.coax.processor.read.BorrowedConstants;
import dev.coax.processor.read.ElementCatalog;
import dev.coax.processor.read.Lombok;
import dev.coax.processor.report.Report;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Writes converters, connectors and row bindings for the annotations in {@code dev.coax}, or says why it cannot. */
@AutoService(Processor.class)
public final class CoaxProcessor extends AbstractProcessor {
    private static final String REPORT_OPTION = "coax.report";
    private static final String GRADLE_ISOLATING = "org.gradle.annotation.processing.isolating";

    private final Set<Name> sources = new HashSet<>();
    private final Set<Name> annotated = new TreeSet<>();
    private final Set<Name> postponed = new TreeSet<>();
    private final Set<List<Object>> reported = new HashSet<>();
    private final Set<String> borrowed = new TreeSet<>();
    private @Nullable Report overview;

    /** The compiler calls this. */
    public CoaxProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        if (environment.getOptions().containsKey(REPORT_OPTION)) {
            overview = new Report(environment.getOptions().get(REPORT_OPTION));
        }
    }

    @Override
    public Set<String> getSupportedOptions() {
        // A report needs every class's source, so Gradle is then told of no kind of incrementality.
        return overview == null ? Set.of(REPORT_OPTION, GRADLE_ISOLATING) : Set.of(REPORT_OPTION);
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // The compiler warns of an option whose processor it never calls, as for tests with no annotations.
        return Set.of(overview == null ? "dev.coax.*" : "*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
        sources.addAll(ElementCatalog.namesIn(environment.getRootElements()));
        Set<Name> owners = new TreeSet<>(postponed);
        postponed.clear();
        if (annotations.stream()
                .anyMatch(type -> type.getQualifiedName().toString().startsWith("dev.coax."))) {
            // Eclipse may bring a class in two rounds, and a file can be written only once.
            for (Name owner : ElementCatalog.annotatedIn(environment.getRootElements())) {
                if (annotated.add(owner)) {
                    owners.add(owner);
                }
            }
            borrowed.addAll(BorrowedConstants.in(environment.getRootElements(), processingEnv));
        }
        if (Lombok.isDue(environment.getRootElements(), processingEnv.getElementUtils())) {
            postponed.addAll(owners);
        } else if (!owners.isEmpty() && !(environment.processingOver() && environment.errorRaised())) {
            // After another error the compiler stops early, so a class that is missing then might still have come.
            process(owners, environment.processingOver());
        }
        if (overview != null && environment.processingOver()) {
            overview.write(processingEnv, annotated);
        }
        if (!borrowed.isEmpty() && environment.processingOver()) {
            FullBuilds.ask(processingEnv, borrowed);
        }
        // Claiming the annotations would keep later processors, such as Lombok's, from being called.
        return false;
    }

    private void process(Set<Name> owners, boolean isLastRound) {
        ElementCatalog catalog = new ElementCatalog(processingEnv, sources);
        Round round = null;
        for (Name owner : owners) {
            try {
                if (round == null) {
                    round = newRound(catalog);
                }
                process(owner, round, catalog, isLastRound);
            } catch (RuntimeException | StackOverflowError e) {
                fail(owner, Faults.describe(owner, e), catalog);
                // The search was cut off half way, so what it remembers cannot be trusted.
                round = null;
            }
        }
    }

    private Round newRound(ElementCatalog catalog) {
        try {
            return new Round(catalog, annotated, catalog::sees);
        } catch (RuntimeException | StackOverflowError e) {
            // A round starts by reading every annotated class. One that cannot be read must not take the rest with it.
            for (Name name : List.copyOf(annotated)) {
                try {
                    var _ = new Round(catalog, List.of(name), catalog::sees);
                } catch (RuntimeException | StackOverflowError own) {
                    fail(name, Faults.describe(name, own), catalog);
                    annotated.remove(name);
                }
            }
            return new Round(catalog, annotated, catalog::sees);
        }
    }

    private void process(Name owner, Round round, ElementCatalog catalog, boolean isLastRound) {
        if (!annotated.contains(owner)) {
            return; // It could not be read, which has been reported.
        }
        Round.Outcome outcome = round.process(owner);
        if (outcome.isUnresolved() && !isLastRound) {
            postponed.add(owner);
        } else {
            if (overview != null) {
                round.describe(owner, outcome, overview);
            }
            outcome.diagnostics().forEach(diagnostic -> report(diagnostic.orAt(Site.of(owner)), catalog));
            outcome.sources().forEach(source -> write(source, owner, catalog));
        }
    }

    private void write(Emitter.Source source, Name owner, ElementCatalog catalog) {
        String name = source.name().qualified();
        try (Writer writer = processingEnv
                .getFiler()
                .createSourceFile(name, catalog.element(owner))
                .openWriter()) {
            writer.write(source.text());
        } catch (IOException e) {
            Diagnostic error = Diagnostic.of(
                    Code.CANNOT_WRITE,
                    Site.of(owner),
                    "Cannot write " + name + ": " + e.getMessage(),
                    "rename " + owner + " or the class that has this name, or make the output folder writable");
            fail(owner, error, catalog);
        }
    }

    private void fail(Name owner, Diagnostic error, ElementCatalog catalog) {
        report(error, catalog);
        if (overview != null) {
            overview.add(owner, error);
        }
    }

    private void report(Diagnostic diagnostic, ElementCatalog catalog) {
        // An error belongs to its place, but a pair of types gets one warning wherever it is needed.
        Object place = diagnostic.code().isError() ? diagnostic.sites().getFirst() : "";
        if (reported.add(List.of(diagnostic.code(), diagnostic.headline(), place))) {
            Anchor anchor = catalog.anchor(diagnostic.sites()).orElseThrow();
            Kind kind =
                    diagnostic.code().isError() ? Kind.ERROR : diagnostic.code().isNote() ? Kind.NOTE : Kind.WARNING;
            processingEnv.getMessager().printMessage(kind, diagnostic.text(), anchor.element(), anchor.annotation());
        }
    }
}
