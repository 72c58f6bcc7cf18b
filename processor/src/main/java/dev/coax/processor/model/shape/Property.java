package dev.coax.processor.model.shape;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value that can be read from an object, or given to one.
 *
 * @param member the getter or field that reads it, or the constructor, setter, field or builder method that takes it
 * @param marks the annotations of every member that stands for the property
 * @param presence the method, such as {@code hasName()}, that tells whether there is a value to read
 */
public record Property(
        String name,
        Type type,
        Member member,
        Marks marks,
        Site site,
        @Nullable Member presence,
        Giving giving,
        @Nullable ProtoField proto) {
    /** How the member takes a value. */
    public enum Giving {
        PLAIN,
        /** It refuses null, and not calling it leaves the value absent. */
        IF_PRESENT,
        /** It is a getter, whose collection is cleared and filled. */
        REFILL,
        /** It gives a builder for a collection, which takes the elements. */
        TO_PART_BUILDER
    }

    public Property(String name, Type type, Member member, Marks marks, Site site, @Nullable Member presence) {
        this(name, type, member, marks, site, presence, Giving.PLAIN, null);
    }

    public Property(String name, Type type, Member member, Marks marks, Site site) {
        this(name, type, member, marks, site, null);
    }

    /** This property, taking another type or in another way. */
    Property given(Type taken, Giving how) {
        return new Property(name, taken, member, marks, site, presence, how, proto);
    }

    /** Whether it is given to the constructor or factory, rather than set afterwards. */
    public boolean isArgument() {
        return member.kind() == Member.Kind.CONSTRUCTOR || member.kind() == Member.Kind.FACTORY;
    }

    /** Whether it is one key of a map. */
    public boolean isEntry() {
        return member.kind() == Member.Kind.ENTRY;
    }

    /** A dotted path. */
    public static String path(List<Property> properties) {
        return properties.size() == 1
                ? properties.getFirst().name()
                : properties.stream().map(Property::name).collect(Collectors.joining("."));
    }

    /** The name that Jackson's annotations give it, or else its own. */
    public String wireName() {
        return Objects.requireNonNullElse(JsonNames.in(marks), name);
    }

    /** A dotted path as problems give it: in the names that the values have in a document. */
    public static String wirePath(List<Property> properties) {
        return properties.size() == 1
                ? properties.getFirst().wireName()
                : properties.stream().map(Property::wireName).collect(Collectors.joining("."));
    }

    /** Whether this is part of a message's own id, or of a natural key. */
    public boolean isKey() {
        return hasIdentifier(false) || isXmlId();
    }

    /** Whether other objects of a document may refer to its holder by it. */
    public boolean isXmlId() {
        return marks.foreign("XmlID").isPresent();
    }

    public boolean isLink() {
        return hasIdentifier(true);
    }

    private boolean hasIdentifier(boolean linked) {
        for (Mark.Identifier identifier : marks.every(Mark.Identifier.class)) {
            if ((identifier.linked() != null) == linked) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Property that
                        && name.equals(that.name)
                        && site.equals(that.site)
                        && type.equals(that.type)
                        && member.equals(that.member)
                        && marks.equals(that.marks)
                        && giving == that.giving);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + site.owner().hashCode();
    }

    public boolean isSensitive() {
        return marks.has(Mark.Sensitive.class);
    }

    @Override
    public String toString() {
        return name;
    }
}
