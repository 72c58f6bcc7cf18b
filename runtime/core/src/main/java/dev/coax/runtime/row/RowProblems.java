package dev.coax.runtime.row;

import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.util.List;
import java.util.function.IntFunction;

/** Words a binding's problems in a table's or file's own names, and without sensitive values. */
public final class RowProblems {
    private final List<Column> columns;
    private final IntFunction<String> names;

    /** For a source that gives the layout's columns, by index, these names. */
    public RowProblems(RowLayout layout, IntFunction<String> names) {
        this.columns = layout.columns();
        this.names = names;
    }

    /** The column's name for a property, or for a path that starts with one. */
    public String nameOf(String path) {
        String found = path;
        int longest = 0;
        for (int i = 0; i < columns.size(); i++) {
            String property = columns.get(i).property();
            boolean leads = path.equals(property) || path.startsWith(property + '.') || path.startsWith(property + '[');
            if (leads && property.length() > longest) {
                longest = property.length();
                found = names.apply(i) + path.substring(longest);
            }
        }
        return found;
    }

    /** The problems of one row. */
    public List<Problem> placed(Problems problems) {
        String[] sensitive = columns.stream()
                .filter(Column::isSensitive)
                .map(Column::property)
                .toArray(String[]::new);
        problems.conceal(0, sensitive);
        return problems.all().stream()
                .map(problem -> (sensitive.length > 0 ? withoutSecrets(problem) : problem).at(nameOf(problem.path())))
                .toList();
    }

    // A constructor sees every property, so what it throws may quote a sensitive one.
    private static Problem withoutSecrets(Problem problem) {
        Throwable cause = problem.cause();
        return cause != null && problem.path().isEmpty()
                ? new Problem("", null, "was refused: " + cause.getClass().getSimpleName())
                : problem;
    }
}
