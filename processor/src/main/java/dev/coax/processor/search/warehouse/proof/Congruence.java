package dev.coax.processor.search.warehouse.proof;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbered terms, in classes of those that are known to be the same. */
final class Congruence {
    /** The number of the null term, and of its class. */
    static final int NULL = 0;

    final List<Node> nodes = new ArrayList<>();

    /** Whether anything was learnt since this was last cleared. */
    boolean hasChanged;

    /** Whether what was learnt cannot all be so. */
    boolean isAbsurd;

    /** A term. Its presence and its constant speak of its class, where it is the root. */
    static final class Node {
        final Term term;
        final int function;
        final int[] arguments;
        int generation;
        int parent;
        boolean isPresent;
        boolean hasAxioms;

        @Nullable
        Object constant;

        Node(Term term, int function, int[] arguments, int generation, int parent) {
            this.function = function;
            this.term = term;
            this.arguments = arguments;
            this.generation = generation;
            this.parent = parent;
        }

        Node copy() {
            Node copy = new Node(term, function, arguments, generation, parent);
            copy.isPresent = isPresent;
            copy.hasAxioms = hasAxioms;
            copy.constant = constant;
            return copy;
        }
    }

    Congruence copy() {
        Congruence copy = new Congruence();
        nodes.forEach(node -> copy.nodes.add(node.copy()));
        copy.isAbsurd = isAbsurd;
        return copy;
    }

    int root(int number) {
        int at = number;
        while (nodes.get(at).parent != at) {
            at = nodes.get(at).parent;
        }
        nodes.get(number).parent = at;
        return at;
    }

    @Nullable
    Object constant(int number) {
        return nodes.get(number).constant;
    }

    boolean isPresent(int number) {
        return nodes.get(root(number)).isPresent;
    }

    boolean isNull(int number) {
        return root(number) == NULL;
    }

    void markPresent(int number) {
        isAbsurd |= isNull(number);
        hasChanged |= !isPresent(number);
        nodes.get(root(number)).isPresent = true;
    }

    // The lower number stays the root, so null's class is always number 0.
    void merge(int left, int right) {
        Node kept = nodes.get(Math.min(root(left), root(right)));
        Node other = nodes.get(Math.max(root(left), root(right)));
        if (!kept.equals(other)) {
            isAbsurd |= (kept.constant != null && other.constant != null) || (kept.parent == NULL && other.isPresent);
            other.parent = kept.parent;
            kept.isPresent |= other.isPresent;
            kept.constant = kept.constant == null ? other.constant : kept.constant;
            hasChanged = true;
        }
    }

    /** One pass of congruence, and of what each function does with null. */
    void close() {
        Map<IntBuffer, Integer> bySignature = HashMap.newHashMap(nodes.size());
        for (int number = 0; number < nodes.size(); number++) {
            Node node = nodes.get(number);
            Term.Symbol symbol = node.term.symbol;
            if (node.arguments.length == 0) {
                continue;
            }
            int[] signature = new int[node.arguments.length + 1];
            signature[node.arguments.length] = node.function;
            boolean arePresent = true;
            for (int i = 0; i < node.arguments.length; i++) {
                signature[i] = root(node.arguments[i]);
                arePresent &= nodes.get(signature[i]).isPresent;
            }
            Integer same = bySignature.putIfAbsent(IntBuffer.wrap(signature), number);
            if (same != null) {
                merge(number, same);
            }
            for (int index : symbol.strict()) {
                if (isNull(node.arguments[index])) {
                    merge(number, NULL);
                } else if (isPresent(number)) {
                    markPresent(node.arguments[index]);
                }
            }
            if (symbol.isTotal() && arePresent) {
                markPresent(number);
            }
        }
    }
}
