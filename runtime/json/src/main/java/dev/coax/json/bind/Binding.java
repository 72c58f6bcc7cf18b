package dev.coax.json.bind;

import dev.coax.json.spi.Syntax;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamWriteException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes messages of one type, one at a time. It is thread-safe. */
public final class Binding<T> {
    private static final DefaultIndenter INDENTER = new DefaultIndenter("  ", "\n");
    private static final DefaultPrettyPrinter INDENTED = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withRootSeparator("")
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withArrayIndenter(INDENTER)
            .withObjectIndenter(INDENTER);

    private final Class<T> type;
    private final Settings settings;
    private final Strictness strictness;
    private final JsonMapper mapper;
    private final ObjectReader reader;
    private final ObjectWriter writer;
    private final ValueDeserializer<?> root;
    private final boolean trusted;
    private final Map<String, String> names = new HashMap<>();

    /**
     * Looks the type over.
     *
     * @throws IllegalArgumentException if Jackson cannot bind it
     */
    @SuppressWarnings("unchecked") // int.class is a Class<Integer>.
    public Binding(Class<T> type, Settings settings) {
        this.type = (Class<T>) MethodType.methodType(type).wrap().returnType();
        this.settings = settings;
        strictness = new Strictness(type, this::spell, this::context);
        mapper = settings.mapper(strictness);
        try {
            JavaType javaType = mapper.constructType(type);
            DeserializationContext context = mapper._deserializationContext();
            root = context.findRootValueDeserializer(javaType);
            context.introspectBeanDescription(javaType)
                    .findProperties()
                    .forEach(property -> names.put(property.getInternalName(), property.getName()));
        } catch (JacksonException e) {
            throw new IllegalArgumentException("Cannot bind " + type.getName() + ": " + e.getOriginalMessage(), e);
        }
        trusted = Watched.checksItself(root);
        reader = mapper.readerFor(type);
        // Only what has maps, custom serializers or the like can repeat a key.
        writer = Shapes.isPlain(root, context())
                ? mapper.writer()
                : mapper.writer().with(StreamWriteFeature.STRICT_DUPLICATE_DETECTION);
    }

    public Settings settings() {
        return settings;
    }

    /** The key of a property at the top of the message. */
    public String nameOf(String property) {
        return names.getOrDefault(property, property);
    }

    /** Whether a message is an object, so that an array in its place is a mistake of layout. */
    public boolean readsObjects() {
        return root instanceof ObjectBinder object && object.plain(context()) != null;
    }

    /** A reader on fastjson2, which nothing else loads. */
    public Shortcut<T> fastjson2() {
        String other = Shapes.firstOther(root, context());
        if (other != null || context().getConfig().useRootWrapping()) {
            throw new IllegalArgumentException("fastjson2 would not bind " + type.getSimpleName()
                    + (other == null ? "" : other) + " as Jackson does: it reads only records and beans of scalars, "
                    + "enums, lists and other such types, with no custom deserializer");
        }
        try {
            return new FastBinding<>(type, root, settings, context());
        } catch (NoClassDefFoundError e) {
            throw new IllegalStateException("Add com.alibaba.fastjson2:fastjson2 to the build", e);
        }
    }

    public JsonParser parser(InputStream bytes) {
        return reader.createParser(bytes);
    }

    public JsonParser parser(byte[] bytes, int from, int to) {
        return reader.createParser(bytes, from, to - from);
    }

    /** The message that starts at the parser's token. Give any failure to {@link #explain}. */
    public T read(JsonParser parser) {
        TokenStreamLocation start = trusted ? null : parser.currentTokenLocation();
        Object message = parser.hasToken(JsonToken.VALUE_NULL)
                ? null
                : reader.readValue(trusted ? parser : Watched.ifNested(parser));
        if (message == null) {
            throw Faults.at(
                    start == null ? parser.currentTokenLocation() : start,
                    new Problem("", null, "There is null in place of a message"));
        }
        return type.cast(message);
    }

    /**
     * What went wrong with a parser, in our words.
     *
     * @param atEnd whether the parser has met the end of its input, perhaps in the middle of a token
     * @throws IOException if it was the parser's stream that failed
     */
    public Faults explain(RuntimeException failure, JsonParser parser, boolean atEnd) throws IOException {
        if (failure instanceof JacksonIOException io) {
            throw io.getCause();
        }
        if (failure instanceof JacksonException syntax && !Faults.isAboutValue(syntax)) {
            TokenStreamLocation place = syntax.getLocation();
            boolean isCut = atEnd && !parser.streamReadContext().inRoot();
            boolean known = place != null && place.getLineNr() > 0;
            return Faults.at(
                    known ? place : parser.currentLocation(),
                    new Problem("", null, isCut ? Syntax.CUT_OFF : Syntax.sentence(syntax)));
        }
        Faults faults = Faults.worded(failure, parser.currentTokenLocation(), parser);
        boolean hasStarted =
                parser.hasCurrentToken() || !parser.streamReadContext().inRoot();
        return discreet(hasStarted ? faults.orAt(parser.currentTokenLocation()) : faults);
    }

    public JsonGenerator generator(OutputStream out, boolean indented) {
        return new Guarded(
                (indented ? writer.with(INDENTED) : writer).createGenerator(out), settings.maxLength(), reader);
    }

    /**
     * Writes a message to one of our generators.
     *
     * @throws CoercionException if it would not read back
     */
    public void write(JsonGenerator out, T message) throws IOException {
        try {
            writer.writeValue(out, message);
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (RuntimeException e) {
            Faults faults = discreet(Faults.worded(inOurWords(e), null, null));
            throw (strictness.metSecret() ? faults.conceal("") : faults).unplaced();
        }
    }

    private RuntimeException inOurWords(RuntimeException failure) {
        if (!(failure instanceof JacksonException jacksons) || failure instanceof Faults) {
            return failure;
        }
        String words = String.valueOf(jacksons.getOriginalMessage());
        if (failure instanceof StreamConstraintsException || words.startsWith("Direct self-reference")) {
            String depth = "The message holds a cycle, or nests more than " + settings.maxDepth() + " deep";
            return Faults.at(null, null, depth);
        }
        if (words.startsWith("No serializer found")) {
            return Faults.at(null, null, "The type has no property that Jackson can see (see @JsonProperty)")
                    .under(Faults.path(jacksons));
        }
        if (failure instanceof StreamWriteException && words.startsWith("Duplicate")) {
            return Faults.at(null, null, "Two keys would be written as the same key")
                    .under(Faults.path(jacksons));
        }
        return failure;
    }

    private Faults discreet(Faults faults) {
        return strictness.metSecret() ? faults.concealCauses() : faults;
    }

    private DeserializationContext context() {
        return mapper._deserializationContext();
    }

    private String spell(Object constant) {
        JsonNode written = mapper.valueToTree(constant);
        return written.isString() ? written.asString() : written.toString();
    }
}
