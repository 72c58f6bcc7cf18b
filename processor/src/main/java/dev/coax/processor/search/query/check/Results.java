package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Fold;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.model.query.Wording;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives things their values: builds objects, rows and lists, and converts rows to what a method returns. */
final class Results {
    private static final Type ANY_ROW =
            Type.declared(Map.class, Type.STRING, Type.OBJECT).with(Nullness.NON_NULL);

    private final Checker checker;
    private final Desk desk;
    private final String stem;
    private final List<Type> building = new ArrayList<>();

    Results(Checker checker, String stem) {
        this.checker = checker;
        this.desk = checker.desk;
        this.stem = stem;
    }

    /** A row as the method's type. */
    Expression result(Thing row, Type wanted) {
        Expression value = value(row, Wrapper.written(wanted));
        if (elementOf(wanted) != null
                && !desk.types.isContainer(value.type())
                && !desk.isSound(desk.tryFlow(value.type(), wanted, Hints.NONE))) {
            throw Typing.wrong(
                    "One row cannot be a " + wanted,
                    "return an Answer, List or Stream of the rows, and make each a record or a Map if it has several columns");
        }
        boolean isDone = value.type().plain().equals(wanted.plain())
                && desk.types.isStructured(wanted)
                && value.type().nullness() == Nullness.NON_NULL;
        return isDone ? value : convert(value, value.type(), wanted, Hints.NONE, new Wording().of(value));
    }

    private @Nullable Type elementOf(Type collection) {
        return desk.types.elementOf(collection).map(Wrapper::written).orElse(null);
    }

    Expression convert(Expression value, Type from, Type to, Hints hints, String at) {
        // Each property of a row or object conceals itself.
        boolean isSecret = value.isSensitive() && !Formulas.is(value, Operator.Basic.BUNDLE);
        Operator convert = new Operator.Convert(desk.flow(from, to, hints), at, isSecret, false, null);
        return Formulas.apply(convert, List.of(value), to.isPrimitive() ? Formulas.held(to) : to);
    }

    Expression value(Thing thing) {
        return value(thing, null);
    }

    /** The value of a thing. What it is wanted as decides only how a row, or a list of rows, is made. */
    Expression value(Thing thing, @Nullable Type wanted) {
        return switch (thing) {
            case Thing.Plain plain ->
                Typing.isNull(plain.value()) && wanted != null
                        ? new Expression.Literal(null, wanted.boxed().with(Nullness.NULLABLE))
                        : plain.value();
            case Thing.Maybe maybe -> Things.guard(maybe, value(maybe.thing(), wanted));
            case Thing.Reference link -> value(checker.relations.follow(link), wanted);
            case Thing.Mapped mapped -> object(mapped);
            case Thing.Stored stored ->
                built(
                        stored,
                        stored.name(),
                        slot -> desk.shapes
                                .getter(stored.type(), slot.name())
                                .map(getter -> checker.stores.property(stored, getter)));
            case Thing.Row row -> row(row, wanted);
            case Thing.Many many -> {
                Thing.Table table = many.open().get();
                Type element = wanted == null || wanted.is(Object.class) ? wanted : elementOf(wanted);
                Expression each = value(table.row(), element);
                table.block().outputs.add(each);
                Type list = Type.declared(List.class, each.type()).with(Nullness.NON_NULL);
                yield checker.things.nested(Fold.LIST, table.block(), many.name(), list);
            }
        };
    }

    private Expression row(Thing.Row row, @Nullable Type wanted) {
        List<Property> slots =
                wanted == null ? List.of() : desk.shapes.creation(wanted).slots();
        Thing.Column first = row.columns().getFirst();
        if (row.columns().size() == 1 && !isProperty(first, slots, wanted)) {
            return value(first.thing(), wanted);
        }
        if (wanted != null && wanted.is(Object.class)) {
            // The class that is invented for a row would be of no use to a caller.
            Expression bundle = row(row, ANY_ROW);
            return convert(bundle, bundle.type(), ANY_ROW, Hints.NONE, "");
        }
        Type ofMap = wanted == null
                ? null
                : desk.types
                        .container(wanted)
                        .filter(each -> each.isMap())
                        .map(map -> map.element().upper())
                        .orElse(null);
        Limits.columns(row.columns().size());
        List<Member.Parameter> fields = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (Thing.Column column : row.columns()) {
            requireFieldName(column.name(), fields);
            Type slot = Spelling.matching(column.name(), slots, Property::name).stream()
                    .map(property -> Wrapper.written(property.type()))
                    .findFirst()
                    .orElse(ofMap);
            Expression value = value(column.thing(), slot);
            Marks marks = value.isSensitive() ? new Marks(List.of(new Mark.Sensitive())) : Marks.NONE;
            fields.add(new Member.Parameter(column.name(), value.type(), marks, Site.of(desk.mediator)));
            values.add(value);
        }
        Type type = desk.row(stem + "Row", fields).with(Nullness.NON_NULL);
        Expression bundle = Formulas.apply(Operator.Basic.BUNDLE, values, type);
        return wanted != null && desk.types.isStructured(wanted)
                ? convert(bundle, type, wanted.with(Nullness.NON_NULL), Hints.of(Hints.Mode.PAIRED), "")
                : bundle;
    }

    // One column is the whole result, unless the result has a property of its name and is not what the column holds.
    private boolean isProperty(Thing.Column column, List<Property> slots, @Nullable Type wanted) {
        Type held = Things.typeOf(column.thing());
        return wanted != null
                && !Spelling.matching(column.name(), slots, Property::name).isEmpty()
                && (held == null || !checker.typing.isFree(held, wanted));
    }

    private static void requireFieldName(String name, List<Member.Parameter> others) {
        if (others.stream().anyMatch(field -> field.name().equals(name))) {
            throw Things.twoColumns(name);
        }
        if (!Spelling.isWord(name) || Spelling.isKeyword(name)) {
            throw new Refused(
                    Code.BAD_QUERY, "No Java property can be called " + name, "give the column another name with as");
        }
    }

    private Expression object(Thing.Mapped object) {
        Unfolding unfolding = checker.unfolding;
        if (object.bySource().values().stream()
                .allMatch(pending -> unfolding.value(pending).isPresent())) {
            return checker.entities.lift(object, "", object.type(), unfolding::value);
        }
        return built(object, object.name(), slot -> checker.entities.argument(object, slot));
    }

    private Expression built(Thing object, String name, Function<Property, Optional<Thing>> arguments) {
        Type declared = Objects.requireNonNull(Things.typeOf(object));
        Type type = declared.plain();
        if (building.contains(type)) {
            throw new Refused(
                    Code.UNANSWERABLE,
                    "A query cannot build a whole " + type + ", because it leads back to itself",
                    "select the properties that you need",
                    Stream.concat(building.stream(), Stream.of(type))
                            .map(Type::toString)
                            .collect(Collectors.joining(" → ")));
        }
        Creation creation = desk.shapes.creation(type);
        if (creation instanceof Creation.Impossible impossible) {
            throw new Refused(Code.CANNOT_BUILD, "No way to build " + type, impossible.fix(), impossible.reason());
        }
        Limits.columns(creation.slots().size());
        building.add(type);
        Expression made = make(type, name, creation, arguments);
        building.removeLast();
        return Formulas.apply(Operator.Basic.UNLESS, List.of(checker.things.isNull(object), made), declared);
    }

    private Expression make(Type type, String name, Creation creation, Function<Property, Optional<Thing>> arguments) {
        List<Property> slots = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (Property slot : creation.slots()) {
            Thing argument = arguments.apply(slot).orElse(null);
            if (argument != null) {
                Expression value = value(argument);
                slots.add(slot);
                values.add(convert(value, value.type().unmarked(), slot.type(), Hints.NONE, name + "." + slot));
            }
        }
        return Formulas.apply(new Operator.Make(creation, slots), values, type.with(Nullness.NON_NULL));
    }
}
