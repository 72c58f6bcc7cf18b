package dev.coax.runtime.connect;

import dev.coax.runtime.Links;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the objects of a loaded chunk, each after those that it links to, except where a cycle forbids that. */
final class Assembly {
    private final Chunk chunk;
    private final List<Postponed> postponed = new ArrayList<>();

    private record Postponed(Pulled holder, Relation relation, Pulled target) {}

    Assembly(Chunk chunk) {
        this.chunk = chunk;
    }

    void build(List<Pulled> records) {
        if (records.stream().allMatch(record -> record.targets.isEmpty())) {
            records.forEach(this::convert);
        } else {
            build(records, Relation.Lateness.SETTER);
        }
    }

    /** Sets what was postponed. Setters go first, so that a set is filled with elements as complete as can be. */
    void closeCycles() {
        postponed.sort(Comparator.comparing(link -> link.relation().lateness));
        for (Postponed link : postponed) {
            Pulled holder = link.holder();
            Attempts.problemsOf(holder.message(), "", () -> close(link))
                    .forEach(problem -> chunk.report(holder, problem));
        }
    }

    // Within a cycle, the relations that are easiest to set late stop counting, and the rest is ordered again.
    private void build(List<Pulled> records, Relation.Lateness easiest) {
        Graph<Pulled> graph = new Graph<>(record -> record.needs(easiest));
        for (List<Pulled> component : graph.components(records)) {
            if (!graph.isCyclic(component)) {
                convert(component.getFirst());
            } else if (easiest == Relation.Lateness.SETTER) {
                build(component, Relation.Lateness.FILLING);
            } else if (easiest == Relation.Lateness.FILLING) {
                build(component, Relation.Lateness.NEVER);
            } else {
                refuse(graph.cycleIn(component));
                component.forEach(record -> record.failed = true);
                component.forEach(this::convert);
            }
        }
    }

    private void refuse(List<Pulled> cycle) {
        Pulled first = cycle.getFirst();
        String reason = "is in a cycle with no link that can be set after construction: "
                + Graph.describe(cycle, Pulled::origin);
        int link = 0;
        while (!first.targets.get(link).contains(cycle.get(1 % cycle.size()))) {
            link++;
        }
        chunk.report(first, new Problem(first.reads.relations.get(link).name, first.message(), reason));
    }

    /** Converts even a record that links to a failed one, to find the problems of its own. */
    private void convert(Pulled record) {
        if (record.rejected) {
            return;
        }
        List<Relation> late = new ArrayList<>(0);
        for (int i = 0; i < record.targets.size(); i++) {
            Pulled pending = firstPending(record.targets.get(i));
            if (pending != null) {
                late.add(record.reads.relations.get(i));
                postponed.add(new Postponed(record, record.reads.relations.get(i), pending));
            }
        }
        Links links = new ChunkLinks(chunk, record, !late.isEmpty());
        Object message = record.message();
        List<Problem> found = Attempts.problemsOf(
                message,
                "",
                () -> record.object = late.isEmpty()
                        ? record.reads.convert(message, links)
                        : record.reads.convertEarly(message, links, late));
        if (!found.isEmpty()) {
            record.failed = true;
            ChunkLinks.withoutEchoes(found).forEach(problem -> chunk.report(record, problem));
        }
    }

    private void close(Postponed link) {
        Pulled holder = link.holder();
        String obstacle = "its collection cannot be added to, or is a copy";
        try {
            if (link.relation().closer.close(holder.object(), holder.message(), new ChunkLinks(chunk, holder, false))) {
                return;
            }
        } catch (StackOverflowError endless) {
            // Adding to a set calls hashCode(), which for records goes round the cycle.
            obstacle = "hashCode() or equals() follows it without end";
        }
        String reason = "is in a cycle with " + link.target().origin() + " that cannot be closed: " + obstacle;
        chunk.report(holder, new Problem(link.relation().name, holder.object(), reason));
    }

    private static @Nullable Pulled firstPending(List<Pulled> targets) {
        for (Pulled target : targets) {
            if (target.isPending()) {
                return target;
            }
        }
        return null;
    }
}
