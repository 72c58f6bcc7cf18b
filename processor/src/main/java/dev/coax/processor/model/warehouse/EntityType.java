package dev.coax.processor.model.warehouse;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A type of entity, or the pairs of a collection of links. Planning fills in the fields that are not final. */
public final class EntityType {
    public static final String POSITION = "position";
    public static final String OWNER = "owner";
    public static final String ELEMENT = "element";

    /** The ontology's type, or a name that no class has. */
    public final Name type;
    /** What messages and provenance call it. */
    public final String name;

    public final boolean isPairs;
    public final Attribute id =
            new Attribute(Attribute.Role.ID, "id()", List.of(), Expression.WHOLE.with(Nullness.NON_NULL), null);
    /** All that the ontology has, with the gaps. */
    public final List<Attribute> attributes = new ArrayList<>();

    public final List<Key> keys = new ArrayList<>();
    /** The keys that a proof relies on. */
    public final Set<Key> unique = new LinkedHashSet<>();
    /** What queries read it from. */
    public final Source source;

    public int index;
    /** Whether these are the pairs of a set. */
    public boolean isSet;
    /** Its table, unless no columns can hold it. */
    public @Nullable Layout layout;

    public String whyNoTable = "";

    /** A natural key. */
    public record Key(List<Part> parts) {
        public boolean isGiven() {
            return parts.stream().noneMatch(part -> part.attribute().isGap());
        }

        @Override
        public String toString() {
            return parts.stream().map(Part::name).collect(Collectors.joining(" + "));
        }
    }

    /**
     * A part of a key.
     *
     * @param normalised a function of a message that is its value
     */
    public record Part(
            Attribute attribute, String via, @Nullable Expression normalised) {
        public String name() {
            return via.isEmpty() ? attribute.path : cell();
        }

        /** What the engine calls the value that it compares. */
        public String cell() {
            return normalised == null ? attribute.path : via + "(" + attribute + ")";
        }
    }

    public EntityType(Name type, String name, boolean isPairs) {
        this.type = type;
        this.name = name;
        this.isPairs = isPairs;
        Type.Declared stored = Type.declared(RuntimeNames.warehouse("engine", "Stored"));
        Member method = new Member(
                type,
                Member.Kind.METHOD,
                name,
                stored,
                List.of(),
                List.of(),
                Access.PACKAGE,
                Set.of(),
                Member.Checked.NONE,
                false,
                Marks.NONE,
                Site.of(type));
        Source.Abilities none = new Source.Abilities(List.of(), List.of(), Map.of(), Set.of(), Set.of(), 0, null);
        source = new Source(method, Source.Kind.STORED, stored, List.of(type), none, null, List.of(), "", true, null);
    }

    public Optional<Attribute> attribute(String path) {
        return attributes.stream().filter(each -> each.path.equals(path)).findFirst();
    }

    /** The attributes of a role that some source gives. */
    public List<Attribute> given(Attribute.Role role) {
        return attributes.stream()
                .filter(each -> each.role == role && !each.isGap())
                .toList();
    }

    /** The name for the pairs of one of its collections. */
    public Name pairsOf(Attribute collection) {
        return new Name(type.packageName(), type.nested() + "#" + collection.path.replace('.', '#'));
    }

    @Override
    public String toString() {
        return name;
    }
}
