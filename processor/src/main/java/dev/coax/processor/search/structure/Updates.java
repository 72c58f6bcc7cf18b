package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Updating;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.edge.Scopes;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What planning by structure does differently for an update. */
final class Updates {
    private final Attempt attempt;
    private final boolean skipNulls;
    private final Set<Value> initial = Collections.newSetFromMap(new IdentityHashMap<>());

    Updates(Attempt attempt) {
        this.attempt = attempt;
        Declaration root = attempt.pair().root();
        Optional<Mark.Into> into = root == null ? Optional.empty() : root.into();
        this.skipNulls =
                into.map(Mark.Into::skipNulls).orElse(attempt.hints().mode().skipsNulls());
    }

    /** In place if the type has setters. Inside a copy everything is copied, so that the original stays as it was. */
    Creation creation(Type type, boolean insideCopy) {
        if (insideCopy
                || !(type instanceof Type.Declared declared)
                || !attempt.types().isStructured(type)) {
            return attempt.creation(type);
        }
        Creation.Existing existing = attempt.shapes().existing(declared);
        return existing.slots().isEmpty() ? attempt.creation(type) : existing;
    }

    /** The flow that updates the object in a property, unless the value must replace that object. */
    Optional<Flow> merge(Type source, Type owner, Property slot, Hints hints, boolean insideCopy) {
        Flow flow = attempt.flow(source, slot.type(), hints);
        Pair pair = flow.pair();
        Types types = attempt.types();
        boolean hasParts = (types.isStructured(pair.source()) || Dictionaries.isRead(types, pair.source()))
                && types.isStructured(pair.target())
                && !types.isSealed(pair.source())
                && !types.isSealed(pair.target())
                && !attempt.isFree(pair.source(), pair.target());
        if (skipNulls
                && types.isSealed(pair.source())
                && !attempt.isFree(pair.source(), pair.target())
                && attempt.search().chains().best(pair).isNone()) {
            attempt.report(Failure.of(
                    Code.BAD_DECLARATION,
                    "A patch cannot tell which values of the sealed " + pair.source() + " to skip in " + owner + "."
                            + slot,
                    "convert it with a function named by via, or ignore it and update each leaf by a goal of its own"));
        }
        if (!hasParts
                || isShared(slot)
                || !holds(owner, slot)
                || creation(pair.target(), insideCopy) instanceof Creation.Impossible) {
            return Optional.empty();
        }
        Hints updating = hints.withMode(Hints.Mode.updating(skipNulls, insideCopy));
        Type target = pair.target().unmarked();
        Optional<Declaration> declared = declarationFor(pair);
        boolean isOwnRoute =
                declared.filter(d -> d.isUpdate() || !d.fields().isEmpty()).isPresent();
        boolean replaces = isOwnRoute
                ? !declared.get().leavesResultToStructure()
                : !attempt.search().chains().best(pair, other -> false).isNone()
                        || (declared.isEmpty()
                                && (!attempt.search().chains().best(pair).isNone() || isWrapperPair(pair)));
        if (replaces
                || declared.flatMap(attempt.search().declarations()::around).isPresent()) {
            return Optional.empty();
        }
        Scope scope = declared.map(d -> attempt.search().scopes().inlining(d, pair.scope()))
                .orElse(pair.scope());
        return Optional.of(new Flow(
                flow.source(),
                flow.target(),
                new Pair(scope, pair.source(), target, updating, declared.orElse(null)),
                null));
    }

    // What the user has said of this pair holds for updating it too.
    private Optional<Declaration> declarationFor(Pair pair) {
        Scopes scopes = attempt.search().scopes();
        Stream<Declaration> conversions = Stream.of(pair.source(), pair.target())
                .flatMap(Types::classesIn)
                .flatMap(name -> attempt.search().declarations().conversions(name).stream());
        for (Stream<Declaration> tier : List.of(
                scopes.updatesFrom(pair.scope(), pair.source()).stream(),
                scopes.goalsFrom(pair.scope(), pair.source()).stream(),
                conversions)) {
            List<Declaration> fitting = tier.filter(
                            d -> d.source().plain().equals(pair.source().plain())
                                    && d.target().plain().equals(pair.target().plain()))
                    .sorted(Comparator.comparing(Declaration::toString))
                    .toList();
            // A full update and a patch of one type each serve their own kind.
            List<Declaration> alike = fitting.stream()
                    .filter(d -> d.into()
                            .filter(into -> into.skipNulls() == skipNulls)
                            .isPresent())
                    .toList();
            List<Declaration> best = alike.isEmpty() ? fitting : alike;
            if (best.size() > 1) {
                attempt.report(Failure.of(
                                Code.AMBIGUOUS_ROUTE, "Two declarations fit the update " + pair, "remove one of them")
                        .because(best.getFirst().toString(), best.get(1).toString()));
            }
            if (!best.isEmpty()) {
                return Optional.of(best.getFirst());
            }
        }
        return Optional.empty();
    }

    private boolean isWrapperPair(Pair pair) {
        return attempt.shapes().readable(pair.source()).size() == 1
                && attempt.shapes().readable(pair.target()).size() == 1;
    }

    // Changing such an object would change it for all that refer to it.
    private static boolean isShared(Property slot) {
        return slot.marks().foreign("ManyToOne").isPresent();
    }

    /** The ordinary conversion of a part, if the user has declared it, or there is no other way and it cannot fail to plan. */
    private Optional<Flow> fresh(Flow merge) {
        Pair pair = merge.pair();
        Hints hints = pair.hints().withMode(Hints.Mode.SEARCH);
        Flow flow = attempt.flow(merge.source(), merge.target(), hints);
        Declaration root = pair.root();
        boolean isDeclared = root != null
                && (!root.isUpdate()
                        || (root.fields().isEmpty()
                                && !attempt.search().scopes().goalsFor(pair).isEmpty()));
        boolean isPlain = root == null
                && blank(pair.target()) == null
                && attempt.shapes().readable(pair.source()).stream()
                        .noneMatch(p -> Wrapper.mayBeAbsent(p.type())
                                || !attempt.types().isScalar(p.type()))
                && Structures.share(attempt.search(), flow.pair()) == 1;
        return Optional.of(flow).filter(made -> isDeclared || isPlain);
    }

    private Creation.@Nullable Constructed blank(Type type) {
        return attempt.creation(type) instanceof Creation.Constructed made
                        && made.constructor().values().isEmpty()
                        && made.constructor().checked() == Member.Checked.NONE
                ? made
                : null;
    }

    /** Whether the object in a slot can be read as what the slot takes. */
    private boolean holds(Type owner, Property slot) {
        return attempt.shapes()
                .getter(owner, slot.name())
                .filter(getter -> attempt.isFree(Wrapper.read(getter.type()), Wrapper.written(slot.type())))
                .isPresent();
    }

    /** Notes that a value is only for a part that the update has to make. */
    Value initially(Value value) {
        initial.add(value);
        return value;
    }

    /** The rest of the plan, once each property has its value. */
    Updating plan(Type target, Creation creation, List<Route.Assignment> assignments) {
        boolean copies = !(creation instanceof Creation.Existing);
        Map<String, Value.Read> kept = new LinkedHashMap<>();
        Map<String, Pair> merges = new LinkedHashMap<>();
        Map<String, Flow> fresh = new LinkedHashMap<>();
        for (Route.Assignment assignment : assignments) {
            Property slot = assignment.slot();
            if (assignment.value() instanceof Value.Read read
                    && read.flow().source().is(Object.class)
                    && read.flow().pair().hints().equals(Hints.of(Hints.Mode.LOOSE))) {
                merge(Dictionaries.ANY, target, slot, Hints.NONE, copies)
                        .ifPresent(flow -> merges.put(slot.name(), flow.pair()));
            }
            if (assignment.value() instanceof Value.Read read
                    && read.flow().pair().isUpdate()) {
                fresh(read.flow()).ifPresent(flow -> fresh.put(slot.name(), flow));
            }
            if (assignment.value() instanceof Value.Nested && isShared(slot)) {
                attempt.report(Failure.of(
                                Code.CANNOT_BUILD,
                                target + "." + slot
                                        + " is shared with others, so an update must replace it rather than change it",
                                "ignore what is meant for it")
                        .withOption("value = \"…\", via = …")
                        .about(List.of(slot)));
            }
            Optional<Property> getter = attempt.shapes().getter(target, slot.name());
            if (copies && getter.isPresent()) {
                kept.put(
                        slot.name(),
                        new Value.Read(
                                List.of(getter.get()),
                                attempt.flow(getter.get().type(), slot.type(), Hints.of(Hints.Mode.VERBATIM))));
            }
            if ((copies && getter.isEmpty()) || (assignment.value() instanceof Value.Nested && !holds(target, slot))) {
                refuse(target + "." + slot + " cannot be read", "add a getter");
            }
        }
        // Whatever a field holds is part of the original, even with no getter. Generated classes keep caches in theirs.
        boolean isMessage = assignments.stream().anyMatch(a -> a.slot().proto() != null);
        for (Member field :
                copies && !isMessage ? attempt.types().ownMembers((Type.Declared) target) : List.<Member>of()) {
            if (field.isInstanceField()
                    && !field.is(Member.Flag.TRANSIENT)
                    && !kept.containsKey(field.name())
                    && !field.name().matches("hashCode|.*\\$.*")) {
                refuse(
                        target + "." + field.name() + " cannot be both read and set",
                        "add a getter and a constructor parameter of that name, or mark the field transient");
            }
        }
        return new Updating(
                ((Type.Declared) target).with(Nullness.UNSPECIFIED),
                skipNulls,
                kept,
                merges,
                fresh,
                assignments.stream()
                        .filter(a -> initial.contains(a.value()))
                        .map(a -> a.slot().name())
                        .collect(Collectors.toSet()),
                copies ? null : blank(target));
    }

    private void refuse(String reason, String fix) {
        attempt.report(Failure.of(Code.CANNOT_BUILD, "An update would lose a value: " + reason, fix));
    }
}
