package dev.coax.infer.count;

import dev.coax.infer.Equivalence;
import dev.coax.json.spi.Syntax;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.JsonTokenId;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Counts values as a parser gives their tokens. It belongs to one thread. */
public final class Walker {
    private static final JsonFactory PARSERS = Syntax.factory(Syntax.MAX_DEPTH, Syntax.MAX_LENGTH)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .enable(JsonReadFeature.ALLOW_RS_CONTROL_CHAR)
            .build();

    private static final int MANY_CHARACTERS = 8192;

    private final Total total;
    private final Limits limits;
    private final Labels labels;
    private Tally items = new Tally();
    private Peek peek = Peek.NONE;

    /** How many paths have been made. Whatever has grown by the limit is tidied, even in the middle of an item. */
    private long made;

    private long madeWhenTidied;

    /** In what the current parser has read. */
    private long charactersOfMapKeys;

    public Walker(Equivalence equivalence, Total total) {
        this.total = total;
        this.limits = total.limits();
        this.labels = new Labels(equivalence);
    }

    /** A parser of these bytes, for this walker to follow until it is given another. */
    public JsonParser parser(byte[] bytes, int from, int to) {
        peek = new Peek(bytes, from);
        // Keys that are data stay out of the shared table. With no table at all, Jackson would parse characters, and
        // neither check UTF-8 nor tell the offsets of bytes.
        JsonFactory factory = charactersOfMapKeys > MANY_CHARACTERS ? PARSERS.copy() : PARSERS;
        charactersOfMapKeys = 0;
        return factory.createParser(ObjectReadContext.empty(), bytes, from, to - from);
    }

    /** Likewise, for a stream, which the parser leaves open. */
    public JsonParser parser(InputStream bytes) {
        peek = Peek.NONE;
        return PARSERS.copy().createParser(ObjectReadContext.empty(), bytes);
    }

    /** Counts the value that starts with the parser's token, and leaves the parser at its end. */
    public void item(JsonParser parser, JsonToken token) {
        value(parser, token, items);
        if (hasGrown(madeWhenTidied)) {
            madeWhenTidied = made;
            if (items.bound(limits) > limits.paths()) {
                flush();
            }
        }
    }

    /** Hands what has been counted to the total. */
    public void flush() {
        total.absorb(items);
        items = new Tally();
    }

    private boolean hasGrown(long since) {
        return made - since > limits.paths();
    }

    private void value(JsonParser parser, JsonToken token, Tally into) {
        switch (token.id()) {
            case JsonTokenId.ID_STRING -> texts(into).add(parser, peek);
            case JsonTokenId.ID_NUMBER_INT -> numbers(into).addWhole(parser);
            case JsonTokenId.ID_NUMBER_FLOAT -> numbers(into).addDecimal(parser, peek);
            case JsonTokenId.ID_TRUE -> into.trues++;
            case JsonTokenId.ID_FALSE -> into.falses++;
            case JsonTokenId.ID_NULL -> into.nulls++;
            case JsonTokenId.ID_START_ARRAY -> array(parser, into.arrays());
            default -> object(parser, into.records());
        }
    }

    private Texts texts(Tally tally) {
        if (tally.texts == null) {
            tally.texts = new Texts(Sample.of(limits.values()));
        }
        return tally.texts;
    }

    private Numbers numbers(Tally tally) {
        if (tally.numbers == null) {
            tally.numbers = new Numbers(Sample.of(limits.values()));
        }
        return tally.numbers;
    }

    // A label is known only at the end of its value, so such a value is counted by itself, and then added.
    private void array(JsonParser parser, Groups<ArrayGroup> groups) {
        ArrayGroup group = labels.splitsArrays && !groups.merged ? null : groups.plain;
        boolean isNew = group == null;
        if (group == null) {
            group = new ArrayGroup(new Tally());
            made++;
        }
        Tally elements = group.elements;
        long since = made;
        long length = 0;
        for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; length++) {
            value(parser, token, elements);
            if (hasGrown(since)) {
                since = made;
                elements.bound(limits);
            }
        }
        group.add(1, length, length);
        if (isNew) {
            groups.add(labels.ofArray(length), group);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Fields have no other.
    private void object(JsonParser parser, Groups<RecordGroup> groups) {
        if (labels.splitsRecords && !groups.merged) {
            labelled(parser, groups);
            return;
        }
        if (groups.plain == null) {
            groups.plain = new RecordGroup();
        }
        RecordGroup group = groups.plain;
        long number = ++group.count;
        long since = made;
        Field last = null;
        while (group.values == null) {
            Field field = last == null ? group.first : last.isSteady ? last.next : null;
            if (field == null || !parser.nextName(field.spelling())) {
                if (field == null ? parser.nextName() == null : parser.hasToken(JsonToken.END_OBJECT)) {
                    return;
                }
                field = group.find(parser.currentName());
                if (field == null) {
                    field = newField(group, parser.currentName());
                }
                if (last == null) {
                    group.first = field;
                } else {
                    last.isSteady = last.next == field;
                    last.next = field;
                }
            }
            since = member(parser, group, field, number, since);
            last = field;
        }
        entries(parser, group.values);
    }

    private void labelled(JsonParser parser, Groups<RecordGroup> groups) {
        RecordGroup group = new RecordGroup();
        group.count = 1;
        List<String> keys = new ArrayList<>();
        Map<String, String> tags = Map.of();
        long since = ++made;
        for (String key; group.values == null && (key = parser.nextName()) != null; ) {
            keys.add(key);
            since = member(parser, group, newField(group, key), 1, since);
            if (parser.hasToken(JsonToken.VALUE_STRING) && labels.tagKeys.contains(key)) {
                tags = tags.isEmpty() ? new HashMap<>() : tags;
                tags.put(key, parser.getString());
            }
        }
        String label = labels.ofRecord(keys, tags);
        if (group.values != null) {
            entries(parser, group.values);
        }
        groups.add(label, group);
    }

    private Field newField(RecordGroup group, String key) {
        Field field = new Field(key);
        group.add(field);
        made += field.ownSize();
        return field;
    }

    /** Counts the value of a key in the object of this number, and returns when its group was last tidied. */
    private long member(JsonParser parser, RecordGroup group, Field field, long number, long since) {
        if (field.seenIn == number) {
            throw Refusal.twice(field.key);
        }
        field.seenIn = number;
        value(parser, parser.nextToken(), field);
        if (!hasGrown(since)) {
            return since;
        }
        group.bound(limits);
        return made;
    }

    /** Counts the rest of an object that is a map. */
    private void entries(JsonParser parser, Tally values) {
        Set<String> keys = new HashSet<>();
        long held = 0;
        long since = made;
        for (String key; (key = parser.nextName()) != null; ) {
            // Memory is bounded, so only the first keys of a huge object are watched for a repeat.
            if (held <= limits.paths() ? !keys.add(key) : keys.contains(key)) {
                throw Refusal.twice(key);
            }
            held += 1 + Limits.surcharge(key);
            charactersOfMapKeys += key.length();
            value(parser, parser.nextToken(), values);
            if (hasGrown(since)) {
                since = made;
                values.bound(limits);
            }
        }
    }
}
