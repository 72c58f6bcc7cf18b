package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.Kind;
import dev.coax.infer.TypePath;
import dev.coax.infer.view.Change.What;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Walks two types side by side, and finds their differences. */
final class Comparison {
    private final Findings findings = new Findings();
    private final List<String> mapsOnOneSide = new ArrayList<>();
    private final Shapes shapes;

    Comparison(Shapes.By by) {
        shapes = new Shapes(by, findings);
    }

    List<Change> changes() {
        return findings.changes();
    }

    /** Where fields went uncompared, as only one side has any. */
    List<String> mapsOnOneSide() {
        return mapsOnOneSide;
    }

    void compare(String path, Place old, Place now) {
        if (old.count() == 0 || now.count() == 0) {
            emptiness(path, old, now);
            return;
        }
        absence(path, old, now);
        kinds(path, old, now);
        for (Kind kind : Kind.values()) {
            if (old.count(kind) > 0 && now.count(kind) > 0) {
                switch (kind) {
                    case NULL -> {}
                    case BOOLEAN -> findings.moved(path, "true", trues(old), trues(now));
                    case NUMBER -> numbers(path, old, now);
                    case STRING -> strings(path, old, now);
                    case ARRAY -> arrays(path, old, now);
                    case OBJECT -> objects(path, old, now);
                }
            }
        }
    }

    private void emptiness(String path, Place old, Place now) {
        if (now.count() > 0) {
            findings.add(path, What.KIND_ADDED, "had no values; now " + kinds(now));
        } else if (old.count() > 0) {
            findings.add(path, What.KIND_REMOVED, "has no values; was " + kinds(old));
        }
    }

    private void absence(String path, Place old, Place now) {
        Share before = old.share(old.whole() - old.count(), old.whole());
        Share after = now.share(now.whole() - now.count(), now.whole());
        if (before.part() > 0 && after.part() > 0) {
            findings.moved(path, "absent", before, after);
        } else if (after.part() > 0) {
            findings.oneSided(path, What.NOW_ABSENT, "now absent from", after, before);
        } else if (before.part() > 0) {
            findings.oneSided(path, What.NO_LONGER_ABSENT, "now always present; was absent from", before, after);
        }
    }

    private void kinds(String path, Place old, Place now) {
        List<Kind> shared = new ArrayList<>();
        boolean same = true;
        for (Kind kind : Kind.values()) {
            Share before = old.share(old.count(kind), old.count());
            Share after = now.share(now.count(kind), now.count());
            if (before.part() > 0 && after.part() > 0) {
                shared.add(kind);
            } else if (after.part() > 0) {
                What what = kind == Kind.NULL ? What.NOW_NULL : What.KIND_ADDED;
                findings.oneSided(path, what, "now " + kind.word() + " in", after, before);
                same = false;
            } else if (before.part() > 0) {
                What what = kind == Kind.NULL ? What.NO_LONGER_NULL : What.KIND_REMOVED;
                findings.oneSided(path, what, "no longer " + kind.word() + ", as it was in", before, after);
                same = false;
            }
        }
        // Where the same kinds are on both sides, the last one's share follows from the others.
        for (Kind kind : shared.subList(0, same || shared.size() == 1 ? shared.size() - 1 : shared.size())) {
            findings.moved(
                    path,
                    kind.word(),
                    old.share(old.count(kind), old.count()),
                    now.share(now.count(kind), now.count()));
        }
    }

    private static Share trues(Place place) {
        long trues = place.only(Addend.Bool.class).stream()
                .mapToLong(Addend.Bool::trues)
                .sum();
        return place.share(trues, place.count(Kind.BOOLEAN));
    }

    private void numbers(String path, Place old, Place now) {
        Tally before = Tally.ofNumbers(old.only(Addend.Num.class));
        Tally after = Tally.ofNumbers(now.only(Addend.Num.class));
        boolean hadDecimals = before.get(Tally.DECIMAL) > 0;
        // Whatever holds decimals holds an int too.
        if (widest(after) > Math.max(widest(before), 0) || (!hadDecimals && after.get(Tally.DECIMAL) > 0)) {
            findings.add(path, What.WIDER_NUMBERS, "numbers are wider: was " + before + "; now " + after);
        } else if (hadDecimals) {
            moved(path, Tally.DECIMAL, old, before, now, after);
        }
    }

    private static int widest(Tally classes) {
        return classes.names().stream()
                .mapToInt(Tally.WHOLE_NUMBERS::indexOf)
                .max()
                .orElseThrow();
    }

    private void strings(String path, Place old, Place now) {
        Tally before = Tally.ofStrings(old.only(Addend.Str.class));
        Tally after = Tally.ofStrings(now.only(Addend.Str.class));
        // Free text that now and then looks like a date or a URL has no format to change.
        if ((isFormatted(before) || isFormatted(after))
                && !Set.copyOf(before.names()).equals(Set.copyOf(after.names()))) {
            findings.add(new Change(
                    path,
                    What.FORMAT_CHANGED,
                    "format was " + formats(before) + "; now " + formats(after),
                    mayBeMissed(old, before, now, after) && mayBeMissed(now, after, old, before)));
            return;
        }
        Stream.concat(before.names().stream(), after.names().stream())
                .distinct()
                .filter(name -> !name.equals(Tally.OTHER_TEXT))
                .forEach(name -> moved(path, name, old, before, now, after));
    }

    /** Whether each format that only the first side has is so rare that the other could lack it by chance. */
    private static boolean mayBeMissed(Place place, Tally formats, Place other, Tally others) {
        return formats.names().stream()
                .filter(name -> others.get(name) == 0)
                .allMatch(name ->
                        place.share(formats.get(name), formats.total()).mayBeMissedBy(other.share(0, others.total())));
    }

    private static boolean isFormatted(Tally formats) {
        return formats.get(Tally.OTHER_TEXT) == 0 && formats.get(Tally.EMPTY) < formats.total();
    }

    private static String formats(Tally formats) {
        return formats.get(Tally.OTHER_TEXT) == formats.total() ? "plain text" : formats.toString();
    }

    private void moved(String path, String name, Place old, Tally before, Place now, Tally after) {
        findings.moved(
                path, name, old.share(before.get(name), before.total()), now.share(after.get(name), after.total()));
    }

    private void arrays(String path, Place old, Place now) {
        shapes.compare(path, Kind.ARRAY, old, now);
        compare(TypePath.each(path), old.inside(Kind.ARRAY), now.inside(Kind.ARRAY));
    }

    private void objects(String path, Place old, Place now) {
        if (old.hasMap() || now.hasMap()) {
            if (old.hasMap() != now.hasMap()) {
                mapsOnOneSide.add(path);
            }
            compare(TypePath.each(path), old.inside(Kind.OBJECT), now.inside(Kind.OBJECT));
            return;
        }
        shapes.compare(path, Kind.OBJECT, old, now);
        Map<String, Place> before = old.fields();
        Map<String, Place> after = now.fields();
        SortedSet<String> keys = new TreeSet<>(before.keySet());
        keys.addAll(after.keySet());
        for (String key : keys) {
            String field = TypePath.field(path, key);
            Place was = before.get(key);
            Place is = after.get(key);
            if (was != null && is != null) {
                compare(field, was, is);
            } else if (is != null) {
                lone(field, What.FIELD_ADDED, "added: ", is, old);
            } else if (was != null) {
                lone(field, What.FIELD_REMOVED, "removed: was ", was, now);
            }
        }
    }

    private void lone(String path, What what, String verb, Place field, Place lacking) {
        Share seen = field.share(field.count(), field.whole());
        findings.oneSided(path, what, verb + kinds(field) + " in", seen, lacking.share(0, lacking.count(Kind.OBJECT)));
    }

    private static String kinds(Place place) {
        return Stream.of(Kind.values())
                .filter(kind -> place.count(kind) > 0)
                .map(Kind::word)
                .collect(Collectors.joining(" or "));
    }
}
