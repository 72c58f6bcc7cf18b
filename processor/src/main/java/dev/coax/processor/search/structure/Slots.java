package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.JsonNames;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.Factories;
import dev.coax.processor.search.Flows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the value for each property of one object that is being built. */
final class Slots {
    private static final List<String> OPTIONS = List.of("via", "format", "zone", "clockChange", "orElse", "constant");

    private static final int MOST_HINTS = 100;

    private final Attempt attempt;
    private final Structures structures;
    private final Directives directives;
    private final Frame frame;
    private final Type target;
    private final Set<String> slotNames;

    private final Offers offers;
    private final LinkValues links;
    private final Parts parts;

    Slots(
            Attempt attempt,
            Structures structures,
            Directives directives,
            Offers offers,
            Frame frame,
            Type target,
            Creation creation) {
        List<Property> slots = creation.slots();

        this.attempt = attempt;
        this.structures = structures;
        this.directives = directives;
        this.frame = frame;
        this.target = target;
        this.slotNames = slots.stream().map(Property::name).collect(Collectors.toSet());
        this.offers = offers;
        this.parts = new Parts(attempt, structures, directives, frame, target);
        this.links = new LinkValues(attempt, frame, target, slots);
    }

    Value valueOf(Property slot, List<Directive> all) {
        if (all.isEmpty()) {
            return fromNames(slot, all, all);
        }
        List<Directive> own =
                overriding(all.stream().filter(d -> d.target().size() == 1).toList());
        List<Directive> deeper = all.stream()
                .filter(d -> d.target().size() > 1)
                .map(Directive::below)
                .toList();
        if (own.stream().anyMatch(d -> d.side() == Directive.Side.BROKEN) || conflict(slot, own)) {
            return Value.None.MISSING;
        }
        Optional<Directive> ignore =
                own.stream().filter(d -> d.field().ignore()).findFirst();
        if (ignore.isPresent()) {
            return ignored(slot, ignore.get());
        }
        Optional<Directive> constant = Directive.giving("constant", own);
        // A constant that is meant for a new object must not reset one that exists.
        Declaration root = attempt.pair().root();
        Updates updates = structures.updates();
        if (constant.isPresent()
                && updates != null
                && !(root != null
                        && root.isUpdate()
                        && root.fields().contains(constant.get().field()))) {
            boolean mayBeNew =
                    !frame.slots().isEmpty() || attempt.hints().mode().updates();
            return mayBeNew ? updates.initially(literal(slot, "constant", constant.get(), own)) : Value.None.KEPT;
        }
        if (constant.isPresent()) {
            return literal(slot, "constant", constant.get(), own);
        }
        List<List<Property>> found = own.stream()
                .map(Directive::from)
                .filter(Objects::nonNull)
                .map(links::canonical)
                .distinct()
                .toList();
        boolean isNamed = found.isEmpty() && (deeper.isEmpty() || !Dictionaries.isRead(attempt.types(), frame.type()));
        return isNamed ? fromNames(slot, own, deeper) : fromPaths(slot, found, own, deeper);
    }

    private Value fromNames(Property slot, List<Directive> own, List<Directive> deeper) {
        List<List<Property>> found = new ArrayList<>(byName(slot));
        found.removeIf(path -> belongsToNamesake(path, slot));
        return fromPaths(slot, found, own, deeper);
    }

    private Value fromPaths(Property slot, List<List<Property>> found, List<Directive> own, List<Directive> deeper) {
        if (found.size() > 1) {
            return frame.fail(
                    attempt,
                    slot,
                    Failure.of(Code.AMBIGUOUS_PROPERTY, "Several sources fit " + target + "." + slot, "rename one")
                            .because(found.stream()
                                    .map(path -> attempt.source() + "." + Property.path(path))
                                    .toArray(String[]::new))
                            .withOption("value = \"" + Property.path(found.getFirst()) + "\""));
        }
        return found.isEmpty() ? unmatched(slot, own, deeper) : matched(slot, found.getFirst(), own, deeper);
    }

    // A goal that says where a value comes from overrules the types' own annotations on that.
    private static List<Directive> overriding(List<Directive> own) {
        Predicate<Directive> decides = d -> d.from() != null || d.field().ignore() || d.get("constant") != null;
        boolean goalDecides = own.stream().anyMatch(decides.and(d -> d.side() == Directive.Side.GOAL));
        return own.stream()
                .filter(d -> !goalDecides || d.side() == Directive.Side.GOAL || !decides.test(d))
                .toList();
    }

    private boolean conflict(Property slot, List<Directive> own) {
        for (int i = 1; i < own.size(); i++) {
            Directive a = own.get(i - 1);
            Directive b = own.get(i);
            for (String option : OPTIONS) {
                boolean rivals = (a.side() == Directive.Side.GOAL) == (b.side() == Directive.Side.GOAL);
                if (rivals
                        && a.get(option) != null
                        && b.get(option) != null
                        && !Objects.equals(a.get(option), b.get(option))) {
                    frame.fail(
                            attempt,
                            slot,
                            Failure.of(
                                            Code.BAD_OPTION,
                                            "Two @Field annotations give " + target + "." + slot + " a different "
                                                    + option,
                                            "keep one")
                                    .at(b.field().site()));
                    return true;
                }
            }
        }
        return false;
    }

    // userId fills userId, and must not also fill a userid beside it.
    private boolean belongsToNamesake(List<Property> path, Property slot) {
        String name = path.getLast().name();
        return !name.equals(slot.name())
                && Spelling.fold(name).equals(Spelling.fold(slot.name()))
                && slotNames.contains(name);
    }

    private List<List<Property>> byName(Property slot) {
        if (Dictionaries.isRead(attempt.types(), frame.type()) && frame.prefix().isEmpty()) {
            List<Property> entry =
                    frame.pathTo(Dictionaries.read(attempt.types(), frame.type(), slot.name(), slot.site()));
            return directives.isOffered(entry) ? List.of(entry) : List.of();
        }
        boolean isBoolean = Wrapper.written(slot.type()).unboxed() == Type.Primitive.BOOLEAN;
        List<List<Property>> found = withWireNames(slot, offers.named(frame.wanted(slot.name()), isBoolean));
        // A link's counterpart goes before flattening, or customerId would be read from customer.id.
        for (String counterpart : links.counterparts(slot)) {
            found = found.isEmpty() ? offers.named(frame.wanted(counterpart), isBoolean) : found;
        }
        found = found.isEmpty() ? offers.flattened(frame.wanted(slot.name())) : found;
        return found.isEmpty() && JsonNames.in(slot.marks()) != null
                ? offers.flattened(frame.wanted(JsonNames.fold(slot.wireName())))
                : found;
    }

    // Jackson's name counts as much as Java's, so where the two point at different properties, the user must choose.
    private List<List<Property>> withWireNames(Property slot, List<List<Property>> byJavaName) {
        List<List<Property>> more = offers.namedOnTheWire(frame.wanted(slot.name()), frame.wanted(slot.wireName()));
        if (more.isEmpty()) {
            return byJavaName;
        }
        List<List<Property>> found = new ArrayList<>(byJavaName);
        for (List<Property> path : more) {
            if (!found.contains(path)
                    && Spelling.matching(path.getLast().name(), slotNames, frame::wanted)
                            .isEmpty()) {
                found.add(path);
            }
        }
        return found;
    }

    private Value matched(Property slot, List<Property> path, List<Directive> own, List<Directive> deeper) {
        boolean whole = own.stream().anyMatch(d -> d.field().isWhole());
        List<Directive> all = new ArrayList<>(own);
        if (!whole && !path.isEmpty()) {
            Type owner = path.size() == 1
                    ? attempt.source()
                    : Wrapper.read(path.get(path.size() - 2).type());
            directives.onValue(path.getLast(), owner, target).forEach(all::add);
        }
        Type source = path.isEmpty() ? attempt.source() : Paths.typeOf(path, present(path));
        Hints hints = hints(all);
        if (hints.via() == null && !whole && !deeper.isEmpty()) {
            return parts.inParts(slot, path, source, deeper);
        }
        if (hints.via() == null
                && (whole || (directives.ignoresBelow(path) && parts.isLeftToStructure(source, slot)))) {
            return parts.nested(slot, frame.into(slot, path, Wrapper.read(source), ""), deeper);
        }
        if (!deeper.isEmpty()) {
            return frame.fail(
                    attempt,
                    slot,
                    Failure.of(
                                    Code.BAD_OPTION,
                                    "One @Field gives all of " + target + "." + slot + ", and another a part",
                                    "keep one")
                            .at(deeper.getFirst().field().site()));
        }
        if (servesOtherDirection(all, source, slot)) {
            hints = hints.withOrElse(null);
        }
        boolean isEntry = !path.isEmpty() && path.getLast().isEntry();
        if (hints.equals(Hints.NONE) && !path.isEmpty()) {
            hints = BackReferences.hints(attempt, path.getLast(), target, slot);
        }
        Updates updates = structures.updates();
        if (updates != null
                && hints.site() == null
                && !slot.isLink()
                && path.stream().noneMatch(Property::isLink)) {
            Optional<Flow> merge = updates.merge(source, target, slot, hints, frame.insideCopy());
            if (merge.isPresent()) {
                return new Value.Read(path, merge.get());
            }
        }
        if (isEntry || slot.isEntry()) {
            return new Value.Read(
                    path, attempt.flow(source, slot.type(), isEntry ? hints.withMode(Hints.Mode.LOOSE) : hints));
        }
        return links.read(path, source, slot, hints);
    }

    private int present(List<Property> path) {
        int depth = frame.base().size();
        return path.size() > depth && path.subList(0, depth).equals(frame.base()) ? depth : 0;
    }

    // On a property, orElse is for the direction that starts from the side that may be absent.
    private boolean servesOtherDirection(List<Directive> all, Type source, Property slot) {
        return Directive.giving("orElse", all)
                        .filter(d -> d.side() != Directive.Side.GOAL)
                        .isPresent()
                && Wrapper.mayBeAbsent(slot.type())
                && !Wrapper.mayBeAbsent(source)
                && Stream.of(frame.type(), target)
                        .flatMap(Types::classesIn)
                        .flatMap(name -> attempt.search().declarations().conversions(name).stream())
                        .anyMatch(back -> back.source().equals(target.plain())
                                && back.target().equals(frame.type().plain()));
    }

    private Value unmatched(Property slot, List<Directive> own, List<Directive> deeper) {
        boolean isUpdate = attempt.pair().isUpdate();
        if (deeper.isEmpty()
                && frame.slots().isEmpty()
                && slot.name().equals(attempt.hints().backReference())) {
            return isUpdate ? Value.None.KEPT : Value.None.BACK_REFERENCE;
        }
        if (deeper.isEmpty()
                && slot.member().marks().has(Mark.Factory.class)
                && Factories.takesSource(attempt, slot.type())) {
            return new Value.Read(
                    List.of(), attempt.flow(attempt.source(), slot.type(), Hints.of(Hints.Mode.VERBATIM)));
        }
        Optional<Value> fromLinks = deeper.isEmpty() && !isUpdate ? links.implied(slot) : Optional.empty();
        if (fromLinks.isPresent()) {
            return fromLinks.get();
        }
        String prefix = frame.wanted(slot.name());
        boolean flattened = structures.creation(Wrapper.written(slot.type()), frame.insideCopy()).slots().stream()
                .anyMatch(part -> offers.anyStartsWith(prefix + part.name()));
        if (flattened || !deeper.isEmpty()) {
            return parts.nested(slot, frame.into(slot, frame.base(), frame.type(), prefix), deeper);
        }
        if (isUpdate && own.stream().noneMatch(d -> d.side() == Directive.Side.GOAL)) {
            return Value.None.KEPT;
        }
        Optional<Directive> orElse = Directive.giving("orElse", own).filter(d -> d.side() != Directive.Side.GOAL);
        if (orElse.isPresent()) {
            return literal(slot, "orElse", orElse.get(), own);
        }
        // Past a point, the hints would cost more than anyone would read.
        Optional<String> near =
                attempt.failures().size() < MOST_HINTS ? Spelling.nearest(prefix, offers.names()) : Optional.empty();
        Failure failure = Failure.of(
                        Code.NO_SOURCE,
                        "Nothing in " + attempt.source() + " gives " + target + "." + slot + " (" + slot.type() + ")",
                        pairing(slot, near) + "give it a constant, or say ignore = true")
                .because(
                        offers.names().isEmpty()
                                ? "it offers no properties"
                                : "it offers " + Spelling.list(offers.names()))
                .withOption("value = \"" + near.orElse("…") + "\"");
        return frame.fail(
                attempt,
                slot,
                near.map(name -> failure.because("did you mean '" + name + "'?"))
                        .orElse(failure));
    }

    /** The start of a fix: how the source's own annotations would give this property a value, where they can. */
    private String pairing(Property slot, Optional<String> near) {
        String type = slot.type().plain().toString();
        if (near.filter(name -> Spelling.fold(name).equals(Spelling.fold(slot.name() + "id")))
                .isPresent()) {
            return "if " + near.get() + " is a link, @Identifier(" + type + ".class) on it, or ";
        }
        Declaration root = attempt.pair().root();
        return root != null && attempt.source().is(root.owner())
                ? "@Field(\"" + slot.name() + "\") on " + near.orElse("the property that holds it") + ", or "
                : "";
    }

    private Value ignored(Property slot, Directive directive) {
        boolean needsValue = slot.isArgument()
                && !attempt.pair().isUpdate()
                && !slot.type().isPrimitive()
                && Wrapper.isRequired(slot.type());
        return needsValue
                ? frame.fail(
                        attempt,
                        slot,
                        Failure.of(
                                        Code.MAY_BE_ABSENT,
                                        target + "." + slot + " is ignored, but its constructor requires a value",
                                        "give it a constant, or mark it @Nullable")
                                .at(directive.field().site()))
                : Value.None.IGNORED;
    }

    private Value literal(Property slot, String option, Directive giving, List<Directive> own) {
        Hints hints = hints(own).at(giving.field().site());
        return new Flows(attempt).literal(Objects.requireNonNull(giving.get(option)), slot.type(), hints);
    }

    private Hints hints(List<Directive> all) {
        return all.isEmpty()
                ? Hints.NONE
                : Directive.hints(
                        all,
                        Stream.of(attempt.source(), attempt.target(), frame.type(), target)
                                .flatMap(Types::classesIn)
                                .distinct()
                                .toList());
    }
}
