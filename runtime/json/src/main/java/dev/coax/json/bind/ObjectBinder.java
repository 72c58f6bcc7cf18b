package dev.coax.json.bind;

import dev.coax.json.spi.Syntax;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.bean.BeanDeserializerBase;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.introspect.AnnotatedMethod;
import tools.jackson.databind.jsontype.TypeDeserializer;

/** Reads a record or bean: a {@link Plain} one directly, and any other through Jackson, checking it afterwards. */
final class ObjectBinder extends DelegatingDeserializer {
    private final BeanDeserializerBase bean;
    private final BeanDescription description;
    private final Class<?> made;
    private final Set<String> secrets;

    // Made on first use, since a recursive type is not complete while Jackson resolves it.
    private volatile @Nullable Prepared prepared;

    private record Prepared(
            Members members,
            @Nullable Plain plain,
            @Nullable Gaps gaps) {}

    ObjectBinder(BeanDeserializerBase bean, BeanDescription description) {
        this(bean, description, Inspected.made(bean));
    }

    private ObjectBinder(BeanDeserializerBase bean, BeanDescription description, Class<?> made) {
        super(bean);
        this.bean = bean;
        this.description = description;
        this.made = made;
        // Jackson's descriptions are filled lazily, and are not thread-safe.
        synchronized (description) {
            this.secrets = Secrets.of(description, made);
        }
    }

    boolean hasSecrets() {
        return !secrets.isEmpty();
    }

    /** Whether every object that this reads is of exactly that class. A factory method could choose a subclass. */
    boolean makesOnly(Class<?> type) {
        ValueInstantiator maker = bean.getValueInstantiator();
        return made == type
                && !Modifier.isAbstract(type.getModifiers())
                && Stream.of(maker.getWithArgsCreator(), maker.getDelegateCreator(), maker.getDefaultCreator())
                        .noneMatch(creator -> creator instanceof AnnotatedMethod);
    }

    @Override
    protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> jacksons) {
        return jacksons instanceof BeanDeserializerBase other ? new ObjectBinder(other, description, made) : jacksons;
    }

    @Nullable
    Plain plain(DeserializationContext context) {
        return prepared(context).plain();
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        Prepared known = prepared(context);
        Plain plain = known.plain();
        JsonToken token = parser.currentToken();
        if (plain != null && token == JsonToken.START_OBJECT) {
            return plain.read(parser, context);
        }
        if (token.isScalarValue() || isDelegated()) {
            try {
                return fromScalar(parser, context);
            } catch (RuntimeException e) {
                Faults faults = Faults.of(e, parser);
                throw hasSecrets() ? faults.conceal("") : faults;
            }
        }
        return watch(known, parser, context, null);
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context, Object into) {
        return watch(prepared(context), parser, context, into);
    }

    @Override
    public Object deserializeWithType(JsonParser parser, DeserializationContext context, TypeDeserializer types) {
        return super.deserializeWithType(Watched.ifNested(parser), context, types);
    }

    private @Nullable Object watch(
            Prepared known, JsonParser parser, DeserializationContext context, @Nullable Object into) {
        Members members = known.members();
        TokenStreamLocation start = parser.currentTokenLocation();
        JsonToken token = parser.currentToken();
        Watched watched = Watched.of(parser);
        Watched.Contents contents = watched.contents();
        Envelope envelope = new Envelope(members);
        contents.envelope = token == JsonToken.START_ARRAY ? null : envelope;
        Object result;
        try {
            result = into == null ? bean.deserialize(watched, context) : bean.deserialize(watched, context, into);
        } catch (RuntimeException e) {
            Faults faults = Faults.of(e, parser);
            // Only in a plain type does a path surely say which field the value was for.
            throw known.plain() == null && hasSecrets() ? faults.conceal("") : members.conceal(faults);
        }
        BitSet seen = new BitSet();
        Set<String> unknown = new LinkedHashSet<>();
        Faults faults = null;
        if (token == JsonToken.START_ARRAY) {
            seen.set(0, contents.values);
        } else if (token != JsonToken.END_OBJECT) {
            for (String name : contents.names) {
                Integer index = members.byName.get(name);
                if (members.anySetters.contains(name)) {
                    String reason = "The property for all other keys has this name too, so rename that property";
                    faults = Faults.join(faults, Faults.at(parser, null, reason).under(name));
                } else if (index == null) {
                    if (members.mayMean(name)) {
                        unknown.add(name);
                    }
                } else if (seen.get(index)) {
                    faults = Faults.join(
                            faults, Faults.at(parser, null, Syntax.TWICE).under(name));
                } else {
                    seen.set(index);
                }
            }
        }
        if (seen.isEmpty()) {
            envelope.refuse(start);
        }
        if (into == null && result != null) {
            faults = members.check(seen, bean.hasAnySetter() ? List.of() : unknown, result, faults, start, context);
        }
        if (faults != null) {
            throw faults;
        }
        if (known.gaps() != null && into == null && result != null) {
            known.gaps().note(result, seen);
        }
        return result;
    }

    private boolean isDelegated() {
        ValueInstantiator maker = bean.getValueInstantiator();
        return (maker.canCreateUsingDelegate() || maker.canCreateUsingArrayDelegate())
                && !maker.canCreateFromObjectWith();
    }

    /** Jackson would round a number on its way to a creator of one argument, and read empty text as null. */
    private @Nullable Object fromScalar(JsonParser parser, DeserializationContext context) {
        ValueInstantiator maker = bean.getValueInstantiator();
        JsonToken token = parser.currentToken();
        boolean isWhole = token == JsonToken.VALUE_NUMBER_INT;
        boolean hasFraction = maker.canCreateFromBigDecimal() || maker.canCreateFromDouble();
        boolean isNumber = token.isNumeric() || (token == JsonToken.VALUE_STRING && !maker.canCreateFromString());
        if (isNumber && bean.getObjectIdReader(context) == null && !maker.canCreateUsingDelegate()) {
            if (maker.canCreateFromBigInteger() && (isWhole || !hasFraction)) {
                return maker.createFromBigInteger(context, ScalarBinder.number(BigInteger.class, parser));
            }
            if (maker.canCreateFromLong() && (isWhole || !hasFraction)) {
                return maker.createFromLong(context, ScalarBinder.number(Long.class, parser));
            }
            if (maker.canCreateFromInt() && (isWhole || !hasFraction)) {
                return maker.createFromInt(context, ScalarBinder.number(Integer.class, parser));
            }
            if (maker.canCreateFromBigDecimal()) {
                return maker.createFromBigDecimal(context, ScalarBinder.number(BigDecimal.class, parser));
            }
            if (maker.canCreateFromDouble()) {
                return maker.createFromDouble(context, ScalarBinder.number(Double.class, parser));
            }
        }
        return bean.deserialize(Watched.ifNested(parser), context);
    }

    private Prepared prepared(DeserializationContext context) {
        Prepared known = prepared;
        if (known == null) {
            synchronized (description) {
                Inspected inspected = Inspected.of(bean);
                Set<String> ignored = new HashSet<>(description.getIgnoredPropertyNames());
                if (inspected != null) {
                    ignored.addAll(inspected.ignoredNames());
                }
                Members members = new Members(bean, description, ignored, secrets, context);
                boolean isPlain = inspected != null && inspected.isPlain(members, context);
                known = new Prepared(
                        members,
                        inspected != null && isPlain ? new Plain(inspected, members, context) : null,
                        bean.hasAnySetter() && description.getBeanClass() == made
                                ? Gaps.of(description, members, context.getConfig())
                                : null);
            }
            prepared = known;
        }
        return known;
    }
}
