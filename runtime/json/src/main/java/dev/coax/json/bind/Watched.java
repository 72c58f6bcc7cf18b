package dev.coax.json.bind;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.SerializableString;
import tools.jackson.core.TreeNode;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.type.ResolvedType;
import tools.jackson.core.type.TypeReference;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.ValueDeserializer;

/**
 * The parser that Jackson's and users' deserializers are given. It refuses a repeated key, and notes what each object
 * and array holds, so that we can tell afterwards what was missing or lost.
 */
final class Watched extends JsonParserDelegate {
    private Contents top = new Contents(null);

    /** What one object or array has held so far. */
    static final class Contents {
        final Set<String> names = new LinkedHashSet<>();
        int values;
        int nulls;

        /** What skips its values, if it is read as a record or bean. */
        @Nullable
        Envelope envelope;

        private final @Nullable Contents parent;

        private Contents(@Nullable Contents parent) {
            this.parent = parent;
        }
    }

    private Watched(JsonParser parser) {
        super(parser);
        if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
            top = new Contents(top);
        }
        see(parser.currentToken());
    }

    /** Watches from the current token to the end of its value or, from a name, to the end of its object. */
    static Watched of(JsonParser parser) {
        return parser instanceof Watched watched ? watched : new Watched(parser);
    }

    /** Watches the value, unless it is a scalar. */
    static JsonParser ifNested(JsonParser parser) {
        return parser.currentToken().isStructStart() ? of(parser) : parser;
    }

    /** Whether this is one of ours, which need no watching. */
    static boolean checksItself(@Nullable ValueDeserializer<?> deserializer) {
        return deserializer instanceof ScalarBinder
                || deserializer instanceof ObjectBinder
                || deserializer instanceof ContainerBinder;
    }

    /** The innermost open object or array. It stays valid after its end. */
    Contents contents() {
        return top;
    }

    private @Nullable JsonToken see(@Nullable JsonToken token) {
        if (token == JsonToken.PROPERTY_NAME) {
            if (!top.names.add(currentName())) {
                throw Faults.at(this, currentName(), "is given twice as a key");
            }
        } else if (token != null && token.isStructEnd()) {
            top = top.parent == null ? top : top.parent;
        } else if (token != null) {
            top.values++;
            top.nulls += token == JsonToken.VALUE_NULL ? 1 : 0;
            top = token.isStructStart() ? new Contents(top) : top;
        }
        return token;
    }

    @Override
    public @Nullable JsonToken nextToken() {
        return see(delegate.nextToken());
    }

    @Override
    public @Nullable JsonToken nextValue() {
        JsonToken token = nextToken();
        return token == JsonToken.PROPERTY_NAME ? nextToken() : token;
    }

    @Override
    public @Nullable String nextName() {
        return nextToken() == JsonToken.PROPERTY_NAME ? currentName() : null;
    }

    @Override
    public boolean nextName(SerializableString name) {
        return name.getValue().equals(nextName());
    }

    @Override
    public int nextNameMatch(PropertyNameMatcher matcher) {
        int index = delegate.nextNameMatch(matcher);
        see(currentToken());
        return index;
    }

    @Override
    public JsonParser skipChildren() {
        if (hasToken(JsonToken.START_OBJECT) || hasToken(JsonToken.START_ARRAY)) {
            Envelope envelope = top.parent == null ? null : top.parent.envelope;
            if (envelope == null) {
                delegate.skipChildren();
            } else {
                envelope.skip(delegate);
            }
            see(delegate.currentToken());
        }
        return this;
    }

    @Override
    public <T> T readValueAs(Class<T> type) {
        return objectReadContext().readValue(this, type);
    }

    @Override
    public <T> T readValueAs(TypeReference<T> type) {
        return objectReadContext().readValue(this, type);
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T> T readValueAs(ResolvedType type) {
        return objectReadContext().readValue(this, type);
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T extends TreeNode> T readValueAsTree() {
        return objectReadContext().readTree(this);
    }
}
