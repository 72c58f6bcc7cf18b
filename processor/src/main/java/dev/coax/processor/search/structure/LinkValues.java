package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Messages;
import java.util.List;
import java.util.Optional;

/** The values of one object that have to do with ids: links on either side, own ids, and related collections. */
public final class LinkValues {
    private static final Type ID = Type.STRING.with(Nullness.NULLABLE);

    private final Attempt attempt;
    private final Frame frame;
    private final Type target;
    private final List<Link> slotLinks;

    LinkValues(Attempt attempt, Frame frame, Type target, List<Property> slots) {
        this.attempt = attempt;
        this.frame = frame;
        this.target = target;
        this.slotLinks = Link.among(slots);
    }

    /** The parts of an id, each read as text. */
    public static List<Value.Read> id(Attempt attempt, List<Property> base, List<Property> parts) {
        return parts.stream()
                .map(part -> Paths.join(base, List.of(part)))
                .map(path -> asText(attempt, path, Paths.typeOf(path, 0)))
                .toList();
    }

    /** An id, or a part of one, read as text. */
    public static Value.Read asText(Attempt attempt, List<Property> path, Type type) {
        return new Value.Read(path, attempt.flow(type, ID, Hints.of(Hints.Mode.ID)));
    }

    /** The flow from a whole id to one of the properties that hold a link. */
    public static Flow toPart(Attempt attempt, Link link, Property slot) {
        return attempt.flow(
                Type.STRING, slot.type(), Hints.NONE.withLink(linking(link, slot, Hints.Linking.Way.ID_TO_PART)));
    }

    List<String> counterparts(Property slot) {
        return slotLink(slot).map(Link::counterparts).orElse(List.of());
    }

    /** One path for all the parts of a composite link. */
    List<Property> canonical(List<Property> path) {
        return sourceLink(path)
                .map(link -> Paths.join(parent(path), link.parts().subList(0, 1)))
                .orElse(path);
    }

    /** The value that a path gives a property, through a link if just one of the two is one. */
    Value read(List<Property> path, Type source, Property slot, Hints hints) {
        Link from = sourceLink(path).orElse(null);
        Link to = slotLink(slot).orElse(null);
        if (from != null && to == null && !isId(slot, path.getLast())) {
            Hints resolving = hints.withLink(new Hints.Linking(from.type(), Hints.Linking.Way.ID_TO_OBJECT, 0, 1));
            return from.parts().size() == 1
                    ? new Value.Read(path, attempt.flow(source, slot.type(), resolving))
                    : new Value.Composite(
                            id(attempt, parent(path), from.parts()), attempt.flow(Type.STRING, slot.type(), resolving));
        }
        boolean refers = to != null && from == null && (path.isEmpty() || !isId(path.getLast(), slot));
        Hints all = to != null && refers ? hints.withLink(linking(to, slot, Hints.Linking.Way.OBJECT_TO_ID)) : hints;
        boolean copiesId = all.equals(Hints.NONE) && (to != null || from != null);
        return new Value.Read(path, attempt.flow(source, slot.type(), copiesId ? Hints.of(Hints.Mode.ID) : all));
    }

    // A property that is named like the link and holds the same sort of value is just another copy of the id.
    private boolean isId(Property other, Property link) {
        Type held = attempt.types().elementOf(other.type()).orElse(Wrapper.read(other.type()));
        return Spelling.fold(other.name()).equals(Spelling.fold(link.name()))
                && (attempt.types().isScalar(held)
                        || other.type().plain().equals(link.type().plain()));
    }

    /** The value of a property that needs no counterpart. */
    Optional<Value> implied(Property slot) {
        Messages messages = attempt.search().messages();
        Optional<Link> link = slotLink(slot);
        if (link.isPresent()) {
            return link.filter(l -> !attempt.types().isContainer(slot.type())
                            && messages.namesOwner(l, slotLinks, attempt.source()))
                    .map(l -> new Value.Owner(l.type(), l.name(), toPart(attempt, l, slot)));
        }
        if (slot.isKey() && messages.hasOwnId(target, frame.type())) {
            return Optional.of(newId(slot));
        }
        if (!frame.slots().isEmpty() || !messages.hasOwnId(attempt.source(), target)) {
            return Optional.empty();
        }
        Name owner = ((Type.Declared) target).name();
        List<Property> ownId = attempt.shapes().readable(attempt.source()).stream()
                .filter(Property::isKey)
                .toList();
        return messages.relatedElement(attempt.pair().scope(), owner, slot.type())
                .map(element -> new Value.Related(
                        id(attempt, List.of(), ownId),
                        owner,
                        slot.name(),
                        element,
                        attempt.flow(Type.declared(List.class, Type.declared(element)), slot.type(), Hints.NONE)));
    }

    private Value newId(Property slot) {
        if (Wrapper.isRequired(slot.type())) {
            attempt.report(Failure.of(
                            Code.BAD_IDENTIFIER,
                            target + "." + slot + " cannot be null, but a new message has no id",
                            slot.type().isPrimitive()
                                    ? "make it a " + slot.type().boxed()
                                    : "mark it @Nullable")
                    .about(Paths.join(frame.slots(), List.of(slot)))
                    .at(slot.site()));
        }
        return Value.None.NEW_ID;
    }

    private static Hints.Linking linking(Link link, Property slot, Hints.Linking.Way way) {
        return new Hints.Linking(
                link.type(), way, link.indexOf(slot), link.parts().size());
    }

    private Optional<Link> slotLink(Property slot) {
        return slot.isLink() ? slotLinks.stream().filter(link -> link.has(slot)).findFirst() : Optional.empty();
    }

    private Optional<Link> sourceLink(List<Property> path) {
        if (path.isEmpty() || !path.getLast().isLink()) {
            return Optional.empty();
        }
        Type owner = path.size() == 1
                ? attempt.source()
                : Wrapper.read(parent(path).getLast().type());
        return Link.among(attempt.shapes().readable(owner)).stream()
                .filter(link -> link.has(path.getLast()))
                .findFirst();
    }

    private static List<Property> parent(List<Property> path) {
        return path.subList(0, path.size() - 1);
    }
}
