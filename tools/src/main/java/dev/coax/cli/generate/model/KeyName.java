package dev.coax.cli.generate.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The name of a column that may be a key, such as {@code support_rep_id}.
 *
 * @param stem the words before the suffix: {@code support rep}
 * @param suffix a last word that marks a key, or no text
 */
public record KeyName(String stem, String suffix) {
    /** The surest first. */
    private static final List<String> SUFFIXES =
            List.of("id", "uuid", "guid", "pk", "key", "fk", "ref", "code", "no", "number");

    private static final Set<String> SUPERIORS = Set.of("parent", "manager", "supervisor", "boss", "reports");

    /** How well a name fits a kind of row, from worst to best. */
    public enum Fit {
        NONE,
        /** As {@code user_id} fits {@code auth_user}. */
        END_OF_SUBJECT,
        /** As {@code billing_address_id} fits {@code address}. */
        END_OF_NAME,
        EXACT
    }

    public static KeyName of(String name) {
        List<String> words = Names.words(name);
        return !words.isEmpty() && SUFFIXES.contains(words.getLast())
                ? new KeyName(String.join(" ", words.subList(0, words.size() - 1)), words.getLast())
                : new KeyName(String.join(" ", words), "");
    }

    /** Lower for a surer suffix, and negative for none. */
    public int rank() {
        return SUFFIXES.indexOf(suffix);
    }

    /** Whether its suffix marks an id by itself. */
    public boolean isId() {
        return rank() >= 0 && rank() <= SUFFIXES.indexOf("guid");
    }

    /** Whether its suffix marks what a system makes up, unlike a code or a number that people use. */
    public boolean isMadeUp() {
        return rank() >= 0 && rank() <= SUFFIXES.indexOf("fk");
    }

    /** Whether it leads up a hierarchy, as {@code parent_id} and {@code reports_to} do. */
    public boolean namesSuperior() {
        return Names.words(stem).stream().anyMatch(SUPERIORS::contains);
    }

    /** How well it fits the rows of a table or a file with this name. */
    public Fit fit(String source) {
        String subject = English.singular(source);
        if (stem.isEmpty() || subject.isEmpty()) {
            return Fit.NONE;
        } else if (joined(stem).equals(joined(subject)) || isRunTogether(subject)) {
            return Fit.EXACT;
        } else if (stem.endsWith(" " + subject)) {
            return Fit.END_OF_NAME;
        }
        return subject.endsWith(" " + stem) ? Fit.END_OF_SUBJECT : Fit.NONE;
    }

    /** What to index a source under: a name that {@linkplain #fit fits} it has one of these among its {@link #clues}. */
    public static List<String> cluesTo(String source) {
        return endings(English.singular(source));
    }

    /** Where to look in that index. */
    public List<String> clues() {
        List<String> clues = endings(stem);
        if (stem.endsWith("id")) {
            clues.add(stem.substring(0, stem.length() - "id".length()));
        }
        return clues;
    }

    /** Whether it names an id that the source makes up for its own rows: in {@code employees}, {@code emp_id} too. */
    public boolean isOwnIdOf(String source) {
        List<String> words = Names.words(source);
        boolean isShort = !words.isEmpty() && words.getLast().startsWith(stem);
        return isRunTogether(English.singular(source))
                || (isMadeUp()
                        && (stem.isEmpty()
                                || isShort
                                || fit(source) == Fit.EXACT
                                || fit(source) == Fit.END_OF_SUBJECT));
    }

    /** A database that folds case makes {@code albumid} of {@code AlbumId}. */
    private boolean isRunTogether(String subject) {
        return suffix.isEmpty() && stem.equals(joined(subject) + "id");
    }

    private static List<String> endings(String words) {
        List<String> endings = new ArrayList<>(List.of(joined(words)));
        for (int space = words.indexOf(' '); space >= 0; space = words.indexOf(' ', space + 1)) {
            endings.add(joined(words.substring(space)));
        }
        return endings;
    }

    private static String joined(String words) {
        return words.replace(" ", "");
    }
}
