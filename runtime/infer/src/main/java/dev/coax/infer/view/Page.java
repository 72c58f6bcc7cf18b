package dev.coax.infer.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.infer.Addend;
import dev.coax.infer.Kind;
import dev.coax.infer.text.Hidden;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import tools.jackson.core.JsonGenerator;

/** Writes rows as one HTML page. All of the data's text is in a JSON block, which the script shows only as text. */
final class Page {
    private Page() {}

    static void write(String title, String heading, List<String> notes, List<Outline.Row> rows, Writer out)
            throws IOException {
        out.write(resource("page.html"));
        out.write("<style>\n" + resource("page.css") + "</style>\n");
        out.write("<script type=\"application/json\" id=\"data\">");
        JsonText.compact(out, json -> {
            json.writeStartObject();
            json.writeStringProperty("title", Hidden.escape(title));
            json.writeStringProperty("heading", heading);
            json.writeName("notes").writeArray(notes.toArray(String[]::new), 0, notes.size());
            json.writeArrayPropertyStart("rows");
            rows.forEach(row -> write(row, json));
            json.writeEndArray().writeEndObject();
        });
        out.write("</script>\n<script>\n" + resource("page.js") + "</script>\n");
    }

    private static void write(Outline.Row row, JsonGenerator json) {
        long[] counts = new long[Kind.values().length];
        boolean map = false;
        boolean coarsened = false;
        for (Addend addend : row.type().addends()) {
            counts[column(Kind.of(addend))] += addend.count();
            map |= addend instanceof Addend.Dictionary;
            coarsened |= Descriptions.isCoarsened(addend);
        }
        json.writeStartArray()
                .writeNumber(row.depth())
                .writeString(row.name())
                .writeString(Hidden.escape(row.step()))
                .writeString(Words.percent(row.type().count(), row.whole()))
                .writeString(row.description())
                .writeNumber(row.whole())
                .writeNumber(row.absent())
                .writeArray(counts, 0, counts.length)
                .writeNumber(map ? 1 : 0)
                .writeNumber(coarsened ? 1 : 0)
                .writeEndArray();
    }

    /** The kind's place in the script's list of kinds. */
    private static int column(Kind kind) {
        return switch (kind) {
            case BOOLEAN -> 0;
            case NUMBER -> 1;
            case STRING -> 2;
            case ARRAY -> 3;
            case OBJECT -> 4;
            case NULL -> 5;
        };
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
