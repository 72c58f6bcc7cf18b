package dev.coax.processor.emit;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.ProtoField;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the making of an object from the values of its properties. A property with no value is left alone. */
final class Construction {
    private static final int LONGEST_IN_LINE = 3;

    private final Unit unit;
    private final Creation creation;
    private final Body body;
    private final Conversions conversions;
    private final @Nullable Expr original;

    Construction(Unit unit, Creation creation, Body body) {
        this(unit, creation, body, null);
    }

    /** A construction that starts from a protobuf message, and so keeps the fields that its class does not know. */
    Construction(Unit unit, Creation creation, Body body, @Nullable Expr original) {
        this.original = original;
        this.unit = unit;
        this.creation = creation;
        this.body = body;
        this.conversions = Conversions.at(unit, body, "");
    }

    static Type.Declared typeOf(Creation creation) {
        return creation instanceof Creation.Built built ? built.type() : ((Creation.Constructed) creation).type();
    }

    /** Everything that making the object calls. */
    static Stream<Member> members(Creation creation) {
        Stream<Member> ends = creation instanceof Creation.Built built
                ? Stream.of(built.start(), built.finish())
                : Stream.of(((Creation.Constructed) creation).constructor());
        return Stream.concat(ends, creation.slots().stream().map(Property::member));
    }

    void returnNew(Map<Property, Expr> given) {
        Map<Property, Expr> settable = new LinkedHashMap<>(given);
        settable.keySet().removeIf(Property::isArgument);
        if (creation instanceof Creation.Built built
                && original == null
                && built.builder().arguments().isEmpty()
                && settable.entrySet().stream()
                        .allMatch(e -> answers(e.getKey()) && !isSkippable(e.getKey(), e.getValue()))) {
            Map<Property, Expr> values = prepared(settable);
            Snippet.Builder calls = new Snippet.Builder().add(start(given));
            values.forEach((slot, value) -> calls.add("\n$L", set("", slot, value)));
            body.add("return $L\n.$L()", calls.build(), unit.use(built.finish()));
        } else if (creation instanceof Creation.Constructed && settable.isEmpty()) {
            body.add("return $L", start(given));
        } else {
            String receiver = creation instanceof Creation.Built ? body.name("builder") : "target";
            body.add("$T $L = $L", unit.type(receiverType()), receiver, start(given));
            settable.replaceAll((slot, value) -> mayHaveDefault(slot, value) && value.form() != Expr.Form.SIMPLE
                    ? body.local(slot.name(), value)
                    : value);
            give(receiver, settable, true);
            if (settable.entrySet().stream().anyMatch(e -> mayHaveDefault(e.getKey(), e.getValue()))) {
                returnChecked(finish(receiver), settable);
            } else {
                body.add("return $L", finish(receiver));
            }
        }
    }

    /** What the setters are called on: the object, or its builder. */
    Type.Declared receiverType() {
        return creation instanceof Creation.Built built ? built.builder() : typeOf(creation);
    }

    /** Makes the object from these arguments, or its builder. */
    Snippet start(Map<Property, Expr> arguments) {
        if (!(creation instanceof Creation.Built built)) {
            return constructor(arguments);
        }
        String factory = unit.use(built.start());
        Snippet blank = built.start().kind() == Member.Kind.CONSTRUCTOR
                ? Snippet.of("$L()", unit.instantiate(built.builder()))
                : Snippet.of("$T.$L()", unit.className(built.start().owner()), factory);
        if (original == null) {
            return blank;
        }
        return original.mayBeNull()
                ? Snippet.of("$1L == null ? $2L : $1L.toBuilder()", original.code(), blank)
                : Snippet.of("$L.toBuilder()", original.code());
    }

    /** Calls the setters. The receiver's variable may be left alone, where a lambda uses it. */
    void give(String receiver, Map<Property, Expr> values, boolean reassigns) {
        prepared(values).forEach((slot, value) -> {
            if (original != null) {
                body.add("$L.$L()", receiver, slot.member().name().replaceFirst("^(set|addAll|putAll)", "clear"));
            }
            boolean skippable = isSkippable(slot, value);
            if (skippable) {
                body.open("if ($L != null)", value.code());
            }
            if (reassigns) {
                body.add("$L$L", answers(slot) ? receiver + " = " : "", set(receiver, slot, value));
            } else {
                body.add("$L", setInPlace(unit, body, receiver, typeOf(creation), slot, value));
            }
            if (skippable) {
                body.close();
            }
        });
    }

    Snippet finish(String receiver) {
        return creation instanceof Creation.Built built
                ? Snippet.of("$L.$L()", receiver, unit.use(built.finish()))
                : Snippet.of("$L", receiver);
    }

    // A setter that answers with an object or a builder may have put the value into a copy.
    private boolean answers(Property slot) {
        return creation instanceof Creation.Built built
                ? slot.member().type().is(built.builder().name())
                : answers(slot, typeOf(creation));
    }

    private Snippet constructor(Map<Property, Expr> values) {
        Member constructor = ((Creation.Constructed) creation).constructor();

        List<Snippet> arguments = creation.slots().stream()
                .filter(Property::isArgument)
                .map(slot -> values.containsKey(slot)
                        ? conversions.argument(values.get(slot), slot.type(), constructor)
                        : nothing(slot, constructor))
                .toList();
        boolean onePerLine = arguments.size() > LONGEST_IN_LINE;
        return Calls.create(unit, (Creation.Constructed) creation, arguments, onePerLine);
    }

    private Snippet nothing(Property slot, Member constructor) {
        Type type = slot.type();
        if (Wrapper.wraps(type)) {
            return Wrappers.empty(type);
        }
        boolean unclear = !type.isPrimitive() && (constructor.overloaded() || constructor.is(Member.Flag.VARARGS));
        return unclear ? Snippet.of("($T) null", unit.type(type)) : Expr.placeholder(type);
    }

    /** Gives one value to an object that others already hold, so that no copy can stand in for it. */
    static Snippet setInPlace(Unit unit, Body body, String receiver, Type type, Property slot, Expr value) {
        Snippet call = set(unit, body, receiver, slot, value);
        return answers(slot, type)
                ? Snippet.of("$T.inPlace($L, $L, $S)", Support.MADE, receiver, call, slot.name())
                : call;
    }

    private static boolean answers(Property slot, Type type) {
        return slot.giving() == Property.Giving.PLAIN
                && slot.member().kind() == Member.Kind.METHOD
                && slot.member().type().plain().equals(type.plain());
    }

    /** Checks that a builder has not filled what it was given nothing for, or added to a collection. */
    private void returnChecked(Snippet made, Map<Property, Expr> values) {
        Expr result = Expr.variable("target", typeOf(creation), Expr.Presence.NEVER_NULL);
        body.add("$T target = $L", unit.type(result.type()), made);
        values.forEach((slot, value) -> unit.shapes()
                .getter(result.type(), slot.name())
                .filter(getter -> mayHaveDefault(slot, value) && !getter.type().isPrimitive())
                .ifPresent(getter -> {
                    Expr built = Wrappers.unwrap(Values.get(unit, result, getter));
                    Snippet test = Snippet.of(
                            slot.giving() == Property.Giving.IF_PRESENT
                                    ? "$L == null && $L != null"
                                    : "$L.size() < $L.size()",
                            value.operand(),
                            built.operand());
                    body.add("$T.withoutDefault($L, $S)", Support.MADE, test, slot.name());
                }));
        body.add("return target");
    }

    private boolean mayHaveDefault(Property slot, Expr value) {
        return slot.proto() == null
                && (isSkippable(slot, value)
                        || (slot.giving() == Property.Giving.TO_PART_BUILDER
                                && Stream.of(Collection.class, Map.class)
                                        .anyMatch(sized -> value.type() instanceof Type.Declared d
                                                && unit.search
                                                        .types()
                                                        .lineage(d.name())
                                                        .contains(Name.of(sized)))));
    }

    /** Gives one value to a setter, a field or a builder. */
    private Snippet set(String receiver, Property slot, Expr value) {
        return set(unit, body, receiver, slot, value);
    }

    static Snippet set(Unit unit, Body body, String receiver, Property slot, Expr value) {
        Conversions conversions = Conversions.at(unit, body, "");
        Member member = slot.member();
        if (slot.isEntry()) {
            return Snippet.of(
                    "$L.put($S, $L)",
                    receiver,
                    slot.name(),
                    conversions.adapt(value, slot.type()).code());
        }
        if (slot.giving() == Property.Giving.REFILL) {
            return Refills.of(unit, receiver, slot, value);
        }
        if (slot.giving() == Property.Giving.TO_PART_BUILDER) {
            boolean isMap = unit.search.types().elementOf(slot.type()).isEmpty();
            return Snippet.of("$L.$L().$L($L)", receiver, unit.use(member), isMap ? "putAll" : "addAll", value.code());
        }
        return Snippet.of(
                member.kind() == Member.Kind.FIELD ? "$L.$L = $L" : "$L.$L($L)",
                receiver,
                unit.use(member),
                conversions.argument(value, slot.type(), member));
    }

    private Map<Property, Expr> prepared(Map<Property, Expr> given) {
        if (creation instanceof Creation.Constructed) {
            return given;
        }
        Map<Property, Expr> values = new LinkedHashMap<>();
        given.forEach((slot, value) -> {
            body.workingOn(slot.name());
            values.put(slot, slot.giving() == Property.Giving.IF_PRESENT ? body.repeatable(value) : value);
        });
        refuseRivals(values);
        return values;
    }

    private static boolean isSkippable(Property slot, Expr value) {
        return slot.giving() == Property.Giving.IF_PRESENT && value.mayBeNull();
    }

    /** Checks that no two fields of one protobuf {@code oneof} have a value. */
    private void refuseRivals(Map<Property, Expr> values) {
        Map<Name, List<Property>> oneofs = new LinkedHashMap<>();
        for (Property slot : values.keySet()) {
            ProtoField field = slot.proto();
            if (field != null && field.oneof() != null) {
                oneofs.computeIfAbsent(field.oneof(), name -> new ArrayList<>()).add(slot);
            }
        }
        for (List<Property> rivals : oneofs.values()) {
            if (rivals.size() > 1) {
                body.add(
                        "$T.oneOf($S,$W$L)",
                        Libraries.PROTOBUFS,
                        Spelling.list(rivals),
                        rivals.stream()
                                .map(slot ->
                                        Objects.requireNonNull(values.get(slot)).code())
                                .collect(Snippet.joining(",$W")));
            }
        }
    }
}
