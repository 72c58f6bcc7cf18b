package dev.coax.json.bind;

import static dev.coax.json.bind.FastTokens.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.SettableBeanProperty;

/**
 * Binds a plain type from fastjson2's tokens, with the names, constructors and scalar rules that Jackson uses for it.
 * It reads only good input: at any failure it gives up, and Jackson words the problems.
 */
final class FastBinding<T> implements Shortcut<T> {
    private final Class<T> type;
    private final Settings settings;
    private final DeserializationContext context;
    private final boolean skipsUnknown;
    private final IdentityHashMap<ValueDeserializer<?>, Part> parts = new IdentityHashMap<>();
    private final Part root;

    private interface Part {
        /** Reads a value that is not null, with this many levels of nesting left. */
        @Nullable
        Object read(FastTokens in, int levels);
    }

    FastBinding(Class<T> type, ValueDeserializer<?> root, Settings settings, DeserializationContext context) {
        this.type = type;
        this.settings = settings;
        this.context = context;
        this.skipsUnknown = Members.skipsUnknown(context);
        this.root = part(root);
        // Fails now, rather than at the first message, if fastjson2 is missing.
        new FastTokens(new byte[] {'0'}, 0, 1).peek();
    }

    @Override
    public @Nullable T read(byte[] bytes, int from, int to) {
        try {
            require(to - from <= settings.maxLength());
            FastTokens in = new FastTokens(bytes, from, to);
            Object message = root.read(in, settings.maxDepth());
            in.finish();
            return type.cast(message);
        } catch (RuntimeException leftToJackson) {
            return null;
        }
    }

    private Part part(ValueDeserializer<?> binder) {
        return switch (binder) {
            case ScalarBinder scalar -> (in, _) -> scalar(scalar.scalar, in);
            case EnumBinder names -> (in, _) -> Objects.requireNonNull(names.exact(in.text()));
            case ContainerBinder list -> {
                ValueDeserializer<?> elements = Objects.requireNonNull(list.elements);
                Part element = part(elements);
                yield (in, levels) -> list.finish(elements(element, elements, in, levels));
            }
            default -> parts.containsKey(binder) ? parts.get(binder) : new ObjectPart((ObjectBinder) binder);
        };
    }

    private static @Nullable Object scalar(Scalar scalar, FastTokens in) {
        char first = in.peek();
        Scalar.Kind kind = scalar.kind();
        if (first == '"') {
            return kind == Scalar.Kind.STRING ? in.text() : scalar.text().read(in.text());
        }
        if (kind == Scalar.Kind.BOOLEAN && (first == 't' || first == 'f')) {
            return in.bool();
        }
        int length = in.measureNumber();
        if (in.isWhole() && kind == Scalar.Kind.INT && length <= ScalarBinder.INT_DIGITS) {
            return (int) in.whole();
        }
        if (in.isWhole() && kind == Scalar.Kind.LONG && length <= ScalarBinder.LONG_DIGITS) {
            return in.whole();
        }
        String numeral = in.numeral(length);
        double near = kind == Scalar.Kind.DOUBLE && !in.isWhole() ? NumberInput.parseDouble(numeral, true) : 0;
        return ScalarBinder.isOrdinary(near)
                ? (Object) near
                : Objects.requireNonNull(scalar.numeral()).read(numeral);
    }

    private List<@Nullable Object> elements(Part element, ValueDeserializer<?> binder, FastTokens in, int levels) {
        require(levels > 0);
        List<@Nullable Object> read = new ArrayList<>();
        for (boolean more = in.open('[', ']'); more; more = in.more(']')) {
            read.add(in.peek() == 'n' ? nothing(binder, in) : element.read(in, levels - 1));
        }
        return read;
    }

    private @Nullable Object nothing(ValueDeserializer<?> binder, FastTokens in) {
        in.skipNull();
        return binder.getNullValue(context);
    }

    private static void skip(FastTokens in, int levels) {
        char first = in.peek();
        switch (first) {
            case '"' -> in.text();
            case 't', 'f' -> in.bool();
            case 'n' -> in.skipNull();
            case '{', '[' -> {
                require(levels > 0);
                char closing = first == '{' ? '}' : ']';
                for (boolean more = in.open(first, closing); more; more = in.more(closing)) {
                    if (first == '{') {
                        in.key();
                    }
                    skip(in, levels - 1);
                }
            }
            default -> in.numeral(in.measureNumber());
        }
    }

    /** One key of an object, and a guess at the key that follows it. */
    private static final class Field {
        final Plain.Slot slot;
        final FastTokens.Key key;
        final Part value;
        // Threads race to set it, which costs at worst a wrong guess.
        @Nullable
        Field next;

        Field(Plain.Slot slot, Part value) {
            this.slot = slot;
            this.key = new FastTokens.Key(slot.name());
            this.value = value;
        }
    }

    private final class ObjectPart implements Part {
        private final Plain plain;
        private final Map<String, Field> fields = new HashMap<>();
        private @Nullable Field first;

        ObjectPart(ObjectBinder binder) {
            parts.put(binder, this);
            plain = Objects.requireNonNull(binder.plain(context));
            for (Plain.Slot slot : plain.slots) {
                fields.put(slot.name(), new Field(slot, part(slot.property().getValueDeserializer())));
            }
        }

        @Override
        public @Nullable Object read(FastTokens in, int levels) {
            require(levels > 0);
            Object state = plain.start(context);
            long seen = 0;
            List<String> unknown = List.of();
            Field last = null;
            boolean hasSkipped = false;
            for (boolean more = in.open('{', '}'); more; more = in.more('}')) {
                Field field = last == null ? first : last.next;
                if (field == null || !in.skip(field.key)) {
                    String key = in.key();
                    field = learn(last, key);
                    if (field == null) {
                        unknown = plain.note(unknown, key);
                        hasSkipped = true;
                        skip(in, levels - 1);
                        continue;
                    }
                }
                Plain.Slot slot = field.slot;
                require((seen & slot.bit()) == 0);
                seen |= slot.bit();
                Plain.put(
                        slot,
                        state,
                        slot.isString() && in.peek() == '"' ? in.text() : value(field, in, levels),
                        context);
                last = field;
            }
            // It may be an envelope.
            require(seen != 0 || !hasSkipped);
            return Objects.requireNonNull(plain.finish(state, seen, unknown, null, null, context));
        }

        @SuppressWarnings("ReferenceEquality")
        private @Nullable Object value(Field field, FastTokens in, int levels) {
            if (in.peek() != 'n') {
                return field.value.read(in, levels - 1);
            }
            SettableBeanProperty property = field.slot.property();
            require(property.getNullValueProvider() == property.getValueDeserializer());
            return nothing(property.getValueDeserializer(), in);
        }

        private @Nullable Field learn(@Nullable Field last, String key) {
            Field field = fields.get(key);
            if (field == null) {
                require(skipsUnknown && !plain.bean.isCaseInsensitive());
            } else if (last == null) {
                first = field;
            } else {
                last.next = field;
            }
            return field;
        }
    }
}
