package dev.coax.processor.search.warehouse;

import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.warehouse.EntityType;
import java.util.ArrayList;
import java.util.List;

/** The integrated schema and its gap analysis, as lines of text. */
final class SchemaText {
    private SchemaText() {}

    static List<String> of(List<EntityType> entities, boolean hasTarget, List<String> unchecked) {
        List<String> lines = new ArrayList<>();
        List<String> gaps = new ArrayList<>();
        List<String> unused = new ArrayList<>();
        for (EntityType entity : entities.stream().filter(each -> !each.isPairs).toList()) {
            List<String> keys = entity.keys.stream()
                    .filter(EntityType.Key::isGiven)
                    .map(Object::toString)
                    .toList();
            lines.add(entity
                    + (keys.isEmpty() ? ", with no natural key" : ", linked by " + String.join(", or by ", keys)));
            int width = entity.attributes.stream()
                    .mapToInt(each -> label(each).length())
                    .max()
                    .orElse(0);
            for (Attribute attribute : entity.attributes) {
                String label = label(attribute);
                lines.add("  " + label + " ".repeat(width - label.length() + 2)
                        + (attribute.isGap() ? "(no source)" : String.join(", ", attribute.sources)));
                if (attribute.isGap() || (hasTarget && !attribute.isInTarget)) {
                    (attribute.isGap() ? gaps : unused).add(entity + "." + attribute);
                }
            }
            entity.keys.stream()
                    .filter(key -> !key.isGiven())
                    .forEach(key -> gaps.add("the key " + key + " of " + entity));
            if (!entity.whyNoTable.isEmpty()) {
                lines.add("  " + entity.whyNoTable);
            }
        }
        lines.add("Gaps: " + (gaps.isEmpty() ? "none" : String.join(", ", gaps)));
        if (!unchecked.isEmpty()) {
            lines.add("Not checked, because of a gap: " + String.join("; ", unchecked));
        }
        if (!unused.isEmpty()) {
            lines.add("Not used by the target: " + String.join(", ", unused));
        }
        return lines;
    }

    private static String label(Attribute attribute) {
        return attribute.target == null
                ? attribute.path
                : attribute.path
                        + (attribute.role == Attribute.Role.MANY ? " -> many " : " -> ")
                        + attribute.linked().simple();
    }
}
