package dev.coax.json.bind;

import dev.coax.json.spi.Syntax;
import dev.coax.runtime.Problem;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.SettableBeanProperty;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.std.StdValueInstantiator;
import tools.jackson.databind.util.ClassUtil;

/**
 * Reads an ordinary record or bean with Jackson's own properties. One bit for each tells a repeated or missing key,
 * which is far cheaper than a set of names, and the loop can go on after a problem.
 */
final class Plain {
    final Members members;
    final Inspected bean;

    /** The slot for each name and alias. */
    final Slot[] slots;

    private final PropertyNameMatcher matcher;
    private final ValueInstantiator maker;
    private final @Nullable MethodHandle constructor;
    private final boolean byCreator;
    private final long every;
    private final long needed;

    /** Where a key's value goes: to an argument of the creator, or else to a setter. */
    record Slot(
            String name, SettableBeanProperty property, long bit, int argument, boolean isString, boolean trusted) {}

    Plain(Inspected bean, Members members, DeserializationContext context) {
        this.bean = bean;
        this.members = members;
        maker = bean.getValueInstantiator();
        byCreator = maker.canCreateFromObjectWith();
        constructor = byCreator ? spreader(maker) : null;
        slots = members.byName.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(entry -> slot(entry.getKey(), entry.getValue()))
                .toArray(Slot[]::new);
        List<Named> names = new ArrayList<>();
        long all = 0;
        long required = 0;
        for (Slot slot : slots) {
            names.add(Named.fromString(slot.name()));
            all |= slot.bit();
            required |= members.all.get(Long.numberOfTrailingZeros(slot.bit())).needed() ? slot.bit() : 0;
        }
        every = all;
        needed = required;
        matcher = bean.isCaseInsensitive()
                ? context.tokenStreamFactory().constructCINameMatcher(names, false, Locale.ROOT)
                : context.tokenStreamFactory().constructNameMatcher(names, false);
    }

    private Slot slot(String name, int index) {
        SettableBeanProperty property = members.all.get(index).property();
        boolean trusted = Watched.checksItself(property.getValueDeserializer());
        boolean isString = property.getValueDeserializer() instanceof ScalarBinder binder
                && binder.scalar.kind() == Scalar.Kind.STRING;
        return new Slot(name, property, 1L << index, byCreator ? property.getCreatorIndex() : -1, isString, trusted);
    }

    @Nullable
    Object read(JsonParser parser, DeserializationContext context) {
        TokenStreamContext place = parser.streamReadContext();
        Object state = start(context);
        parser.assignCurrentValue(byCreator ? null : state);
        long seen = 0;
        List<String> unknown = List.of();
        Faults faults = null;
        Envelope envelope = null;
        for (int index; (index = parser.nextNameMatchAndToken(matcher)) != PropertyNameMatcher.MATCH_END_OBJECT; ) {
            if (index >= 0) {
                Slot slot = slots[index];
                try {
                    if ((seen & slot.bit()) != 0) {
                        throw Faults.at(parser, null, Syntax.TWICE);
                    }
                    seen |= slot.bit();
                    readValue(slot, state, parser, context);
                } catch (RuntimeException e) {
                    Faults more = members.conceal(Faults.of(e, parser).under(slot.name()));
                    faults = Faults.join(faults, more).resume(parser, place.getNestingDepth());
                }
            } else if (index == PropertyNameMatcher.MATCH_UNKNOWN_NAME) {
                unknown = note(unknown, parser.currentName());
                envelope = seen != 0 ? null : envelope == null ? new Envelope(members) : envelope;
                faults = skip(parser, context, faults, place, envelope);
            } else {
                throw Faults.at(parser, null, Syntax.CUT_OFF);
            }
        }
        if (faults == null && seen == every && unknown.isEmpty()) {
            return make(state, context, place);
        }
        if (seen == 0 && envelope != null) {
            envelope.refuse(start(place));
        }
        return finish(state, seen, unknown, faults, place, context);
    }

    private static void readValue(Slot slot, Object state, JsonParser parser, DeserializationContext context) {
        if (slot.isString() && parser.hasToken(JsonToken.VALUE_STRING)) {
            put(slot, state, parser.getString(), context);
            return;
        }
        JsonParser source = slot.trusted() ? parser : Watched.ifNested(parser);
        if (slot.argument() >= 0) {
            ((Object[]) state)[slot.argument()] = slot.property().deserialize(source, context);
        } else {
            slot.property().deserializeAndSet(source, context, state);
        }
    }

    private @Nullable Faults skip(
            JsonParser parser,
            DeserializationContext context,
            @Nullable Faults faults,
            TokenStreamContext place,
            @Nullable Envelope envelope) {
        String key = parser.currentName();
        if (parser.nextToken().isStructStart() && envelope != null && Members.skipsUnknown(context)) {
            envelope.skip(parser);
            return faults;
        }
        try {
            bean.skip(parser, context, key);
            return faults;
        } catch (RuntimeException e) {
            return Faults.join(faults, Faults.of(e, parser)).resume(parser, place.getNestingDepth());
        }
    }

    /** The unknown keys that need a look at the object's end, with this one if it does. */
    List<String> note(List<String> keys, String key) {
        if (!members.mayMean(key)) {
            return keys;
        }
        List<String> more = keys.isEmpty() ? new ArrayList<>() : keys;
        more.add(key);
        return more;
    }

    /** The creator's arguments, or the bean, with nothing in it yet. */
    Object start(DeserializationContext context) {
        return byCreator ? new Object[Long.bitCount(every)] : maker.createUsingDefault(context);
    }

    static void put(Slot slot, Object state, @Nullable Object value, DeserializationContext context) {
        if (slot.argument() >= 0) {
            ((Object[]) state)[slot.argument()] = value;
        } else {
            slot.property().set(context, state, value);
        }
    }

    /** The object, once the members with these bits have been put in it. */
    @Nullable
    Object finish(
            Object state,
            long seen,
            List<String> unknown,
            @Nullable Faults others,
            @Nullable TokenStreamContext place,
            DeserializationContext context) {
        Faults faults = others;
        if ((needed & ~seen) != 0 || !unknown.isEmpty()) {
            BitSet bits = BitSet.valueOf(new long[] {seen});
            faults = members.check(bits, unknown, byCreator ? null : state, faults, start(place), context);
        }
        if (faults != null) {
            throw faults;
        }
        for (long absent = byCreator ? every & ~seen : 0; absent != 0; absent &= absent - 1) {
            SettableBeanProperty property =
                    members.all.get(Long.numberOfTrailingZeros(absent)).property();
            try {
                Object value = property.getNullValueProvider().getAbsentValue(context);
                ((Object[]) state)[property.getCreatorIndex()] =
                        value != null ? value : property.getValueDeserializer().getAbsentValue(context);
            } catch (RuntimeException refused) {
                throw Faults.at(start(place), new Problem(property.getName(), null, Wording.MISSING));
            }
        }
        return make(state, context, place);
    }

    private @Nullable Object make(Object state, DeserializationContext context, @Nullable TokenStreamContext place) {
        if (!byCreator) {
            return state;
        }
        try {
            return constructor == null
                    ? maker.createFromObjectWith(context, (Object[]) state)
                    : (Object) constructor.invokeExact((Object[]) state);
        } catch (Throwable thrown) {
            ClassUtil.throwIfError(thrown);
            RuntimeException failure = thrown instanceof RuntimeException unchecked
                    ? unchecked
                    : context.instantiationException(bean.handledType(), thrown);
            throw Faults.worded(failure, start(place), null);
        }
    }

    private static @Nullable TokenStreamLocation start(@Nullable TokenStreamContext place) {
        return place == null ? null : place.startLocation(ContentReference.unknown());
    }

    /** Calls a constructor with an array. Jackson's own call adapts the handle anew each time. */
    private static @Nullable MethodHandle spreader(ValueInstantiator maker) {
        if (maker.getClass() != StdValueInstantiator.class
                || !(maker.getWithArgsCreator().getMember() instanceof Constructor<?> constructor)) {
            return null;
        }
        try {
            return MethodHandles.publicLookup()
                    .unreflectConstructor(constructor)
                    .asFixedArity()
                    .asSpreader(Object[].class, constructor.getParameterCount())
                    .asType(MethodType.methodType(Object.class, Object[].class));
        } catch (IllegalAccessException onlyJacksonMay) {
            return null;
        }
    }
}
