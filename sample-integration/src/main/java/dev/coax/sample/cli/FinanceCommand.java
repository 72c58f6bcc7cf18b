package dev.coax.sample.cli;

import dev.coax.sample.finance.Finance;
import dev.coax.sample.finance.Systems;
import dev.coax.warehouse.Merged;
import dev.coax.warehouse.Rejected;
import dev.coax.warehouse.SqlDialect;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "finance",
        sortOptions = false,
        description =
                "Merges five built-in systems of an investment manager into a warehouse, and shows what happened.")
final class FinanceCommand implements Callable<Integer> {
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(names = "--data", paramLabel = "DIR", description = "A folder with your own seven CSV files.")
    private @Nullable Path data;

    @Option(names = "--reject", description = "Goes on without bad records, which otherwise halt the run.")
    private boolean rejects;

    @Mixin
    private LoadOptions loading = new LoadOptions();

    @Option(names = "--merged", description = "Loads the merged entities in place of the target.")
    private boolean loadsEntities;

    @Option(
            names = "--sql",
            paramLabel = "DIALECT",
            description = "Prints only the target, as views of the merged entities: ${COMPLETION-CANDIDATES}.")
    private @Nullable SqlDialect dialect;

    @Mixin
    private CsvOptions csv = new CsvOptions();

    @Spec
    private CommandSpec command = CommandSpec.create();

    FinanceCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() throws IOException {
        if (loadsEntities && !loading.isAsked()) {
            throw new ParameterException(command.commandLine(), "--merged needs --to or --to-csv");
        }
        List<Rejected> rejected = new ArrayList<>();
        Finance finance = new Systems(data, csv::format).land(rejects ? rejected::add : null);
        rejected.forEach(record -> err.println("rejected: " + record));
        Merged merged = finance.merged();
        if (dialect == null) {
            new Outline(finance, out).print();
        } else {
            out.print(merged.viewsAsSql(dialect));
            out.flush();
        }
        loading.load(loadsEntities ? merged.tables() : merged.target(), dialect == null ? out : err);
        return rejected.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
