package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.cli.generate.tables.Sheet.Cells;
import dev.coax.cli.io.Failure;
import dev.coax.runtime.CoercionException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds a row for each CSV file, or one for several that differ only by a number in their names. */
public final class CsvMessages {
    private final Map<Sheet, String> names = new LinkedHashMap<>();
    private final SheetKeys keys;
    private final boolean wantsOntology;

    private CsvMessages(List<Sheet> sheets, Request request) {
        RowNames taken = new RowNames(request, sheets.size());
        sheets.forEach(sheet -> names.put(sheet, taken.of(sheet.subject())));
        keys = new SheetKeys(sheets);
        wantsOntology = request.wantsOntology();
    }

    /** Reads every cell of the files. */
    public static Model read(Request request, CsvOptions options, InputStream standardInput) {
        try (CsvInputs inputs = new CsvInputs()) {
            for (String input : request.inputs().isEmpty() ? List.of("-") : request.inputs()) {
                inputs.add(input, standardInput);
            }
            try {
                return new CsvMessages(sheets(inputs, request, options), request).model();
            } catch (CoercionException e) {
                throw new Failure(CsvOptions.reworded(inputs.renamed(String.valueOf(e.getMessage()))));
            }
        }
    }

    private static List<Sheet> sheets(CsvInputs inputs, Request request, CsvOptions options) {
        Map<List<Object>, List<CsvFile>> alike = new LinkedHashMap<>();
        List<String> unknown = new ArrayList<>(options.textColumns());
        for (CsvInputs.Input input : inputs.all()) {
            CsvFile file = CsvFile.open(input, options);
            List<Object> kind =
                    List.of(file.subject(), file.survey().names(), file.survey().separator());
            alike.computeIfAbsent(kind, _ -> new ArrayList<>()).add(file);
            unknown.removeAll(file.survey().names());
            if (options.mayHaveTitles() && options.hasHeader() && file.survey().firstLine() > 1) {
                request.notes()
                        .accept(file.path() + ": line " + file.survey().firstLine()
                                + " is taken for the header. If it is not, give --skip-lines.");
            }
        }
        if (!unknown.isEmpty()) {
            throw new Failure("--text names no column: " + String.join(", ", unknown));
        }
        return alike.values().stream()
                .map(files -> new Sheet(files, options, request.notes()))
                .toList();
    }

    private Model model() {
        List<Message> messages = new ArrayList<>();
        List<Model.Root> roots = new ArrayList<>();
        names.forEach((sheet, name) -> {
            String format = "Csv.of(" + name + "Binding.INSTANCE)"
                    + sheet.settings.stream()
                            .map(setting -> "." + setting.code())
                            .collect(Collectors.joining());
            String files = sheet.files.stream().map(CsvFile::fileName).collect(Collectors.joining(", "));
            String doc =
                    "A row of " + files + ", from " + count(sheet.rows()) + (sheet.rows() == 1 ? " row." : " rows.")
                            + (sheet.settings.isEmpty() ? "" : "\n\nRead it with " + format);
            List<String> properties = Names.properties(
                    sheet.columns.stream().map(column -> column.name).toList());
            List<Property> all = new ArrayList<>();
            sheet.columns.forEach(column -> all.add(property(sheet, column, properties.get(all.size()))));
            messages.add(new Message.Row(name, doc, all, null));
            String path = JavaText.literal(sheet.files.getFirst().path().toString());
            roots.add(new Model.Root(name, format + ".file(Path.of(" + path + "))"));
        });
        return new Model(messages, roots);
    }

    private Property property(Sheet sheet, Cells column, String name) {
        boolean isId = keys.isId(column);
        Optional<SheetKeys.Target> target = keys.targetOf(sheet, column);
        // Ids outgrow what a file shows of them.
        boolean holdsIds = isId || target.isPresent();
        Scalar scalar = holdsIds && column.scalar == Scalar.INT ? Scalar.LONG : column.scalar;
        List<String> facts = new ArrayList<>();
        if (column.filled() < sheet.rows()) {
            facts.add("in " + count(column.filled()) + " of " + count(sheet.rows()) + " rows");
        }
        if (!column.remark.isEmpty()) {
            facts.add(column.remark);
        }
        Property.Link link = null;
        if (target.isPresent()) {
            String message = Objects.requireNonNull(names.get(target.get().sheet()));
            if (keys.isId(target.get().column())) {
                link = new Property.Link(message, wantsOntology && keys.isProven(sheet, column, target.get()), "");
            } else {
                facts.add("perhaps a link to " + message + ", whose column "
                        + target.get().column().name + " has its values");
            }
        }
        return Property.of(name, column.name, scalar)
                .nullable(column.filled() < sheet.rows() || sheet.rows() == 0)
                .id(isId)
                .linked(link)
                .documented(String.join("; ", facts));
    }

    private static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
