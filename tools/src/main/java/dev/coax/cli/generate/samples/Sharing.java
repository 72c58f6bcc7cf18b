package dev.coax.cli.generate.samples;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Joins the nodes that are alike. A join adds up all that was counted, so whichever nodes are joined, every sample fits
 * the result.
 */
final class Sharing {
    private final Queue<Pair> pending = new ArrayDeque<>();

    private record Pair(Node kept, Node other) {}

    private Sharing() {}

    /** The nodes under a slot once they are shared, the outer ones first. */
    static List<Node> share(Slot root) {
        var sharing = new Sharing();
        var earlier = new Candidates();
        for (var node : reachable(root)) {
            if (node.current() != node) {
                continue;
            }
            // A variant is joined along with its family, or not at all.
            var best = node.holder() instanceof Node.Family ? null : mostAlike(node, earlier.near(node));
            if (best != null) {
                sharing.joinAll(best, node);
            }
            earlier.add(node.current());
        }
        var nodes = reachable(root);
        countEmptyObjects(root);
        for (var node : nodes) {
            if (node instanceof Node.Struct struct) {
                struct.fields.values().forEach(Sharing::countEmptyObjects);
            }
        }
        return nodes;
    }

    private static void countEmptyObjects(Slot slot) {
        var inner = slot.innermost();
        if (!inner.isAny() && inner.node != null && inner.node.current() instanceof Node.Struct struct) {
            struct.count += inner.emptyObjects;
        }
    }

    private static List<Node> reachable(Slot root) {
        var nodes = new ArrayList<>(root.nodes().toList());
        var seen = new HashSet<>(nodes);
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).parts().filter(seen::add).forEach(nodes::add);
        }
        return nodes;
    }

    private static @Nullable Node mostAlike(Node node, List<Node> earlier) {
        Node best = null;
        double most = 0;
        for (var other : earlier) {
            double likeness = most == 1 ? 0 : Likeness.of(other, node);
            if (likeness > most) {
                best = other;
                most = likeness;
            }
        }
        return best;
    }

    /** Joins two nodes, and then those that this brings into one slot. */
    private void joinAll(Node kept, Node other) {
        pending.add(new Pair(kept, other));
        while (!pending.isEmpty()) {
            var pair = pending.remove();
            var a = pair.kept().current();
            var b = pair.other().current();
            if (a != b) {
                join(a, b);
            }
        }
    }

    private void join(Node kept, Node other) {
        kept.standFor(other);
        if (kept instanceof Node.Struct a && other instanceof Node.Struct b) {
            a.count += b.count;
            a.repeating.addAll(b.repeating);
            b.fields.forEach((key, slot) -> a.fields.put(key, joined(a.fields.get(key), slot)));
        } else if (kept instanceof Node.Family a && other instanceof Node.Family b) {
            b.variants.forEach((value, variant) -> add(a, value, variant));
        }
    }

    private void add(Node.Family family, String value, Node.Struct variant) {
        var there = family.variants.putIfAbsent(value, variant);
        if (there != null) {
            pending.add(new Pair(there, variant));
        }
    }

    private Slot joined(@Nullable Slot kept, Slot other) {
        if (kept == null) {
            return other;
        }
        other.counts.forEach((kind, count) -> kept.counts.merge(kind, count, Long::sum));
        kept.scalars = kept.scalars.merge(other.scalars);
        kept.emptyObjects += other.emptyObjects;
        kept.isUntyped |= other.isUntyped;
        if (other.elements != null) {
            kept.elements = joined(kept.elements, other.elements);
        }
        if (other.entries != null) {
            kept.entries = joined(kept.entries, other.entries);
        }
        if (other.node != null) {
            kept.node = kept.node == null ? other.node : either(kept.node.current(), other.node.current());
            kept.isUntyped |= kept.node == null;
        }
        return kept;
    }

    /** The node that will hold the objects of both, if one can. */
    private @Nullable Node either(Node a, Node b) {
        if (a instanceof Node.Struct && b instanceof Node.Family) {
            return either(b, a);
        }
        if (a instanceof Node.Family family && b instanceof Node.Struct struct) {
            var value = struct.constant(family.tag);
            if (value == null || !family.variants.containsKey(value)) {
                return null;
            }
            add(family, value, struct);
        } else if (a instanceof Node.Family x && b instanceof Node.Family y && !x.tag.equals(y.tag)) {
            return null;
        } else {
            pending.add(new Pair(a, b));
        }
        return a;
    }
}
