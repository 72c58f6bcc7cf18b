package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.Kind;
import dev.coax.infer.view.Change.What;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Compares the alternatives that an equivalence keeps apart at one place. */
final class Shapes {
    /** What the two sides' alternatives can be matched by. */
    enum By {
        NOTHING,
        KEYS,
        LABELS
    }

    private final By by;
    private final Findings findings;

    Shapes(By by, Findings findings) {
        this.by = by;
        this.findings = findings;
    }

    void compare(String path, Kind kind, Place old, Place now) {
        if (by == By.NOTHING || isCoarsened(old.of(kind)) || isCoarsened(now.of(kind))) {
            return;
        }
        if (by == By.LABELS) {
            Map<String, Long> before = counts(old.of(kind), Descriptions::label);
            Map<String, Long> after = counts(now.of(kind), Descriptions::label);
            report(path, kind, old, before, now, after, label -> kind.word() + " labelled " + Words.quoted(label));
        } else if (kind == Kind.OBJECT) {
            keySets(path, old, now);
        }
    }

    private void keySets(String path, Place old, Place now) {
        // A field that is added or removed is reported once, and not again for each set that it is in.
        Set<String> shared = new TreeSet<>(old.fields().keySet());
        shared.retainAll(now.fields().keySet());
        Function<Addend, List<String>> keys = addend -> ((Addend.Rec) addend)
                .fields().keySet().stream().filter(shared::contains).toList();
        Map<List<String>, Long> before = counts(old.of(Kind.OBJECT), keys);
        Map<List<String>, Long> after = counts(now.of(Kind.OBJECT), keys);
        Contrast contrast =
                new Contrast(union(before, after).stream().map(TreeSet::new).toList());
        // Where one key varies, its absence says it all.
        if (contrast.varying() > 1) {
            report(path, Kind.OBJECT, old, before, now, after, set -> "shape " + contrast.of(new TreeSet<>(set)));
        }
    }

    private <S> void report(
            String path,
            Kind kind,
            Place old,
            Map<S, Long> before,
            Place now,
            Map<S, Long> after,
            Function<S, String> naming) {
        long olds = old.count(kind);
        long nows = now.count(kind);
        for (S shape : union(before, after)) {
            Share was = old.share(before.getOrDefault(shape, 0L), olds);
            Share is = now.share(after.getOrDefault(shape, 0L), nows);
            String name = naming.apply(shape);
            if (was.part() == 0) {
                findings.oneSided(path, What.SHAPE_ADDED, "new " + name + ", in", is, was);
            } else if (is.part() == 0) {
                findings.oneSided(path, What.SHAPE_REMOVED, "lost " + name + ", which was in", was, is);
            } else {
                findings.moved(path, name, was, is);
            }
        }
    }

    private static boolean isCoarsened(List<Addend> addends) {
        return addends.stream().anyMatch(Descriptions::isCoarsened);
    }

    private static <S> Map<S, Long> counts(List<Addend> addends, Function<Addend, S> shape) {
        Map<S, Long> counts = new LinkedHashMap<>();
        addends.forEach(addend -> counts.merge(shape.apply(addend), addend.count(), Long::sum));
        return counts;
    }

    private static <S> Set<S> union(Map<S, Long> before, Map<S, Long> after) {
        Set<S> all = new LinkedHashSet<>(before.keySet());
        all.addAll(after.keySet());
        return all;
    }
}
