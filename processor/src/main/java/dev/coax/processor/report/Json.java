package dev.coax.processor.report;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Writes records of text, flags and lists as JSON for diffing: one fact to a line, and nothing that is empty. */
final class Json {
    private final StringBuilder out = new StringBuilder();
    private final Map<Class<?>, RecordComponent[]> components = new HashMap<>();

    /** A record that stays on one line, so that a changed line says what it belongs to. */
    interface Line {}

    private record Item(String key, Object value) {}

    private Json() {}

    static String of(Record value) {
        Json json = new Json();
        json.write(value, 0, false);
        return json.out.append('\n').toString();
    }

    private void write(Object value, int depth, boolean inline) {
        switch (value) {
            case String text -> quote(text);
            case List<?> list ->
                group('[', list.stream().map(element -> new Item("", element)).toList(), ']', depth, inline);
            case Record record -> group('{', members(record), '}', depth, inline || value instanceof Line);
            default -> out.append(value);
        }
    }

    private List<Item> members(Record record) {
        List<Item> members = new ArrayList<>();
        for (RecordComponent component : components.computeIfAbsent(record.getClass(), Class::getRecordComponents)) {
            try {
                Object value = component.getAccessor().invoke(record);
                if (!value.equals("") && !value.equals(List.of())) {
                    members.add(new Item(component.getName(), value));
                }
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(e.getMessage(), e);
            }
        }
        return members;
    }

    private void group(char open, List<Item> items, char close, int depth, boolean inline) {
        out.append(open);
        String separator = "";
        for (Item item : items) {
            out.append(separator);
            separator = inline ? ", " : ",";
            if (!inline) {
                newLine(depth + 1);
            }
            if (!item.key().isEmpty()) {
                quote(item.key());
                out.append(": ");
            }
            write(item.value(), depth + 1, inline);
        }
        if (!inline) {
            newLine(depth);
        }
        out.append(close);
    }

    private void newLine(int depth) {
        out.append('\n').append("  ".repeat(depth));
    }

    private void quote(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (Character.isISOControl(c) || Character.isSurrogate(c)) {
                // Half a surrogate pair is legal in Java text, but has no spelling in UTF-8.
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
