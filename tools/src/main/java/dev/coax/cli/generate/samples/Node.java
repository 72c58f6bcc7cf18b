package dev.coax.cli.generate.samples;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects that will be one type. There is one for each place at first, and {@link Sharing} joins them. */
abstract sealed class Node {
    /** Where they were found. The first is the node's own. */
    final List<Place> places = new ArrayList<>();

    /** The last words of the names of those places. */
    final Set<String> lastWords = new HashSet<>();

    private @Nullable Node joined;

    private Node(Place place) {
        places.add(place);
        lastWords.add(place.lastWord());
    }

    /** The node that stands for this one now. */
    final Node current() {
        Node node = this;
        while (node.joined != null) {
            node = node.joined;
        }
        return node;
    }

    /** Makes this node stand for the other too. Its contents are for the caller to move. */
    final void standFor(Node other) {
        other.joined = this;
        places.addAll(other.places);
        lastWords.addAll(other.lastWords);
    }

    /** The node that holds this one's own place. */
    final @Nullable Node holder() {
        return places.getFirst().holder();
    }

    /** The keys of its objects, or the values of its tag. */
    abstract Set<String> keys();

    /** The nodes that are directly in it. */
    abstract Stream<Node> parts();

    /** Objects with the same meaning, whose keys may differ. */
    static final class Struct extends Node {
        final NavigableMap<String, Slot> fields = new TreeMap<>();
        long count;

        /** The keys that have one value twice in a list of these objects, where an id could not. */
        final Set<String> repeating = new HashSet<>();

        Struct(Place place) {
            super(place);
        }

        /** The string that every object has at a key, if there is one. */
        @Nullable
        String constant(String key) {
            var slot = fields.get(key);
            return slot == null ? null : Tags.only(slot.scalars, count);
        }

        @Override
        Set<String> keys() {
            return fields.keySet();
        }

        @Override
        Stream<Node> parts() {
            return fields.values().stream().flatMap(Slot::nodes);
        }
    }

    /** Objects that a tag tells apart. */
    static final class Family extends Node {
        final String tag;
        final NavigableMap<String, Struct> variants = new TreeMap<>();

        Family(Place place, String tag) {
            super(place);
            this.tag = tag;
        }

        Struct variant(String value) {
            return (Struct) Objects.requireNonNull(variants.get(value)).current();
        }

        @Override
        Set<String> keys() {
            return variants.keySet();
        }

        @Override
        Stream<Node> parts() {
            return variants.values().stream().map(Node::current).distinct();
        }
    }
}
