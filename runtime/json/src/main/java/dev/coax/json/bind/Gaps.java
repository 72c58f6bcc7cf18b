package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonFilter;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.NullNode;

/**
 * Keeps null apart from absence, in a type that keeps its other keys as nodes. A null property is written in one way,
 * so where it was read from the other, that is noted among the other keys for {@link GapWriting}.
 */
final class Gaps {
    private final AnnotatedMember otherKeys;
    private final List<Gap> gaps = new ArrayList<>();

    private record Gap(int index, String key, AnnotatedMember getter, boolean isLeftOut) {}

    private Gaps(AnnotatedMember otherKeys) {
        this.otherKeys = otherKeys;
    }

    /** Null for a type that has nowhere to note them. */
    static @Nullable Gaps of(BeanDescription type, Members members, DeserializationConfig config) {
        AnnotatedMember otherKeys = otherKeys(type);
        if (otherKeys == null) {
            return null;
        }
        otherKeys.fixAccess(false);
        Gaps found = new Gaps(otherKeys);
        for (BeanPropertyDefinition property : type.findProperties()) {
            Integer index = members.byName.get(property.getName());
            AnnotatedMember getter = property.getAccessor();
            if (index != null
                    && getter != null
                    && !getter.equals(otherKeys)
                    && !getter.getRawType().isPrimitive()) {
                getter.fixAccess(false);
                JsonInclude.Include inclusion = Initialized.inclusion(getter, type, config);
                boolean isLeftOut =
                        inclusion != JsonInclude.Include.ALWAYS && inclusion != JsonInclude.Include.USE_DEFAULTS;
                found.gaps.add(new Gap(index, property.getName(), getter, isLeftOut));
            }
        }
        return found;
    }

    /** What gives the type's other keys, if that is a {@code Map<String, JsonNode>}. */
    static @Nullable AnnotatedMember otherKeys(BeanDescription type) {
        // Under a filter, Jackson writes them by a route of its own.
        AnnotatedMember getter = type.getClassAnnotations().has(JsonFilter.class) ? null : type.findAnyGetter();
        JavaType map = getter == null ? null : getter.getType();
        return map != null
                        && map.isMapLikeType()
                        && map.getKeyType().hasRawClass(String.class)
                        && map.getContentType().hasRawClass(JsonNode.class)
                ? getter
                : null;
    }

    /** Notes the gaps of an object that has just been read, given the members whose keys it had. */
    void note(Object bean, BitSet seen) {
        for (Gap gap : gaps) {
            // A map of another class may be one that the constructor has made unmodifiable.
            if (seen.get(gap.index()) == gap.isLeftOut()
                    && gap.getter().getValue(bean) == null
                    && otherKeys.getValue(bean) instanceof HashMap<?, ?> others) {
                @SuppressWarnings("unchecked") // It is declared so.
                Map<String, JsonNode> nodes = (Map<String, JsonNode>) others;
                nodes.put(gap.key(), gap.isLeftOut() ? NullNode.getInstance() : MissingNode.getInstance());
            }
        }
    }
}
