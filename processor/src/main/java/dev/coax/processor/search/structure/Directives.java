package dev.coax.processor.search.structure;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Gathers what the annotations on a goal and on both types say about one pair. */
final class Directives {
    private final Attempt attempt;
    private final Set<String> ignored = new TreeSet<>();
    private final Set<String> renamed = new HashSet<>();
    private final Set<String> unneeded = new HashSet<>();
    private final Map<List<Property>, List<List<Property>>> spread = new HashMap<>();

    Directives(Attempt attempt) {
        this.attempt = attempt;
    }

    /** Whether a path in the source may be matched by its name. */
    boolean isOffered(List<Property> path) {
        String dotted = Property.path(path);
        return !ignored.contains(dotted) && !renamed.contains(dotted);
    }

    /** Whether a path in the source may go unused. */
    boolean isExcused(List<Property> path) {
        String dotted = Property.path(path);
        return ignored.contains(dotted) || unneeded.contains(dotted);
    }

    Set<String> ignored() {
        return ignored;
    }

    boolean ignoresBelow(List<Property> path) {
        String prefix = Property.path(path) + ".";
        return !ignored.isEmpty() && ignored.stream().anyMatch(dotted -> dotted.startsWith(prefix));
    }

    List<Directive> ofGoal() {
        Declaration root = attempt.pair().root();
        return root == null ? List.of() : ofGoal(root, List.of(), attempt.source());
    }

    /** What a goal says of the object of this type, at the end of a path in the source. */
    List<Directive> ofGoal(Declaration goal, List<Property> base, Type type) {
        List<Directive> directives = new ArrayList<>();
        for (Mark.Field field : goal.propertyFields()) {
            String target = field.get("target");
            boolean spreads = Mark.Field.WHOLE.equals(target)
                    && field.has("value")
                    && field.given().size() == 2;
            if (target != null && !spreads) {
                directives.add(reading(Paths.split(target), base, type, field, Directive.Side.GOAL));
            } else if (field.has("value")) {
                Paths.resolve(attempt, type, field)
                        .map(rest -> Paths.join(base, rest))
                        .filter(path -> !path.isEmpty() || !spreads)
                        .ifPresent(path -> {
                            if (spreads) {
                                spread.computeIfAbsent(base, b -> new ArrayList<>())
                                        .add(path);
                            } else {
                                ignored.add(Property.path(path));
                            }
                        });
            }
        }
        return directives;
    }

    /** The paths whose own properties a goal offers beside those of the object at this one. */
    List<List<Property>> spreadAt(List<Property> base) {
        return spread.getOrDefault(base, List.of());
    }

    /** What the annotations on the frame's object and on the type that is being built say. */
    List<Directive> ofTypes(Frame frame, Type target, List<Property> slots) {
        List<Directive> directives = new ArrayList<>();
        boolean flattened = !frame.prefix().isEmpty();
        List<Frame> views = Views.of(attempt, frame);
        for (Property slot : slots) {
            for (Mark.Field field : slot.marks().every(Mark.Field.class)) {
                if (!field.has("value") || !flattened) {
                    addressed(views, slot, field, target)
                            .forEach(view -> directives.add(reading(
                                    List.of(slot.name()), view.base(), view.type(), field, Directive.Side.TARGET)));
                }
            }
        }
        if (!flattened) {
            views.forEach(view -> ofSource(view, target, slots, directives));
        }
        return directives;
    }

    /** The sources that an annotation on a property of the target is about. Of several, it is those that have its path. */
    private List<Frame> addressed(List<Frame> views, Property slot, Mark.Field field, Type target) {
        List<Frame> meant = views.stream()
                .filter(view -> applying(
                                slot.marks(),
                                target,
                                view.type(),
                                attempt.shapes().readable(view.type()))
                        .contains(field))
                .toList();
        String head =
                Paths.split(Objects.requireNonNullElse(field.get("value"), "")).getFirst();
        List<Frame> having = meant.stream()
                .filter(view -> has(attempt.shapes().readable(view.type()), head))
                .toList();
        return having.isEmpty() ? meant.stream().limit(1).toList() : having;
    }

    private void ofSource(Frame frame, Type target, List<Property> slots, List<Directive> directives) {
        List<Property> readable = attempt.shapes().readable(frame.type());
        for (Property property : readable) {
            for (Mark.Field field : applying(property.marks(), frame.type(), target, slots)) {
                ofSourceProperty(frame.pathTo(property), field).ifPresent(directives::add);
            }
        }
        for (Mark.Field field : applying(marksOf(target), target, frame.type(), readable)) {
            counterpartsOwn(field, frame.type(), readable)
                    .ifPresent(name -> ignored.add(
                            Property.path(frame.base()) + (frame.base().isEmpty() ? "" : ".") + name));
        }
        for (Mark.Field field : applying(marksOf(frame.type()), frame.type(), target, slots)) {
            counterpartsOwn(field, target, slots)
                    .ifPresent(name ->
                            directives.add(new Directive(Paths.split(name), null, field, Directive.Side.SOURCE_TYPE)));
        }
    }

    private Optional<Directive> ofSourceProperty(List<Property> path, Mark.Field field) {
        String dotted = Property.path(path);
        String value = field.get("value");
        if (field.ignore()) {
            ignored.add(dotted);
        } else if (field.has("constant") || (field.has("orElse") && value == null)) {
            unneeded.add(dotted);
        }
        if (value == null || field.isWhole()) {
            return Optional.empty();
        }
        renamed.add(dotted);
        return Optional.of(new Directive(Paths.split(value), path, field, Directive.Side.SOURCE));
    }

    /** What a source property's annotations that name no counterpart say of whichever property reads it. */
    List<Directive> onValue(Property property, Type owner, Type target) {
        return !property.marks().has(Mark.Field.class)
                ? List.of()
                : applying(property.marks(), owner, target, List.of()).stream()
                        .filter(field -> !field.has("value") && !field.ignore())
                        .map(field -> new Directive(List.of(), null, field, Directive.Side.SOURCE))
                        .toList();
    }

    /** Whether a source property says that its own properties are the target's. */
    boolean spreads(Property property, Type owner, Type target) {
        return property.marks().has(Mark.Field.class)
                && applying(property.marks(), owner, target, List.of()).stream().anyMatch(Mark.Field::isWhole);
    }

    private Directive reading(
            List<String> target, List<Property> base, Type type, Mark.Field field, Directive.Side side) {
        if (!field.has("value")) {
            return new Directive(target, null, field, side);
        }
        Optional<List<Property>> path = Paths.resolve(attempt, type, field).map(rest -> Paths.join(base, rest));
        if (field.ignore()) {
            path.ifPresent(found -> ignored.add(Property.path(found)));
        }
        return new Directive(target, path.orElse(null), field, path.isPresent() ? side : Directive.Side.BROKEN);
    }

    // The property may exist in one direction only, as a getter with no setter does.
    private Optional<String> counterpartsOwn(Mark.Field field, Type counterpart, List<Property> inThisDirection) {
        String path =
                Objects.requireNonNullElse(field.get("value"), Objects.requireNonNullElse(field.get("target"), ""));
        String name = Paths.split(path).getFirst();
        List<Property> all = Paths.join(
                attempt.shapes().readable(counterpart),
                attempt.creation(counterpart).slots());
        if (!has(all, name) && !attempt.types().isContainer(counterpart)) {
            attempt.report(Paths.unknown(counterpart, name, inThisDirection, "leave out or fill", field));
        }
        return Optional.of(path).filter(p -> has(inThisDirection, name));
    }

    /**
     * The annotations that are meant for the other type. One with no {@code of} is meant for the types that its own
     * declares; for any other type it holds only if its path does.
     */
    private List<Mark.Field> applying(Marks marks, Type owner, Type other, List<Property> others) {
        List<Mark.Field> all = marks.every(Mark.Field.class);
        if (all.isEmpty()) {
            return all;
        }
        List<Mark.Field> specific = all.stream()
                .filter(f -> f.of() != null && attempt.isFree(other, f.of()))
                .toList();
        List<Type> declared = marksOf(owner)
                .first(Mark.Coerces.class)
                .map(Mark.Coerces::counterparts)
                .orElse(List.of());
        boolean meant = declared.isEmpty() || declared.stream().anyMatch(type -> attempt.isFree(other, type));
        Stream<Mark.Field> general = all.stream()
                .filter(field -> field.of() == null && (specific.isEmpty() || marks.equals(marksOf(owner))))
                .filter(field -> meant
                        || !field.has("value")
                        || has(
                                others,
                                Paths.split(Objects.requireNonNull(field.get("value")))
                                        .getFirst()));
        return Stream.concat(specific.stream(), general).toList();
    }

    private Marks marksOf(Type type) {
        return type instanceof Type.Declared declared
                ? attempt.types().info(declared.name()).marks()
                : Marks.NONE;
    }

    private static boolean has(List<Property> properties, String name) {
        return properties.stream().anyMatch(property -> property.name().equals(name));
    }
}
