package dev.coax.cli.generate.schema;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Which of a document's schemas to take, and where its references may lead. */
public final class SchemaOptions {
    @Option(
            names = "--only",
            paramLabel = "NAME",
            split = ",",
            description = "Schema: only these schemas or operations, and what they hold. Default: all.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--refs-in",
            paramLabel = "DIR",
            description = "Schema: another folder whose files a $ref may name, besides the document's own. Repeatable.")
    List<String> folders = new ArrayList<>();
}
