package dev.coax.processor.search.connector;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.edge.Shortest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the message that an ontology type is read from, or written as. */
final class Pairings {
    private final Workbench bench;

    /** A type's message, and the conversion between them. */
    record Pairing(Name type, Name message, Pair conversion) {}

    Pairings(Workbench bench) {
        this.bench = bench;
    }

    /** The messages with a declared conversion to the type, or from it. */
    List<Name> messagesOf(Name type, boolean reading) {
        return bench.messages.stream()
                .filter(message -> isDeclared(pair(type, message, reading)))
                .toList();
    }

    /** The one pairing. Why there is none is reported, as needed for the given reason. */
    Optional<Pairing> find(Name type, boolean reading, String reason) {
        if (!bench.checkUsable(type)) {
            return Optional.empty();
        }
        List<Name> found = messagesOf(type, reading);
        if (found.size() == 1) {
            Name message = found.getFirst();
            Pair conversion = bench.plan(message, attempt -> pair(type, message, reading), Stream::of);
            return Optional.of(new Pairing(type, message, conversion));
        }
        String direction = (reading ? "to" : "from") + " = " + type + ".class";
        String verb = reading ? "read" : "write";
        List<Name> opposite = messagesOf(type, !reading);
        if (found.size() > 1) {
            bench.report(
                    Code.BAD_CONNECTOR,
                    bench.connector + " could " + verb + " " + type + " as any of " + Spelling.list(found),
                    "list one of them, or take " + direction + " off the others",
                    reason);
        } else if (opposite.isEmpty() && bench.messages.contains(type)) {
            bench.report(
                    Code.NO_MESSAGE,
                    bench.connector + " has no message for " + type + ", which is itself one of its messages",
                    "in repositories and @Identifier, name the type of the ontology that " + type
                            + " converts to or from",
                    reason);
        } else if (opposite.isEmpty()) {
            bench.report(
                    Code.NO_MESSAGE,
                    bench.connector + " has no message for " + type,
                    "add a type with @Coerces(" + direction + ") to messages",
                    reason);
        } else {
            bench.report(
                    Code.MISSING_DIRECTION,
                    bench.connector + " must " + verb + " " + type + ", but " + opposite.getFirst() + " converts only "
                            + (reading ? "from" : "to") + " it",
                    "add " + direction + " to its @Coerces, or declare the repositories as "
                            + (reading ? "WriteRepository" : "ReadRepository"),
                    reason);
        }
        return Optional.empty();
    }

    private Pair pair(Name type, Name message, boolean reading) {
        Type from = bench.types.info(reading ? message : type).any();
        Type to = bench.types.info(reading ? type : message).any();
        return new Pair(bench.scope, from, to, Hints.NONE, null);
    }

    private boolean isDeclared(Pair pair) {
        Shortest chain = bench.search.chains().best(pair);
        List<Step> steps = chain.steps();
        return (steps.size() == 1 && !(steps.getFirst() instanceof Step.Cast))
                || bench.search.scopes().goalsFrom(pair.scope(), pair.source()).stream()
                        .anyMatch(goal -> goal.target().plain().equals(pair.target()));
    }
}
