package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.Nulls;
import dev.coax.Sensitive;
import dev.coax.runtime.Problem;
import dev.coax.runtime.scalar.Names;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.deser.SettableBeanProperty;
import tools.jackson.databind.deser.bean.BeanDeserializerBase;
import tools.jackson.databind.introspect.AnnotatedField;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.BeanPropertyDefinition;

/** The properties of a type as Jackson has resolved them, and what it means for one to be missing. */
final class Members {
    final List<Member> all = new ArrayList<>();

    /** The index of the member for each name and alias. */
    final Map<String, Integer> byName;

    private final Map<String, Integer> byFoldedName = new HashMap<>();
    private final Set<String> ignored;

    /** The folded names of fields that Jackson knows nothing of. */
    private final Set<String> hidden = new HashSet<>();

    /**
     * One property.
     *
     * @param needed whether its absence needs a look, being either a problem or a zero that nobody asked for
     * @param initial the field or getter that shows whether a missing primitive has an initializer
     */
    record Member(
            SettableBeanProperty property,
            boolean sensitive,
            boolean needed,
            @Nullable AnnotatedMember initial) {}

    Members(
            BeanDeserializerBase bean,
            BeanDescription description,
            Set<String> ignored,
            DeserializationContext context) {
        this.byName = bean.isCaseInsensitive() ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new HashMap<>();
        this.ignored = ignored;
        for (AnnotatedField field : description.getClassInfo().fields()) {
            if (!field.isTransient() && !ignored.contains(field.getName()) && !field.hasAnnotation(JsonIgnore.class)) {
                hidden.add(Names.fold(field.getName()));
            }
        }
        for (BeanPropertyDefinition known : description.findProperties()) {
            hidden.remove(Names.fold(known.getInternalName()));
            hidden.remove(Names.fold(known.getName()));
        }
        bean.properties().forEachRemaining(property -> {
            if (property.isIgnorable() || property.isInjectionOnly()) {
                return;
            }
            BeanPropertyDefinition definition = description.findProperties().stream()
                    .filter(it -> members(it).anyMatch(member -> member.equals(property.getMember())))
                    .findFirst()
                    .orElse(null);
            byName.put(property.getName(), all.size());
            byFoldedName.put(Names.fold(property.getName()), all.size());
            property.findAliases(context.getConfig())
                    .forEach(alias -> byName.putIfAbsent(alias.getSimpleName(), all.size()));
            boolean needed = property.getInjectableValueId() == null
                    && (property.isRequired()
                            || (property.getType().isPrimitive() && !allowsZero(property, description, context)));
            all.add(new Member(
                    property,
                    definition != null && isSensitive(description, definition),
                    needed,
                    definition == null || !needed || property.isCreatorProperty()
                            ? null
                            : initial(definition, description, context)));
        });
    }

    static boolean isSensitive(BeanDescription description, BeanPropertyDefinition definition) {
        // Jackson forgets a private field that has no getter.
        return Stream.concat(members(definition), fields(description, definition.getInternalName()))
                .anyMatch(member -> member.hasAnnotation(Sensitive.class));
    }

    /** Leaves the values of sensitive properties out of problems whose paths start at this type. */
    Faults conceal(Faults faults) {
        byName.forEach((name, index) -> {
            if (all.get(index).sensitive()) {
                faults.conceal(name);
            }
        });
        return faults;
    }

    /**
     * The problems with the properties that an object lacks, added to any others.
     *
     * @param unknown the keys that were skipped
     * @param bean the object, if it could be made
     */
    @Nullable
    Faults check(
            BitSet seen,
            Collection<String> unknown,
            @Nullable Object bean,
            @Nullable Faults others,
            @Nullable TokenStreamLocation start,
            DeserializationContext context) {
        Faults faults = others;
        if (seen.cardinality() < all.size() || hasHidden()) {
            for (String key : unknown) {
                String reason = ignored.contains(key) ? null : whyNotSkipped(Names.fold(key), seen);
                if (reason != null) {
                    faults = Faults.join(faults, Faults.at(start, new Problem(key, null, reason)));
                }
            }
        }
        for (int i = seen.nextClearBit(0); i < all.size(); i = seen.nextClearBit(i + 1)) {
            Member member = all.get(i);
            if (member.needed() && !hasDefault(member, bean, context)) {
                faults = Faults.join(
                        faults, Faults.at(start, new Problem(member.property().getName(), null, Wording.MISSING)));
            }
        }
        return faults;
    }

    boolean hasHidden() {
        return !hidden.isEmpty();
    }

    /** Why an unknown key was surely meant for this type, so that skipping it would lose its value in silence. */
    private @Nullable String whyNotSkipped(String foldedKey, BitSet seen) {
        Integer meant = byFoldedName.get(foldedKey);
        if (meant != null && !seen.get(meant)) {
            seen.set(meant);
            return "The message spells this key \"" + all.get(meant).property().getName()
                    + "\" (see @JsonProperty, @JsonNaming and @JsonAlias)";
        }
        return hidden.contains(foldedKey)
                ? "The field of this name is private, and has no getter or setter (see @JsonProperty and @JsonIgnore)"
                : null;
    }

    /** Whether a missing property has a default, which is then set if that is left to us. */
    private static boolean hasDefault(Member member, @Nullable Object bean, DeserializationContext context) {
        SettableBeanProperty property = member.property();
        if (property.isRequired()) {
            return false;
        }
        Object declared = ScalarBinder.declaredDefault(property);
        if (property.isCreatorProperty()) {
            return declared != null;
        }
        if (bean == null) {
            return true;
        }
        if (declared != null && property.getDeclaringClass().isInstance(bean)) {
            property.set(context, bean, declared);
            return true;
        }
        Object zero = ScalarBinder.zero(property.getType().getRawClass());
        Object value = valueIn(bean, member);
        return declared != null ? declared.equals(value) : value != null && !value.equals(zero);
    }

    private static @Nullable Object valueIn(Object bean, Member member) {
        AnnotatedMember initial = member.initial();
        if (initial != null && initial.getDeclaringClass().isInstance(bean)) {
            return initial.getValue(bean);
        }
        // A builder's property is known only by the field of that name in what it built.
        String name = member.property().getMember().getName().replaceFirst("^(with|set)(?=\\p{Lu})", "");
        for (Field field : bean.getClass().getDeclaredFields()) {
            try {
                if (field.getName().equalsIgnoreCase(name) && field.trySetAccessible()) {
                    return field.get(bean);
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return null;
    }

    /** Whether the user has said that zero may stand for absence. */
    private static boolean allowsZero(
            SettableBeanProperty property, BeanDescription description, DeserializationContext context) {
        Nulls nulls = property.getMetadata().getValueNulls();
        boolean omitsZero = Stream.of(
                                property.getAnnotation(JsonInclude.class),
                                description.getClassAnnotations().get(JsonInclude.class))
                        .anyMatch(include -> include != null && include.value() == JsonInclude.Include.NON_DEFAULT)
                || context.getConfig()
                                .getDefaultPropertyInclusion(description.getBeanClass())
                                .getValueInclusion()
                        == JsonInclude.Include.NON_DEFAULT;
        return nulls == Nulls.AS_EMPTY
                || nulls == Nulls.SKIP
                || omitsZero
                || !context.isEnabled(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
    }

    private static @Nullable AnnotatedMember initial(
            BeanPropertyDefinition definition, BeanDescription description, DeserializationContext context) {
        AnnotatedMember found = Stream.concat(
                        Stream.ofNullable(definition.getGetter()), fields(description, definition.getInternalName()))
                .findFirst()
                .orElse(null);
        if (found != null && context.canOverrideAccessModifiers()) {
            found.fixAccess(false);
        }
        return found;
    }

    private static Stream<AnnotatedMember> members(BeanPropertyDefinition definition) {
        return Stream.<@Nullable AnnotatedMember>of(
                        definition.getConstructorParameter(),
                        definition.getSetter(),
                        definition.getGetter(),
                        definition.getField())
                .filter(Objects::nonNull);
    }

    private static Stream<AnnotatedMember> fields(BeanDescription description, String name) {
        List<AnnotatedMember> named = new ArrayList<>();
        description.getClassInfo().fields().forEach(named::add);
        return named.stream().filter(field -> field.getName().equals(name));
    }
}
