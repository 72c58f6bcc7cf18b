package dev.coax.processor.search;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Maps with text for keys, which stand in for objects: each key is a property. */
public final class Dictionaries {
    /** Any map. */
    public static final Type ANY = Type.declared(Map.class, Type.Wildcard.ANY, Type.Wildcard.ANY);

    private static final Name MADE = Name.of(LinkedHashMap.class);

    private Dictionaries() {}

    /** Whether properties can be read from the type by their names. */
    public static boolean isRead(Types types, Type type) {
        return types.isContainer(type)
                && types.container(type)
                        .map(Container::key)
                        .map(Type::upper)
                        .filter(key -> key.is(String.class) || key.is(Object.class))
                        .isPresent();
    }

    /** Whether a new map of properties is one of this type. */
    public static boolean isWritten(Types types, Type type) {
        return type instanceof Type.Declared declared
                && declared.arguments().size() == 2
                && types.lineage(MADE).contains(declared.name())
                && isRead(types, type.map(Type::bound));
    }

    /** One key of a map that is read. Any key may be missing, whatever the type of the values says. */
    public static Property read(Types types, Type map, String key, Site site) {
        return entry(
                map, key, types.container(map).orElseThrow().element().upper().unmarked(), site);
    }

    /** The making of a map with these keys. */
    public static Creation creation(Types types, Type map, Collection<String> keys, Site site) {
        Type.Declared made =
                Type.declared(MADE, map.parts().stream().map(Type::bound).toArray(Type[]::new));
        Member constructor = types.declaredMembers(MADE).stream()
                .filter(m ->
                        m.kind() == Member.Kind.CONSTRUCTOR && m.parameters().isEmpty())
                .findFirst()
                .orElseThrow();
        return new Creation.Constructed(
                made,
                constructor,
                keys.stream()
                        .map(key -> entry(map, key, made.arguments().get(1), site))
                        .toList());
    }

    private static Property entry(Type map, String key, Type value, Site site) {
        Member member = new Member(
                ((Type.Declared) map).name(),
                Member.Kind.ENTRY,
                key,
                value,
                List.of(),
                List.of(),
                Access.PUBLIC,
                Set.of(),
                Member.Checked.NONE,
                false,
                Marks.NONE,
                site);
        return new Property(key, value, member, Marks.NONE, site);
    }
}
