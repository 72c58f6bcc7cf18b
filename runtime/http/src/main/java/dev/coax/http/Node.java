package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/**
 * A JSON value, kept as its bytes. A tree would respell numbers and lose repeated keys, but a record must reach the
 * strict binding, and a stored property must go back in a PUT, exactly as it came.
 */
final class Node {
    /** The length of a reply is bounded, and the binding has its own limits. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .build();

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    static final Node NULL = new Node("null".getBytes(UTF_8));

    private final byte[] bytes;
    private volatile @Nullable Map<String, Node> members;

    private Node(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The one value in these bytes, or {@code null} if they are not JSON. */
    static @Nullable Node parse(byte[] input) {
        int mark = BYTE_ORDER_MARK.length;
        boolean isMarked = input.length >= mark && Arrays.equals(input, 0, mark, BYTE_ORDER_MARK, 0, mark);
        byte[] bytes = isMarked ? Arrays.copyOfRange(input, mark, input.length) : input;
        try (JsonParser parser = parser(bytes)) {
            Node node = parser.nextToken() == null ? null : cut(parser, bytes, false);
            return parser.nextToken() == null ? node : null;
        } catch (JacksonException _) {
            return null;
        }
    }

    static Node of(String text) {
        return written(out -> out.writeString(text));
    }

    static Node of(long number) {
        return written(out -> out.writeNumber(number));
    }

    static Node of(List<Node> elements) {
        return written(out -> {
            out.writeStartArray();
            elements.forEach(element -> out.writeRawValue(element.json()));
            out.writeEndArray();
        });
    }

    static Node of(Map<String, Node> members) {
        return written(out -> {
            out.writeStartObject();
            members.forEach((key, value) -> out.writeName(key).writeRawValue(value.json()));
            out.writeEndObject();
        });
    }

    byte[] bytes() {
        return bytes;
    }

    String json() {
        return new String(bytes, UTF_8);
    }

    boolean isObject() {
        return bytes[0] == '{';
    }

    boolean isArray() {
        return bytes[0] == '[';
    }

    boolean isString() {
        return bytes[0] == '"';
    }

    boolean isNull() {
        return bytes[0] == 'n';
    }

    /** Whether it is anything but null, false, empty text, or an empty array or object. */
    boolean saysSomething() {
        if (isObject() || isArray()) {
            return !children().isEmpty();
        }
        return bytes[0] != 'f' && !isNull() && !"".equals(text());
    }

    /** The text of a string, number or boolean. */
    @Nullable
    String text() {
        if (!isString()) {
            return isObject() || isArray() || isNull() ? null : json();
        }
        try (JsonParser parser = parser(bytes)) {
            parser.nextToken();
            return parser.getString();
        }
    }

    @Nullable
    String text(String pointer) {
        return at(pointer).text();
    }

    /** The member, or {@link #NULL}. */
    Node get(String key) {
        return known().getOrDefault(key, NULL);
    }

    boolean has(String key) {
        return known().containsKey(key);
    }

    /** The value at a JSON pointer, or {@link #NULL}. */
    Node at(String pointer) {
        Node node = this;
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            List<Node> elements = node.elements();
            int index = rest.getMatchingIndex();
            node = index >= 0 && index < elements.size() ? elements.get(index) : node.get(rest.getMatchingProperty());
        }
        return node;
    }

    /** A copy of the members, which are none unless it is an object. Of a repeated key, it has the last. */
    Map<String, Node> members() {
        return new LinkedHashMap<>(known());
    }

    boolean repeatsKey() {
        return isObject() && children().size() != known().size();
    }

    /** The elements, which are none unless it is an array. */
    List<Node> elements() {
        return isArray() ? children() : List.of();
    }

    /** The texts of the scalars in it, at any depth. */
    Stream<String> texts() {
        List<String> texts = new ArrayList<>();
        try (JsonParser parser = parser(bytes)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                    texts.add(parser.getString());
                }
            }
        }
        return texts.stream();
    }

    private Map<String, Node> known() {
        Map<String, Node> found = members;
        if (found == null) {
            found = new LinkedHashMap<>();
            if (isObject()) {
                forEach(found::put);
            }
            members = found;
        }
        return found;
    }

    private List<Node> children() {
        List<Node> children = new ArrayList<>();
        forEach((_, child) -> children.add(child));
        return children;
    }

    private void forEach(BiConsumer<String, Node> child) {
        try (JsonParser parser = parser(bytes)) {
            parser.nextToken();
            cutEach(parser, bytes, isArray(), child);
        }
    }

    /** Elements come with their members, since each record of a page is asked for its id. */
    private static void cutEach(JsonParser parser, byte[] bytes, boolean areElements, BiConsumer<String, Node> child) {
        while (!parser.nextValue().isStructEnd()) {
            child.accept(areElements ? "" : parser.currentName(), cut(parser, bytes, areElements));
        }
    }

    private static Node cut(JsonParser parser, byte[] bytes, boolean withMembers) {
        int from = (int) parser.currentTokenLocation().getByteOffset();
        JsonToken token = parser.currentToken();
        Map<String, Node> members = null;
        if (withMembers && token == JsonToken.START_OBJECT) {
            members = new LinkedHashMap<>();
            cutEach(parser, bytes, false, members::put);
        } else {
            parser.skipChildren().finishToken();
        }
        // After a number at the top, the parser has also taken the space that ends it.
        int to = token.isNumeric()
                ? from + parser.getStringLength()
                : (int) parser.currentLocation().getByteOffset();
        Node node = new Node(from == 0 && to == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, to));
        node.members = members;
        return node;
    }

    private static JsonParser parser(byte[] bytes) {
        return JSON.createParser(ObjectReadContext.empty(), bytes);
    }

    private static Node written(Consumer<JsonGenerator> writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), bytes)) {
            writing.accept(out);
        }
        return new Node(bytes.toByteArray());
    }
}
