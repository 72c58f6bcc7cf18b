package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.Names;
import dev.coax.cli.io.Failure;
import dev.coax.csv.CsvSurvey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A CSV file whose header has been found.
 *
 * @param path what the user knows it as
 * @param settings the options that reading its cells as text takes
 */
record CsvFile(Path path, CsvSurvey survey, List<Setting> settings) {
    private static final int MOST_COLUMNS = 1000;
    private static final Set<String> FILLERS = Set.of("data", "export", "list", "table", "dump");

    static CsvFile open(CsvInputs.Input input, CsvOptions options) {
        Path path = input.name();
        List<Setting> settings = new ArrayList<>(options.settings());
        CsvSurvey survey;
        try {
            survey = CsvSurvey.of(input.path(), Setting.all(settings), options.mayHaveTitles());
        } catch (IllegalArgumentException e) {
            throw new Failure("An option for CSV is wrong. " + e.getMessage());
        }
        if (survey.names().size() > MOST_COLUMNS) {
            throw new Failure(path + " has " + survey.names().size() + " columns, and a @Row may have " + MOST_COLUMNS);
        }
        // It is by the header that a format finds the separator.
        if (!options.hasHeader() && !options.hasSeparator() && survey.separator() != ',') {
            settings.add(Setting.separator(survey.separator()));
        }
        return new CsvFile(path, survey.with(Setting.all(settings)), settings);
    }

    String fileName() {
        return String.valueOf(path.getFileName());
    }

    /** What its rows are, as its name tells: {@code artist} for {@code artist_data_2024.csv.gz}. */
    String subject() {
        String stem = fileName().replaceFirst("(?i)(\\.[a-z]{3})?(\\.gz)?$", "");
        List<String> words = new ArrayList<>(Names.words(stem.replaceFirst("(?<=\\p{L})\\d[\\d_-]*[a-z]?$", "")));
        while (words.size() > 1
                && (FILLERS.contains(words.getLast()) || words.getLast().matches("\\d.*"))) {
            words.removeLast();
        }
        return words.stream().allMatch(word -> word.matches("\\d+")) ? "input" : String.join(" ", words);
    }
}
