package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.Kind;
import java.util.List;

/** Says in a few words what is known of an addend, leaving out what it holds. */
final class Descriptions {
    private Descriptions() {}

    /** Its kind; or the class of numbers that have only one; or {@code map}. */
    static String name(Addend addend) {
        if (addend instanceof Addend.Num numbers) {
            List<String> classes = Tally.ofNumbers(List.of(numbers)).names();
            return classes.size() == 1 ? classes.getFirst() : Kind.NUMBER.word();
        }
        return addend instanceof Addend.Dictionary ? "map" : Kind.of(addend).word();
    }

    /** Its range, formats or lengths, or else nothing. */
    static String details(Addend addend) {
        return switch (addend) {
            case Addend.Null _ -> "";
            case Addend.Bool(long count, long trues) ->
                trues == 0 ? "false" : trues == count ? "true" : Words.percent(trues, count) + " true";
            case Addend.Num numbers -> {
                Tally classes = Tally.ofNumbers(List.of(numbers));
                yield Words.range(Words.number(numbers.min()), Words.number(numbers.max()))
                        + (classes.names().size() > 1 ? "; " + classes : "");
            }
            case Addend.Str strings -> {
                Tally formats = Tally.ofStrings(List.of(strings));
                yield formats.get(Tally.OTHER_TEXT) == strings.count() ? "" : formats.toString();
            }
            case Addend.Array array ->
                array.maxLength() == 0
                        ? "empty"
                        : "length " + Words.range(Words.count(array.minLength()), Words.count(array.maxLength()));
            case Addend.Rec record -> record.fields().isEmpty() ? "empty" : "";
            case Addend.Dictionary map -> map.values().count() == 0 ? "empty" : "";
        };
    }

    static boolean isCoarsened(Addend addend) {
        return switch (addend) {
            case Addend.Array array -> array.coarsened();
            case Addend.Rec record -> record.coarsened();
            case Addend.Dictionary map -> map.coarsened();
            default -> false;
        };
    }

    /** What the equivalence called an array or a record, or else nothing. */
    static String label(Addend addend) {
        return switch (addend) {
            case Addend.Array array -> array.label();
            case Addend.Rec record -> record.label();
            default -> "";
        };
    }

    /** Its name, then a share if one is given, then its details. */
    static String of(Addend addend, String share) {
        String details = details(addend);
        return name(addend)
                + (isCoarsened(addend) ? " (coarsened)" : "")
                + (share.isEmpty() ? "" : " " + share)
                + (details.isEmpty() ? "" : ": " + details);
    }
}
