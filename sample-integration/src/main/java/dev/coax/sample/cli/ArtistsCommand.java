package dev.coax.sample.cli;

import dev.coax.csv.Csv;
import dev.coax.sample.tate.Artist;
import dev.coax.sample.tate.ArtistRow;
import dev.coax.sample.tate.ArtistRowBinding;
import dev.coax.sample.tate.ArtistRowCoercions;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "artists",
        sortOptions = false,
        description = "Prints the id, name and year of birth of each artist in a CSV file, as JSON Lines.")
final class ArtistsCommand implements Callable<Integer> {
    private final OutputStream out;
    private final PrintWriter err;

    @Parameters(paramLabel = "FILE", description = "A file with the columns id, name and yearOfBirth.")
    private Path file = Path.of("");

    @Option(names = "--charset", paramLabel = "NAME", description = "The file's charset, if it is not UTF-8.")
    private @Nullable Charset charset;

    @Option(
            names = "--decimal-mark",
            paramLabel = "MARK",
            description = "A point or a comma, which says what 1,930 means.")
    private @Nullable Character decimalMark;

    @Option(names = "--null-text", paramLabel = "TEXT", description = "Text that means no value, such as N/A.")
    private List<String> nullTexts = new ArrayList<>();

    @Option(names = "--skip-totals", arity = "0..1", description = "Whether a last row of totals is passed over.")
    private @Nullable Boolean skipTotals;

    ArtistsCommand(OutputStream out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        Csv<ArtistRow> csv;
        try {
            csv = format();
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return ExitCode.USAGE;
        }
        JsonLines<Artist> lines = new JsonLines<>(Artist.class, out, err);
        lines.print(csv.file(file).pull(ArtistRowCoercions::toArtist));
        return lines.exitCode();
    }

    private Csv<ArtistRow> format() {
        Csv<ArtistRow> csv = Csv.of(ArtistRowBinding.INSTANCE);
        csv = charset == null ? csv : csv.charset(charset);
        csv = decimalMark == null ? csv : csv.decimalMark(decimalMark);
        csv = skipTotals == null ? csv : csv.skipTotals(skipTotals);
        return nullTexts.isEmpty() ? csv : csv.nullText(nullTexts.toArray(String[]::new));
    }
}
