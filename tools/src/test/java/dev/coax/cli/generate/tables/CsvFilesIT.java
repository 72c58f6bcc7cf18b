package dev.coax.cli.generate.tables;

import static dev.coax.cli.generate.tables.Generated.all;
import static dev.coax.cli.generate.tables.Generated.binding;
import static dev.coax.cli.generate.tables.Generated.generate;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.coax.cli.generate.Compiled;
import dev.coax.csv.Csv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Public data, from the folder shared/ beside the checkout. */
class CsvFilesIT {
    private static final Path DATA = Path.of("../../shared/data");

    @TempDir
    Path folder;

    @Test
    void everyFileReadsAndWritesBack() throws IOException, ReflectiveOperationException {
        List<Path> files = new ArrayList<>();
        for (String source : List.of("tate", "cinema", "febrl", "csv-spectrum/csvs")) {
            try (var found = Files.newDirectoryStream(DATA.resolve(source), "*.csv")) {
                found.forEach(files::add);
            }
        }
        assertThat(files).hasSize(19);
        files.add(Files.writeString(
                folder.resolve("odd.csv"), ",class,Name,name,name,\"*/ \\u000a \"\"\",+1,%\n0,a,b,c,d,007,e,1E3\n"));
        files.add(Files.writeString(folder.resolve("wide.csv"), line("c") + line("1") + line("2")));
        for (int i = 0; i < files.size(); i++) {
            generate(folder, "p" + i, "--ontology", "--name", "SampleRow", files.get(i));
        }

        Compiled code = Compiled.of(folder);

        for (int i = 0; i < files.size(); i++) {
            Csv<Object> csv = Csv.of(binding(code, "p" + i + ".SampleRow"));
            List<Object> rows = all(csv.file(files.get(i)).pull());
            Path copy = folder.resolve("copy" + i + ".csv");
            csv.file(copy).push(rows);
            assertThat(all(csv.file(copy).pull())).isNotEmpty().isEqualTo(rows);
            assertThat(cells(copy)).as("%s", files.get(i)).isEqualTo(cells(files.get(i)));
        }
    }

    private static String line(String prefix) {
        return IntStream.range(0, 600).mapToObj(i -> prefix + i).collect(Collectors.joining(",", "", "\n"));
    }

    /** The cells below the header as another reader sees them, without padding, guards and how times are spelled. */
    private static List<String> cells(Path file) throws IOException {
        try (var reader = CsvReader.builder().ofCsvRecord(file)) {
            Stream<String> cells = reader.stream().skip(1).flatMap(row -> row.getFields().stream());
            return cells.map(cell -> cell.strip()
                            .replaceFirst("^'(?=[-+=@])", "")
                            .replaceFirst("^(\\d\\d:\\d\\d):00$", "$1")
                            .replaceFirst("^(\\d{4})-(\\d\\d)-(\\d\\d)$", "$1$2$3"))
                    .toList();
        }
    }
}
