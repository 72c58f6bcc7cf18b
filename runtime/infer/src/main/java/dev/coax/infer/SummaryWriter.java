package dev.coax.infer;

import dev.coax.json.spi.Syntax;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** Saves a summary. Users keep these files, so a change here is a new version, which the reader must tell apart. */
final class SummaryWriter {
    static final String MARK = "coaxSummary";
    static final int VERSION = 1;

    /** Each level of the data takes three here. */
    static final JsonFactory FACTORY = Syntax.factory(3 * Syntax.MAX_DEPTH + 10, Integer.MAX_VALUE)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private final JsonGenerator out;

    private SummaryWriter(JsonGenerator out) {
        this.out = out;
    }

    static void write(Summary summary, OutputStream bytes) {
        try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), bytes)) {
            out.writeStartObject()
                    .writeNumberProperty(MARK, VERSION)
                    .writeStringProperty("equivalence", summary.equivalence())
                    .writeNumberProperty("limit", summary.limits().paths())
                    .writeNumberProperty("keptValues", summary.limits().values())
                    .writeNumberProperty("skipped", summary.skipped());
            new SummaryWriter(out).type("type", summary.type());
            out.writeEndObject().writeRaw('\n');
        } catch (JacksonIOException e) {
            throw new UncheckedIOException(e.getCause());
        }
    }

    private void type(String name, CountingType type) {
        out.writeArrayPropertyStart(name);
        for (Addend addend : type.addends()) {
            out.writeStartObject();
            addend(addend);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void addend(Addend addend) {
        switch (addend) {
            case Addend.Null _ -> start("null", addend);
            case Addend.Bool booleans -> {
                start("boolean", addend);
                count("trues", booleans.trues());
            }
            case Addend.Num numbers -> {
                start("number", addend);
                count("ints", numbers.ints());
                count("longs", numbers.longs());
                count("larger", numbers.larger());
                count("decimals", numbers.decimals());
                // As text, so that a tool that reformats the file does not round them.
                out.writeStringProperty("min", numbers.min().toString());
                out.writeStringProperty("max", numbers.max().toString());
                values(numbers.values());
            }
            case Addend.Str texts -> {
                start("string", addend);
                count("empty", texts.empty());
                texts.formats().forEach((format, count) -> count(nameOf(format), count));
                count("offsets", texts.offsets());
                count("irregular", texts.irregular());
                values(texts.values());
            }
            case Addend.Array arrays -> {
                start("array", addend);
                group(arrays.label(), arrays.coarsened());
                count("minLength", arrays.minLength());
                count("maxLength", arrays.maxLength());
                type("elements", arrays.elements());
            }
            case Addend.Rec records -> {
                start("record", addend);
                group(records.label(), records.coarsened());
                out.writeObjectPropertyStart("fields");
                for (Map.Entry<String, CountingType> field : records.fields().entrySet()) {
                    type(field.getKey(), field.getValue());
                }
                out.writeEndObject();
            }
            case Addend.Dictionary maps -> {
                start("map", addend);
                group("", maps.coarsened());
                type("elements", maps.values());
            }
        }
    }

    static String nameOf(TextFormat format) {
        return format.name().toLowerCase(Locale.ROOT);
    }

    private void start(String kind, Addend addend) {
        out.writeStringProperty("kind", kind).writeNumberProperty("count", addend.count());
    }

    private void count(String name, long count) {
        if (count != 0) {
            out.writeNumberProperty(name, count);
        }
    }

    private void group(String label, boolean coarsened) {
        if (!label.isEmpty()) {
            out.writeStringProperty("label", label);
        }
        flag("coarsened", coarsened);
    }

    private void flag(String name, boolean isSet) {
        if (isSet) {
            out.writeBooleanProperty(name, true);
        }
    }

    // As pairs, since a key could not hold half a surrogate pair.
    private void values(Values values) {
        if (!values.counts().isEmpty()) {
            out.writeArrayPropertyStart("values");
            values.counts().forEach((value, count) -> out.writeString(value).writeNumber(count));
            out.writeEndArray();
            flag("complete", values.complete());
        }
    }
}
