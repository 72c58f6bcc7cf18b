package dev.coax.json.bind;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.SettableBeanProperty;

/** Tells whether a type is made only of scalars, enums, lists and {@link Plain} objects, at every depth. */
final class Shapes {
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final DeserializationContext context;

    private Shapes(DeserializationContext context) {
        this.context = context;
    }

    static boolean isPlain(ValueDeserializer<?> root, DeserializationContext context) {
        return firstOther(root, context) == null;
    }

    /** The path of the first part that is anything else. */
    static @Nullable String firstOther(ValueDeserializer<?> root, DeserializationContext context) {
        return new Shapes(context).find(root, "");
    }

    private @Nullable String find(ValueDeserializer<?> part, String path) {
        if (part instanceof ScalarBinder || part instanceof EnumBinder || !visited.add(part)) {
            return null;
        }
        if (part instanceof ContainerBinder list && list.elements != null) {
            return find(list.elements, path);
        }
        Plain plain = part instanceof ObjectBinder object ? object.plain(context) : null;
        if (plain == null) {
            return path;
        }
        for (Members.Member member : plain.members.all) {
            SettableBeanProperty property = member.property();
            String inner = path + '.' + property.getName();
            String other = property.hasValueTypeDeserializer() ? inner : find(property.getValueDeserializer(), inner);
            if (other != null) {
                return other;
            }
        }
        return null;
    }
}
