package dev.coax.cli.generate;

import dev.coax.cli.generate.java.Additions;
import dev.coax.cli.generate.java.JavaWriter;
import dev.coax.cli.generate.java.SourceFile;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.TypeNames;
import dev.coax.cli.generate.ontology.Ontology;
import dev.coax.cli.generate.samples.SampleMessages;
import dev.coax.cli.generate.schema.SchemaMessages;
import dev.coax.cli.generate.schema.SchemaOptions;
import dev.coax.cli.generate.tables.CsvMessages;
import dev.coax.cli.generate.tables.CsvOptions;
import dev.coax.cli.generate.tables.JdbcMessages;
import dev.coax.cli.generate.tables.JdbcOptions;
import dev.coax.cli.io.Failure;
import dev.coax.cli.io.JsonOptions;
import dev.coax.cli.io.Streams;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code coax generate}: reads a model of messages from its input, and writes it as Java. */
@Command(
        name = "generate",
        abbreviateSynopsis = true,
        description = "Writes Java records for JSON samples, CSV files, a database or a schema.")
public final class GenerateCommand implements Runnable {
    private final Streams streams;

    @Parameters(
            paramLabel = "INPUT",
            description = "JSON files, folders or saved summaries; CSV files; a JDBC URL or a SQLite file; or a JSON"
                    + " Schema or OpenAPI document. With none, or -, JSON on standard input.")
    private List<String> inputs = List.of();

    @Option(names = "--package", paramLabel = "NAME", description = "The Java package. Default: messages.")
    private String javaPackage = "messages";

    @Option(names = "--name", paramLabel = "NAME", description = "The root type. Default: named after the input.")
    private @Nullable String name;

    @Option(names = "--out", paramLabel = "DIR", description = "The root of the sources. Default: src/main/java.")
    private Path out = Path.of("src", "main", "java");

    @Option(names = "--ontology", description = "Also writes a first ontology, without ids, and its connector.")
    private boolean ontology;

    @Option(names = "--force", description = "Overwrites files that differ.")
    private boolean force;

    @Option(
            names = "--from",
            paramLabel = "KIND",
            description = "json, csv, jdbc or schema. Default: told from the input's name or start.")
    private @Nullable InputKind from;

    @Mixin
    private JsonOptions json = new JsonOptions();

    @Mixin
    private CsvOptions csv = new CsvOptions();

    @Mixin
    private JdbcOptions jdbc = new JdbcOptions();

    @Mixin
    private SchemaOptions schema = new SchemaOptions();

    @Spec
    private @Nullable CommandSpec spec;

    public GenerateCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        checkNames();
        var request = new Request(inputs, name, ontology, streams::tell);
        var kind = from == null ? InputKind.of(inputs) : from;
        var model = read(kind, request);
        var additions = Additions.NONE;
        if (ontology) {
            var derived = new Ontology(model, javaPackage, streams::tell);
            model = derived.model();
            additions = derived;
        }
        var files = JavaWriter.write(model, javaPackage, additions);
        report(kind, model, files, Output.write(files, out, force));
    }

    private Model read(InputKind kind, Request request) {
        refuseOptionsOfOthers(kind);
        // A URL may hold a password, so it must not be quoted as the name of a missing file.
        if (inputs.stream()
                .anyMatch(input -> input.matches(
                        "(?is)" + (kind == InputKind.JDBC ? "(?!jdbc:)" : "jdbc:.*|") + "[a-z][\\w+]+://.*"))) {
            throw new Failure(
                    "The only URL that is read is a database's, such as jdbc:postgresql://host/name?user=me. Save anything else to a file first.");
        }
        return switch (kind) {
            case JSON -> SampleMessages.read(request, json, streams);
            case CSV -> CsvMessages.read(request, csv, streams.in());
            case JDBC -> JdbcMessages.read(request, jdbc);
            case SCHEMA -> SchemaMessages.read(request, schema);
        };
    }

    /** Each mixin is named for the kind of input that it serves. */
    private void refuseOptionsOfOthers(InputKind kind) {
        var command = Objects.requireNonNull(spec);
        var given = command.commandLine().getParseResult().matchedOptions();
        for (var other : EnumSet.complementOf(EnumSet.of(kind))) {
            var mixin = command.mixins().get(other.toString());
            for (var option : given) {
                if (mixin != null && mixin.findOption(option.longestName()) != null) {
                    throw new Failure(option.longestName() + " is for " + other + ", but the input is " + kind);
                }
            }
        }
    }

    private void checkNames() {
        if (!SourceVersion.isName(javaPackage) || (javaPackage + ".").startsWith("java.")) {
            throw new Failure(
                    "--package " + javaPackage + " cannot name a package. Give one like com.example.billing.");
        }
        if (name != null && !name.matches("[A-Z][A-Za-z0-9_]*")) {
            throw new Failure("--name " + name + " cannot name a type. Give one like Invoice, with a capital first.");
        }
        if (name != null && !new TypeNames().take(name)) {
            throw new Failure("--name " + name + " would hide a type that the code needs. Try " + name + "Message.");
        }
    }

    private void report(InputKind kind, Model model, List<SourceFile> files, int written) {
        var folder = out.resolve(javaPackage.replace('.', '/'));
        int same = files.size() - written;
        streams.out()
                .println("Wrote " + written + (written == 1 ? " file" : " files") + " in " + folder
                        + (same == 0 ? "." : "; " + same + (same == 1 ? " was" : " were") + " there already."));
        boolean isRows = kind == InputKind.CSV || kind == InputKind.JDBC;
        streams.out()
                .println("The code needs dev.coax:coax-" + (isRows ? kind : InputKind.JSON)
                        + (isRows || ontology ? ", and the annotation processor dev.coax:coax-processor." : "."));
        if (!model.roots().isEmpty()) {
            var root = model.roots().getFirst();
            streams.out().println("To read " + root.message() + ":");
            streams.out().println("  " + root.reading());
        }
    }
}
