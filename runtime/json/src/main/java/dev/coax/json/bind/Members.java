package dev.coax.json.bind;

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
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.BeanPropertyDefinition;

/** The properties of a type as Jackson has resolved them, and what it means for one to be missing. */
final class Members {
    final List<Member> all = new ArrayList<>();

    /** The index of the member for each name and alias. */
    final Map<String, Integer> byName;

    private final Map<String, Integer> byFoldedName = new HashMap<>();
    private final Set<String> ignored;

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
        if (seen.cardinality() < all.size()) {
            // Skipping "Name" where "name" is wanted would lose the value in silence.
            for (String key : unknown) {
                Integer meant = ignored.contains(key) ? null : byFoldedName.get(Names.fold(key));
                if (meant != null && !seen.get(meant)) {
                    seen.set(meant);
                    String reason = "The message spells this key \""
                            + all.get(meant).property().getName()
                            + "\" (see @JsonProperty, @JsonNaming and @JsonAlias)";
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
        JsonInclude onClass = description.getClassAnnotations().get(JsonInclude.class);
        JsonInclude.Value inclusion = property.findPropertyInclusion(context.getConfig(), description.getBeanClass());
        return nulls == Nulls.AS_EMPTY
                || nulls == Nulls.SKIP
                || (onClass != null && onClass.value() == JsonInclude.Include.NON_DEFAULT)
                || (inclusion != null && inclusion.getValueInclusion() == JsonInclude.Include.NON_DEFAULT)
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
