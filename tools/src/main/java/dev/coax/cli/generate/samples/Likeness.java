package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Judges whether the objects at two places are of one type. */
final class Likeness {
    /** The pairs that are being compared, which a recursive type meets again. */
    private final Set<List<Node>> assumed = new HashSet<>();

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
        if (likeness < 1 && haveOtherTags(earlier, node)) {
            return false;
        }
        var word = node.places.getFirst().lastWord();
        if (earlier.places.stream().anyMatch(place -> place.lastWord().equals(word))) {
            return likeness >= 0.6;
        }
        if (likeness < 1) {
            return likeness >= 0.8 && common(earlier.fields.keySet(), node.fields.keySet()) >= 5;
        }
        boolean hasId =
                node.fields.keySet().stream().anyMatch(key -> Names.words(key).equals(List.of("id")));
        return node.fields.size() >= (hasId ? 4 : 3)
                || isWithin(node, earlier)
                || (!hasId && same(earlier.holder(), node.holder()));
    }

    private static boolean haveOtherTags(Node.Struct a, Node.Struct b) {
        return a.fields.keySet().stream().filter(Tags::isNamedLikeOne).anyMatch(key -> {
            var ofA = a.constant(key);
            var ofB = b.constant(key);
            return ofA != null && ofB != null && !ofA.equals(ofB);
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
        if (a == b || !assumed.add(List.of(a, b))) {
            return true;
        }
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
        return fit(b, a);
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
