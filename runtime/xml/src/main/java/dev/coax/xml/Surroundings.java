package dev.coax.xml;

import dev.coax.xml.stax.Copier;
import dev.coax.xml.stax.Cursor;
import dev.coax.xml.stax.Tags;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The open elements around the messages, as a document spells them. With these, a piece of it can be read alone. */
final class Surroundings {
    private final List<byte[]> startTags = new ArrayList<>();
    private String innermost = "";

    /** Takes note of the element that has just started, in place of those that have ended. */
    void enter(Cursor cursor) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Tags tags = new Tags(bytes);
        new Copier(cursor, tags).start(Map.of());
        tags.raw("");
        tags.finish();
        startTags.subList(cursor.depth() - 1, startTags.size()).clear();
        startTags.add(bytes.toByteArray());
        innermost = cursor.spelling();
    }

    /** The start tags, on a line of their own. */
    byte[] startTags() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        startTags.forEach(line::writeBytes);
        line.write('\n');
        return line.toByteArray();
    }

    byte[] innermostEndTag() {
        return ("</" + innermost + '>').getBytes(StandardCharsets.UTF_8);
    }
}
