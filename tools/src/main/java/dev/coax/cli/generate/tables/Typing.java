package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.java.JavaText;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.cli.generate.tables.Attempt.Fault;
import dev.coax.csv.CsvSurvey;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Chooses a type for each column of some CSV files, and the options that a format needs to read them so. */
final class Typing {
    private static final int MOST_SHOWN = 40;

    private final List<ColumnProfile> columns;
    private final List<Setting> settings;
    private final Map<ColumnProfile, Attempt> typed = new LinkedHashMap<>();
    private final Map<ColumnProfile, String> remarks = new HashMap<>();

    /** Reads every cell of the files, which have the same header. */
    Typing(List<CsvFile> files, CsvOptions options, Consumer<String> notes) {
        CsvSurvey survey = files.getFirst().survey();
        settings = new ArrayList<>(files.getFirst().settings());
        Map<Convention, List<CsvSurvey>> open = new EnumMap<>(Convention.class);
        for (Convention convention : Convention.values()) {
            List<CsvSurvey> surveys = convention.choices().stream()
                    .filter(_ -> !options.settles(convention))
                    .map(choice -> survey.with(Setting.all(
                            Stream.concat(settings.stream(), Stream.of(choice)).toList())))
                    .toList();
            open.put(convention, surveys);
        }
        columns = survey.names().stream()
                .map(name -> new ColumnProfile(
                        name,
                        options.textColumns().contains(name),
                        type -> new Attempt(type, survey, open.getOrDefault(Convention.of(type), List.of()))))
                .toList();
        for (CsvFile file : files) {
            String name = file.path().toString();
            file.survey().forEachRow((cells, line) -> {
                Attempt.Place place = new Attempt.Place(name, line);
                for (int i = 0; i < cells.size(); i++) {
                    columns.get(i).add((String) cells.get(i), place);
                }
            });
        }
        columns.forEach(column -> choose(column, notes));
        for (Convention convention : Convention.values()) {
            settle(convention, notes);
        }
    }

    List<Setting> settings() {
        return settings;
    }

    Scalar scalar(int index) {
        Attempt attempt = typed.get(columns.get(index));
        return attempt == null ? Scalar.STRING : columns.get(index).scalar(attempt);
    }

    boolean isEmpty(int index) {
        return columns.get(index).isEmpty();
    }

    /** Why the column is text, where one might expect another type. It quotes no cell. */
    String remark(int index) {
        return remarks.getOrDefault(columns.get(index), "");
    }

    private void choose(ColumnProfile column, Consumer<String> notes) {
        Attempt best = column.best().orElse(null);
        Fault word = column.nullWord();
        if (best == null) {
            column.nearMiss().ifPresent(fault -> keepText(column, fault, "", notes));
        } else if (word != null) {
            keepText(column, word, " If it does, give --null-text " + quoted(word.cell()) + ".", notes);
        } else {
            typed.put(column, best);
        }
    }

    private void keepText(ColumnProfile column, Fault fault, String advice, Consumer<String> notes) {
        String reason = CsvOptions.reworded(fault.reason());
        remarks.put(column, "text, since line " + fault.place().line() + " " + reason.split("[:;] ", 2)[0]);
        notes.accept(at(column, fault) + reason + ". The column stays text." + advice);
    }

    /** Only a column's own cells settle how it is read. Another's may be a list, or a version. */
    private void settle(Convention convention, Consumer<String> notes) {
        Map<ColumnProfile, Attempt> open = new LinkedHashMap<>(typed);
        open.values().removeIf(attempt -> attempt.convention != convention);
        long firsts = open.values().stream().filter(a -> a.shownChoice() == 0).count();
        long seconds = open.values().stream().filter(a -> a.shownChoice() == 1).count();
        int choice = seconds > firsts ? 1 : 0;
        open.forEach((column, attempt) -> {
            Fault fault = attempt.ambiguity();
            if (fault != null && (attempt.needsChoice() || seconds > 0)) {
                List<String> choices = convention.choices().stream()
                        .map(setting -> CsvOptions.reworded(setting.code().replace("DateOrder.", "")))
                        .toList();
                typed.remove(column);
                keepText(column, fault, " To settle it, give " + String.join(" or ", choices) + ".", notes);
            } else if (attempt.shownChoice() == 1 - choice) {
                typed.remove(column);
                remarks.put(column, "text, since other columns spell their values another way");
                notes.accept("The column " + quoted(column.name)
                        + " stays text: its decimal mark, or its order of day and month, is not that of the others.");
            }
        });
        open.keySet().retainAll(typed.keySet());
        if ((firsts > 0 && seconds > 0) || open.values().stream().anyMatch(Attempt::needsChoice)) {
            settings.add(convention.choices().get(choice));
        }
    }

    private static String at(ColumnProfile column, Fault fault) {
        String cell = fault.cell();
        return fault.place() + ", " + column.name + ": "
                + quoted(cell.length() > MOST_SHOWN ? cell.substring(0, MOST_SHOWN) + "..." : cell) + " ";
    }

    private static String quoted(String text) {
        return JavaText.literal(text);
    }
}
