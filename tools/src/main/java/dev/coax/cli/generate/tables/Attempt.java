package dev.coax.cli.generate.tables;

import dev.coax.csv.CsvSurvey;
import dev.coax.runtime.row.ColumnType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tries a column as one type: with the options that are given, and with each choice of an open convention. */
final class Attempt {
    final ColumnType type;

    /** The convention that is still open, if any. */
    final @Nullable Convention convention;

    private final Run given;
    private final List<Run> choices;
    private @Nullable Fault ambiguity;
    private @Nullable Fault fault;
    private long cells;

    /** A cell that does not read as the type. */
    record Fault(Place place, String cell, String reason) {}

    /** A line of a file. */
    record Place(String file, long line) {
        @Override
        public String toString() {
            return file + ", line " + line;
        }
    }

    private static final class Run {
        private final CsvSurvey.Trial trial;
        private @Nullable Fault fault;

        Run(CsvSurvey.Trial trial) {
            this.trial = trial;
        }

        @Nullable
        Object read(String cell, Place place) {
            if (fault != null) {
                return null;
            }
            return trial.read(cell, place.line, problem -> fault = new Fault(place, cell, problem.reason()));
        }
    }

    /** With a survey for each choice of the convention, or none if that is settled. */
    Attempt(ColumnType type, CsvSurvey survey, List<CsvSurvey> surveys) {
        this.type = type;
        this.convention = surveys.isEmpty() ? null : Convention.of(type);
        given = new Run(survey.trial(type));
        choices = surveys.stream().map(other -> new Run(other.trial(type))).toList();
    }

    /** The cell's value in some reading, or {@code null} once no reading fits all cells. */
    @Nullable
    Object add(String cell, Place place) {
        if (fault != null) {
            return null;
        }
        Object value = given.read(cell, place);
        if (!choices.isEmpty()) {
            Object first = choices.getFirst().read(cell, place);
            Object second = choices.getLast().read(cell, place);
            if (ambiguity == null && first != null && second != null && !first.equals(second)) {
                ambiguity = new Fault(place, cell, "has two readings");
            }
            value = first != null ? first : second;
        }
        if (value == null) {
            Fault plain = Objects.requireNonNull(given.fault);
            Fault last = choices.stream()
                    .map(run -> Objects.requireNonNull(run.fault))
                    .filter(found -> found.place.equals(place))
                    .findFirst()
                    .orElse(plain);
            fault = plain.place.equals(place) ? plain : last;
        } else {
            cells++;
        }
        return value;
    }

    /** Ends the attempt at a cell that would read, but is more than its value. */
    void refuse(Fault reason) {
        fault = fault == null ? reason : fault;
    }

    boolean fits() {
        return fault == null;
    }

    @Nullable
    Fault fault() {
        return fault;
    }

    /** The number of cells that were read before any fault. */
    long cells() {
        return cells;
    }

    /** Whether the cells read only once a choice is made. */
    boolean needsChoice() {
        return given.fault != null;
    }

    /** The index of the one choice that reads all cells, or -1. */
    int shownChoice() {
        List<Run> left = choices.stream().filter(run -> run.fault == null).toList();
        return left.size() == 1 ? choices.indexOf(left.getFirst()) : -1;
    }

    /** The first cell on which the choices differ, if both read all cells. */
    @Nullable
    Fault ambiguity() {
        return shownChoice() < 0 ? ambiguity : null;
    }
}
