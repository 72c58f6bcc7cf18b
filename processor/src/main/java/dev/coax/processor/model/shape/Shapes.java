package dev.coax.processor.model.shape;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The properties of types, as code in one package sees them. */
public final class Shapes {
    private final Types types;
    private final String packageName;
    private final Creations creations;
    private final Map<Type.Declared, Accessors> accessors = new HashMap<>();
    private final Map<Type.Declared, Creation> created = new HashMap<>();
    private final Map<Name, Optional<ProtoMessage>> messages = new HashMap<>();
    private final Set<Name> harmless = new HashSet<>();

    public Shapes(Types types, String packageName) {
        this.types = types;
        this.packageName = packageName;
        this.creations = new Creations(types, packageName);
    }

    /** The properties that can be read. Scalars, enums and containers have none. */
    public List<Property> readable(Type type) {
        if (!(type instanceof Type.Declared declared) || !(types.isStructured(type) || Types.isXmlElement(type))) {
            return List.of();
        }
        ProtoMessage message = message(declared);
        return message == null ? accessors(declared).readable() : message.readable();
    }

    /** The readable property of this name. */
    public Optional<Property> getter(Type type, String name) {
        for (Property property : readable(type)) {
            if (property.name().equals(name)) {
                return Optional.of(property);
            }
        }
        return Optional.empty();
    }

    /** What one step of an explicit path means: a property, or else any method that takes nothing. */
    public Optional<Property> step(Type type, String name) {
        Optional<Property> property = getter(type, name);
        if (property.isPresent() || !(type instanceof Type.Declared declared)) {
            return property;
        }
        return types.members(declared).stream()
                .filter(m -> m.name().equals(name) && Accessors.canRead(m) && m.isAccessibleFrom(packageName))
                .map(m -> new Property(name, m.type(), m, m.marks(), m.site()))
                .findFirst();
    }

    public Creation creation(Type type) {
        if (!(type instanceof Type.Declared declared) || !types.isStructured(type)) {
            return new Creation.Impossible(type + " has no properties to set", "convert it with a function");
        }
        return created.computeIfAbsent(declared.with(Nullness.UNSPECIFIED), this::create);
    }

    private Creation create(Type.Declared type) {
        ProtoMessage message = message(type);
        if (message != null) {
            return message.creation();
        }
        Type.Declared made = types.instantiable(type).orElse(null);
        return made == null
                ? new Creation.Impossible(
                        "no type argument can stand for the wildcard in " + type, "name its type arguments")
                : creations.of(made, accessors(made));
    }

    /** Making a type by the given constructor or factory, and then by its setters. */
    public Creation.Constructed creation(Type.Declared type, Member factory) {
        Accessors own = accessors(type);
        return Creations.by(type.with(Nullness.UNSPECIFIED), factory, own.settable(), own);
    }

    /** What can be changed in an object that exists. */
    public Creation.Existing existing(Type.Declared type) {
        // Nothing can be given to a wildcard, and a protobuf builder's setters neither clear nor replace.
        boolean closed =
                message(type) != null || type.cooked().arguments().stream().anyMatch(Type.Wildcard.class::isInstance);
        return new Creation.Existing(closed ? List.of() : accessors(type).settable());
    }

    /** The properties that a type keeps in fields. A user's collection class may have some, beside its elements. */
    public List<Property> stored(Type type) {
        if (!(type instanceof Type.Declared declared) || types.isBuiltIn(type)) {
            return List.of();
        }
        if (types.isContainer(type)) {
            return accessors(declared).extras();
        }
        return message(declared) == null ? accessors(declared).stored() : readable(type);
    }

    /** Whether a value of the type may hold a sensitive property, at any depth. */
    public boolean holdsSensitive(Type type) {
        if (type instanceof Type.Declared declared
                && declared.arguments().isEmpty()
                && (declared.name().isJdk() || harmless.contains(declared.name()))) {
            return false;
        }
        Set<Name> seen = new HashSet<>();
        Deque<Type> next = new ArrayDeque<>(List.of(type));
        while (!next.isEmpty()) {
            Type current = next.remove();
            next.addAll(current.parts());
            if (current instanceof Type.Declared declared
                    && !declared.name().isJdk()
                    && !harmless.contains(declared.name())
                    && seen.add(declared.name())) {
                try {
                    for (Property property :
                            readable(types.info(declared.name()).any())) {
                        if (property.isSensitive()) {
                            return true;
                        }
                        next.add(property.type());
                    }
                    types.permitted(declared.name()).forEach(leaf -> next.add(Type.declared(leaf)));
                } catch (Catalog.Unresolved e) {
                    // No route reads a class that does not exist.
                }
            }
        }
        harmless.addAll(seen);
        return false;
    }

    private @Nullable ProtoMessage message(Type.Declared type) {
        return messages.computeIfAbsent(type.name(), name -> ProtoMessage.of(types, name))
                .orElse(null);
    }

    private Accessors accessors(Type.Declared type) {
        return accessors.computeIfAbsent(
                type.cooked().with(Nullness.UNSPECIFIED), t -> new Accessors(types, t, packageName));
    }
}
