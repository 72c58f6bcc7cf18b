package dev.coax.infer;

import dev.coax.files.OpenInput;
import dev.coax.files.spi.Input;
import dev.coax.infer.count.Limits;
import dev.coax.json.spi.Syntax;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;

/** Reads a saved summary, and refuses one whose counts cannot be true. */
final class SummaryReader {
    private final JsonParser in;

    private SummaryReader(JsonParser in) {
        this.in = in;
    }

    static boolean recognises(Path file) {
        // A pipe can be read only once.
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return recognises(file.toString(), bytes);
        } catch (IOException _) {
            return false;
        }
    }

    static boolean recognises(String name, InputStream bytes) {
        try (JsonParser in = open(OpenInput.of(name, () -> bytes))) {
            return new SummaryReader(in).isMarked();
        } catch (JacksonException _) {
            return false;
        }
    }

    static Summary read(InputStream bytes, String name) {
        OpenInput content = OpenInput.of(name, () -> bytes);
        Input input = new Input(name, content);
        try (JsonParser in = open(content)) {
            SummaryReader reader = new SummaryReader(in);
            try {
                if (!reader.isMarked()) {
                    throw input.fault(0, 0, "This is not a saved summary");
                }
                if (in.nextIntValue(0) != SummaryWriter.VERSION) {
                    throw input.fault(0, 0, "The summary is in a format that only a later Coax reads");
                }
                return reader.summary();
            } catch (JacksonIOException e) {
                throw content.explain(e, 0);
            } catch (JacksonException | IllegalArgumentException e) {
                String why = e instanceof JacksonException syntax ? Syntax.sentence(syntax) : e.getMessage();
                TokenStreamLocation place = in.currentLocation();
                throw input.fault(place.getLineNr(), place.getColumnNr(), "The summary is damaged. " + why);
            }
        }
    }

    private static JsonParser open(InputStream bytes) {
        return SummaryWriter.FACTORY.createParser(ObjectReadContext.empty(), bytes);
    }

    private boolean isMarked() {
        return in.nextToken() == JsonToken.START_OBJECT && SummaryWriter.MARK.equals(in.nextName());
    }

    private Summary summary() {
        Members members = members();
        require(in.nextToken() == null, "Something follows it");
        Limits limits = new Limits(members.small("limit"), members.small("keptValues"));
        require(limits.paths() >= Inference.LEAST_LIMIT, "Its limit is too low");
        Summary summary = new Summary(
                members.take("type", CountingType.class),
                members.take("equivalence", String.class),
                limits,
                members.count("skipped"));
        members.end();
        return summary;
    }

    private Members members() {
        Members members = new Members();
        for (String name; (name = in.nextName()) != null; ) {
            JsonToken token = in.nextToken();
            Object value = switch (name) {
                case "type", "elements" -> type();
                case "fields" -> new Fields(fields());
                case "values" -> values();
                default ->
                    switch (token) {
                        case VALUE_STRING -> in.getString();
                        case VALUE_NUMBER_INT -> in.getLongValue();
                        case VALUE_TRUE -> true;
                        default -> throw new IllegalArgumentException("A member has the wrong kind of value");
                    };
            };
            require(members.all.put(name, value) == null, Syntax.TWICE);
        }
        return members;
    }

    private CountingType type() {
        require(in.hasToken(JsonToken.START_ARRAY), "A type is no array");
        List<Addend> addends = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        while (in.nextToken() == JsonToken.START_OBJECT) {
            Members members = members();
            String kind = members.take("kind", String.class);
            String label = members.has("label") ? members.take("label", String.class) : "";
            require(seen.add(List.of(kind, label)), "An addend is there twice");
            addends.add(addend(kind, label, members));
            members.end();
        }
        require(in.hasToken(JsonToken.END_ARRAY), "An addend is no object");
        return new CountingType(addends);
    }

    private static Addend addend(String kind, String label, Members of) {
        long count = of.count("count");
        Addend addend = switch (kind) {
            case "null" -> new Addend.Null(count);
            case "boolean" -> new Addend.Bool(count, of.count("trues"));
            case "number" ->
                new Addend.Num(
                        of.count("ints"),
                        of.count("longs"),
                        of.count("larger"),
                        of.count("decimals"),
                        of.number("min"),
                        of.number("max"),
                        of.values());
            case "string" ->
                new Addend.Str(
                        count,
                        of.count("empty"),
                        of.formats(),
                        of.count("offsets"),
                        of.count("irregular"),
                        of.values());
            case "array" ->
                new Addend.Array(
                        count,
                        label,
                        of.count("minLength"),
                        of.count("maxLength"),
                        of.take("elements", CountingType.class),
                        of.flag("coarsened"));
            case "record" ->
                new Addend.Rec(count, label, of.take("fields", Fields.class).types(), of.flag("coarsened"));
            case "map" -> new Addend.Dictionary(count, of.take("elements", CountingType.class), of.flag("coarsened"));
            default -> throw new IllegalArgumentException("An addend is of no known kind");
        };
        require(count > 0 && addend.count() == count && addsUp(addend), "The counts do not add up");
        return addend;
    }

    private static boolean addsUp(Addend addend) {
        long count = addend.count();
        return switch (addend) {
            case Addend.Bool booleans -> booleans.trues() <= count;
            case Addend.Num numbers -> numbers.min().compareTo(numbers.max()) <= 0;
            case Addend.Str texts -> texts.formats().values().stream().reduce(texts.empty(), Long::sum) <= count;
            case Addend.Array arrays ->
                arrays.minLength() <= arrays.maxLength()
                        && arrays.maxLength() <= arrays.elements().count();
            case Addend.Rec records ->
                records.fields().values().stream().allMatch(field -> field.count() > 0 && field.count() <= count);
            default -> true;
        };
    }

    private SortedMap<String, CountingType> fields() {
        require(in.hasToken(JsonToken.START_OBJECT), "The fields are no object");
        SortedMap<String, CountingType> fields = new TreeMap<>();
        while (in.nextValue() != JsonToken.END_OBJECT) {
            require(fields.put(in.currentName(), type()) == null, Syntax.TWICE);
        }
        return fields;
    }

    private Values values() {
        require(in.hasToken(JsonToken.START_ARRAY), "The values are no array");
        SortedMap<String, Long> counts = new TreeMap<>();
        for (String value; (value = in.nextStringValue()) != null; ) {
            long count = in.nextLongValue(0);
            require(count > 0 && counts.put(value, count) == null, "A value has no count, or two");
        }
        require(in.hasToken(JsonToken.END_ARRAY), "A value is no string");
        return new Values(counts, false);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private record Fields(SortedMap<String, CountingType> types) {}

    /** The members of one object, each of which is taken once. */
    private static final class Members {
        final Map<String, Object> all = new HashMap<>();

        boolean has(String name) {
            return all.containsKey(name);
        }

        <T> T take(String name, Class<T> type) {
            Object value = all.remove(name);
            require(type.isInstance(value), "The member " + name + " is missing, or of the wrong kind");
            return type.cast(Objects.requireNonNull(value));
        }

        long count(String name) {
            long count = has(name) ? take(name, Long.class) : 0;
            require(count >= 0, "A count is negative");
            return count;
        }

        int small(String name) {
            return Math.clamp(count(name), 0, Integer.MAX_VALUE);
        }

        boolean flag(String name) {
            return has(name) && take(name, Boolean.class);
        }

        BigDecimal number(String name) {
            return new BigDecimal(take(name, String.class));
        }

        Values values() {
            return has("values") ? new Values(take("values", Values.class).counts(), flag("complete")) : Values.UNKNOWN;
        }

        Map<TextFormat, Long> formats() {
            Map<TextFormat, Long> formats = new EnumMap<>(TextFormat.class);
            for (TextFormat format : TextFormat.values()) {
                formats.put(format, count(SummaryWriter.nameOf(format)));
            }
            formats.values().removeIf(count -> count == 0);
            return formats;
        }

        void end() {
            require(all.isEmpty(), "It has a member that no summary has");
        }
    }
}
