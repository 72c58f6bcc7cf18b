package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives one type to an object that a document spells out again and again under the same key. */
final class Repeats {
    private record Content(String key, List<Property> properties, Shape others) {}

    private Repeats() {}

    /**
     * The records, without those that repeat an earlier one.
     *
     * @param keys the key that each inline record stands under, by its name; no other record is dropped
     */
    static List<Message.Json> shared(List<Message.Json> records, Map<String, String> keys) {
        // Each round makes the holders of what it merges equal, for the next.
        while (true) {
            var first = new HashMap<Content, String>();
            var renamed = new HashMap<String, String>();
            var kept = new ArrayList<Message.Json>();
            for (var it : records) {
                var key = keys.get(it.name());
                var same = key == null
                        ? null
                        : first.putIfAbsent(new Content(key, it.properties(), it.others()), it.name());
                if (same == null) {
                    kept.add(it);
                } else {
                    renamed.put(it.name(), same);
                }
            }
            if (renamed.isEmpty()) {
                return records;
            }
            records = kept.stream().map(it -> redirected(it, renamed)).toList();
        }
    }

    private static Message.Json redirected(Message.Json holder, Map<String, String> renamed) {
        var properties = holder.properties().stream()
                .map(it -> Property.of(it.name(), it.wireName(), redirected(it.shape(), renamed))
                        .nullable(it.mayBeNull())
                        .optional(it.mayBeAbsent())
                        .documented(it.doc()))
                .toList();
        return new Message.Json(holder.name(), holder.doc(), properties, redirected(holder.others(), renamed));
    }

    private static Shape redirected(Shape shape, Map<String, String> renamed) {
        return switch (shape) {
            case Shape.Ref(var name) -> new Shape.Ref(renamed.getOrDefault(name, name));
            case Shape.ListOf(var element, var nulls) -> new Shape.ListOf(redirected(element, renamed), nulls);
            case Shape.MapOf(var value, var nulls) -> new Shape.MapOf(redirected(value, renamed), nulls);
            case Shape.Scalar _ -> shape;
        };
    }
}
