package dev.coax.runtime.connect;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Links;
import dev.coax.runtime.convert.Linking;
import dev.coax.runtime.convert.Problems;
import java.util.ArrayList;
import java.util.List;

/** A system of one type that links to itself, by a single link and by a list. */
final class Web {
    /** Its {@code equals} and {@code hashCode} throw, since the engine must never call them. */
    static final class Node {
        final String name;
        final List<Node> others;
        Node next;
        int timesSet;

        Node(String name, Node next, List<Node> others) {
            this.name = name;
            this.next = next;
            this.others = others;
        }

        Node(String name, Node next) {
            this(name, next, new ArrayList<>());
        }

        @Override
        public boolean equals(Object other) {
            throw new AssertionError("equals");
        }

        @Override
        public int hashCode() {
            throw new AssertionError("hashCode");
        }
    }

    record NodeDto(String id, String name, String nextId, List<String> otherIds) {}

    final Table<NodeDto> nodes = new Table<>(
            "Node", NodeDto::id, (id, node) -> new NodeDto(id, node.name(), node.nextId(), node.otherIds()));
    int fillings;

    Web add(String id, String nextId, String... otherIds) {
        nodes.add(new NodeDto(id, "n" + id, nextId, List.of(otherIds)));
        return this;
    }

    IdRepository<Node> connect() {
        return connect(false, false);
    }

    IdRepository<Node> connect(boolean setsNext, boolean fillsOthers) {
        Wiring wiring = new Wiring();
        Reads<Node, NodeDto> reads = wiring.reads(Node.class, NodeDto.class, nodes, Web::toNode)
                .id(NodeDto::id)
                .link("nextId", Node.class, (message, ids) -> ids.accept(message.nextId()));
        if (setsNext) {
            reads.closedBy((node, message, links) -> {
                node.next = Checks.converting(problems -> next(message, links, problems));
                node.timesSet++;
            });
        }
        reads.link("otherIds", Node.class, (message, ids) -> message.otherIds().forEach(ids));
        if (fillsOthers) {
            reads.closedByFilling(node -> node.others, (message, links) -> {
                fillings++;
                return Checks.converting(problems -> others(message, links, problems));
            });
        }
        wiring.writes(Node.class, NodeDto.class, nodes, Web::fromNode)
                .withIds()
                .link("next", Node.class, (node, linked) -> linked.accept(node.next))
                .link("others", Node.class, (node, linked) -> node.others.forEach(linked));
        return wiring.repository(Node.class);
    }

    private static Node toNode(NodeDto node, Links links) {
        return Checks.converting(
                problems -> new Node(node.name(), next(node, links, problems), others(node, links, problems)));
    }

    private static Node next(NodeDto node, Links links, Problems problems) {
        return Linking.resolve(links, Node.class, node.nextId(), problems, "nextId");
    }

    private static List<Node> others(NodeDto node, Links links, Problems problems) {
        return Linking.resolveAll(links, Node.class, node.otherIds(), problems, "otherIds");
    }

    private static NodeDto fromNode(Node node, Links links) {
        return Checks.converting(problems -> new NodeDto(
                null,
                node.name,
                Linking.idOf(links, Node.class, node.next, problems, "next"),
                Linking.idsOf(links, Node.class, node.others, problems, "others")));
    }
}
