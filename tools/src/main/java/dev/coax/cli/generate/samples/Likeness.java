package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges whether the objects at two places are of one type. */
final class Likeness {
    /** Objects that agree this far in are taken to agree, since each of a long chain would be compared to its end. */
    private static final int MAX_DEPTH = 16;

    private static final Pattern ID = Pattern.compile("id");

    /** Keys that any object might have. */
    private static final Pattern COMMONPLACE =
            Pattern.compile("(.* )?(id|name|type|kind|key|code|value|text|url|status|enabled|data|message)");

    /** The pairs that are being compared, which a recursive type meets again. */
    private final Set<List<Node>> assumed = new HashSet<>();

    /** How far in the comparison is. */
    private int depth;

    private Likeness() {}

    /** The share of all the keys that both have. */
    static double of(Set<String> a, Set<String> b) {
        long common = common(a, b);
        return (double) common / (a.size() + b.size() - common);
    }

    private static long common(Set<String> a, Set<String> b) {
        return a.size() > b.size()
                ? common(b, a)
                : a.stream().filter(b::contains).count();
    }

    /** How alike a node is to an earlier one, up to 1; or 0 if they should not share a type. */
    static double of(Node earlier, Node node) {
        double likeness = 0;
        if (earlier instanceof Node.Struct a && node instanceof Node.Struct b) {
            likeness = of(a.fields.keySet(), b.fields.keySet());
            likeness = likeness >= 0.5 && isEnough(likeness, a, b) ? likeness : 0;
        } else if (earlier instanceof Node.Family a && node instanceof Node.Family b) {
            long common = common(a.variants.keySet(), b.variants.keySet());
            likeness = 2 * common >= Math.min(a.variants.size(), b.variants.size()) ? 1 : 0;
        }
        return likeness > 0 && new Likeness().fit(earlier, node) ? likeness : 0;
    }

    /** The fewer the keys, the more else it takes: {@code {id, name}} could be anything. */
    private static boolean isEnough(double likeness, Node.Struct earlier, Node.Struct node) {
        if (earlier.holder() instanceof Node.Family family) {
            var tag = node.constant(family.tag);
            return tag != null && tag.equals(earlier.constant(family.tag));
        }
        boolean isSameName = earlier.lastWords.contains(node.places.getFirst().lastWord());
        if (likeness < 1) {
            return (isSameName ? likeness >= 0.6 : likeness >= 0.8 && common(earlier.keys(), node.keys()) >= 5)
                    && !haveOtherTags(earlier, node);
        }
        return isSameName
                || node.fields.size() >= 4
                || isWithin(node, earlier)
                || ((node.fields.size() == 3 || same(earlier.holder(), node.holder())) && !has(node, ID))
                || (node.fields.size() == 2 && !has(node, COMMONPLACE));
    }

    private static boolean has(Node.Struct struct, Pattern words) {
        return struct.keys().stream().map(Names::phrase).anyMatch(words.asMatchPredicate());
    }

    private static boolean haveOtherTags(Node.Struct a, Node.Struct b) {
        return b.keys().stream().anyMatch(key -> {
            var ofA = a.constant(key);
            var ofB = b.constant(key);
            return ofA != null && ofB != null && !ofA.equals(ofB) && Tags.isNamedLikeOne(key);
        });
    }

    private static boolean isWithin(Node node, Node outer) {
        var holder = node.holder();
        return holder != null && (same(holder, outer) || isWithin(holder, outer));
    }

    private static boolean same(@Nullable Node a, @Nullable Node b) {
        return a != null && b != null && a.current() == b.current();
    }

    /** Whether joining two nodes would leave every property as well typed as it is. */
    private boolean fit(Node a, Node b) {
        if (a == b || depth == MAX_DEPTH || !assumed.add(List.of(a, b))) {
            return true;
        }
        depth++;
        boolean fits = fitWithin(a, b);
        depth--;
        return fits;
    }

    private boolean fitWithin(Node a, Node b) {
        if (a instanceof Node.Struct x && b instanceof Node.Struct y) {
            return of(x.fields.keySet(), y.fields.keySet()) >= 0.5
                    && x.fields.entrySet().stream().allMatch(it -> fit(it.getValue(), y.fields.get(it.getKey())));
        }
        if (a instanceof Node.Family x && b instanceof Node.Family y) {
            return x.tag.equals(y.tag)
                    && x.variants.keySet().stream()
                            .filter(y.variants::containsKey)
                            .allMatch(value -> fit(x.variant(value), y.variant(value)));
        }
        if (a instanceof Node.Family family && b instanceof Node.Struct struct) {
            var value = struct.constant(family.tag);
            return value != null && family.variants.containsKey(value) && fit(family.variant(value), struct);
        }
        return fitWithin(b, a);
    }

    private boolean fit(@Nullable Slot a, @Nullable Slot b) {
        if (a == null || b == null || a.kinds().isEmpty() || b.kinds().isEmpty()) {
            return true;
        }
        return a.kinds().equals(b.kinds())
                && (a.node == null || b.entries == null)
                && (b.node == null || a.entries == null)
                && fit(a.elements, b.elements)
                && fit(a.entries, b.entries)
                && (a.node == null || b.node == null || fit(a.node.current(), b.node.current()));
    }
}
