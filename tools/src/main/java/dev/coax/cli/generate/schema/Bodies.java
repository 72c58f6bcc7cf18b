package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.cli.generate.schema.Shapes.Hint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives a record its properties. */
record Bodies(Shapes shapes) {
    /** A record with the keys of all the alternatives, whose properties have no Java names yet. */
    Message.Json of(String name, String doc, List<AllOf> union) {
        var byKey = schemasOfKeys(union);
        var others = new LinkedHashSet<AllOf>();
        union.forEach(alternative -> others.addAll(alternative.others()));
        // No property can have the empty key, so its value is among the others.
        others.addAll(byKey.getOrDefault("", Set.of()));
        byKey.remove("");

        var required = AllOf.requiredByAll(union);
        var properties = new ArrayList<Property>();
        byKey.forEach((key, schemas) ->
                properties.add(property(new Hint(name, key), List.copyOf(schemas), required.contains(key))));
        var rest = shapes.of(List.copyOf(others), new Hint("", name + " value"));
        if (rest.mayBeNull() || rest.shape() == Scalar.ANY) {
            return new Message.Json(name, doc, properties);
        }
        // A null that the schema does not foresee is kept among the other keys, but only if those are nodes.
        properties.replaceAll(it -> it.nullable(it.mayBeNull() || it.mayBeAbsent()));
        return new Message.Json(name, doc, properties, rest.shape());
    }

    /** An alternative that does not describe a key allows it whatever it allows any other. */
    private static Map<String, Set<AllOf>> schemasOfKeys(List<AllOf> union) {
        var byKey = new LinkedHashMap<String, Set<AllOf>>();
        var describedByOthers = new LinkedHashMap<List<AllOf>, Set<String>>();
        for (var alternative : union) {
            var described = new LinkedHashSet<String>();
            for (var key : alternative.keys()) {
                var schemas = byKey.computeIfAbsent(key, _ -> new LinkedHashSet<>());
                var schema = alternative.property(key);
                if (!schema.equals(AllOf.ANYTHING)) {
                    schemas.add(schema);
                    described.add(key);
                }
            }
            describedByOthers
                    .computeIfAbsent(alternative.others(), _ -> described)
                    .retainAll(described);
        }
        describedByOthers.forEach((others, described) -> byKey.forEach((key, schemas) -> {
            if (!described.contains(key)) {
                schemas.addAll(others);
            }
        }));
        return byKey;
    }

    private Property property(Hint hint, List<AllOf> union, boolean isRequired) {
        var typed = shapes.of(union, hint);
        var goesOneWay = union.stream().anyMatch(it -> it.says("readOnly") || it.says("writeOnly"));
        var isSure = isRequired ? typed.shape() instanceof Scalar : Ids.isIdKey(hint.words());
        return Property.of("", hint.words(), typed.shape())
                .nullable(typed.mayBeNull() || (!isSure && shapes.mayHideNull(union)))
                .optional(!isRequired || goesOneWay)
                .documented(union.isEmpty() ? "" : Docs.ofProperty(union, shapes.alternatives(union)));
    }

    /** Names the properties, and sees that a variant has its tags, which a discriminator need not declare. */
    static Message.Json completed(Message.Json body, Set<String> tags) {
        var byKey = new LinkedHashMap<String, Property>();
        body.properties().forEach(property -> byKey.put(property.wireName(), property));
        for (var key : tags) {
            var tag = Property.of("", key, Scalar.STRING).optional(true);
            byKey.merge(
                    key,
                    tag,
                    (it, _) -> tag.nullable(it.mayBeNull())
                            .optional(it.mayBeAbsent())
                            .documented(it.doc()));
        }
        var javaNames = Names.properties(List.copyOf(byKey.keySet())).iterator();
        var properties = byKey.values().stream()
                .map(it -> Property.of(javaNames.next(), it.wireName(), it.shape())
                        .nullable(it.mayBeNull())
                        .optional(it.mayBeAbsent())
                        .documented(it.doc()))
                .toList();
        return new Message.Json(body.name(), body.doc(), properties, body.others());
    }
}
