package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.Nulls;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Names;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    private static final int SKETCHES = 1024;

    final List<Member> all = new ArrayList<>();

    /** The index of the member for each name and alias. */
    final Map<String, Integer> byName;

    /** The name of a creator's parameter for all other keys. Jackson drops the value of a key that has this name. */
    final Set<String> anySetters = new HashSet<>();

    private final Map<String, Integer> byFoldedName = new HashMap<>();
    private final Set<String> ignored;

    /** The folded keys of fields that Jackson cannot set. */
    private final Set<String> hidden;

    /** The keys of unwrapped objects, by their folded names. */
    private final Map<String, String> unwrapped = new HashMap<>();

    /** The {@link #sketch} of each folded name above. */
    private final BitSet sketches = new BitSet(SKETCHES);

    /** Whether something sensitive is none of the members, and so could be at any path. */
    private final boolean hasStraySecret;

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
            Set<String> secrets,
            DeserializationContext context) {
        this.byName = bean.isCaseInsensitive() ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new HashMap<>();
        this.ignored = ignored;
        this.hidden = Fields.unreadable(description);
        Set<String> strays = new HashSet<>(secrets);
        bean.properties().forEachRemaining(property -> {
            if (property.isIgnorable() || property.isInjectionOnly()) {
                return;
            }
            BeanPropertyDefinition definition = description.findProperties().stream()
                    .filter(it -> Fields.members(it).anyMatch(member -> member.equals(property.getMember())))
                    .findFirst()
                    .orElse(null);
            byName.put(property.getName(), all.size());
            byFoldedName.put(Names.fold(property.getName()), all.size());
            property.findAliases(context.getConfig())
                    .forEach(alias -> byName.putIfAbsent(alias.getSimpleName(), all.size()));
            Class<?> view = context.getActiveView();
            boolean needed = property.getInjectableValueId() == null
                    && (view == null || property.visibleInView(view))
                    && (property.isRequired()
                            || (property.getType().isPrimitive() && !allowsZero(property, description, context)));
            String stem = Fields.stem(definition == null ? property.getName() : definition.getInternalName());
            strays.remove(stem);
            if (definition != null
                    && definition.hasGetter()
                    && definition.getGetter().getName().startsWith("is")) {
                // Jackson drops the prefix, even where it is part of the field's name.
                byFoldedName.putIfAbsent(Names.fold(definition.getGetter().getName()), all.size());
            }
            all.add(new Member(
                    property,
                    secrets.contains(stem),
                    needed,
                    definition == null || !needed || property.isCreatorProperty()
                            ? null
                            : initial(definition, description, context)));
        });
        bean.creatorProperties().forEachRemaining(property -> {
            JsonAnySetter rest = property.getAnnotation(JsonAnySetter.class);
            if (rest != null && rest.enabled()) {
                anySetters.add(property.getName());
            }
        });
        hasStraySecret = !strays.isEmpty();
        Set<String> keys = new HashSet<>();
        bean.collectAllPropertyNamesTo(keys);
        keys.stream().filter(key -> !byName.containsKey(key)).forEach(key -> unwrapped.put(Names.fold(key), key));
        Stream.of(byFoldedName.keySet(), hidden, unwrapped.keySet())
                .flatMap(Set::stream)
                .forEach(name -> sketches.set(sketch(name)));
    }

    /** Whether the user has listed this key to be skipped. */
    boolean ignores(String key) {
        return ignored.contains(key);
    }

    /** Whether Jackson would skip an unknown key with no word to anyone. */
    static boolean skipsUnknown(DeserializationContext context) {
        return !context.isEnabled(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                && !context.isEnabled(DeserializationFeature.FAIL_ON_IGNORED_PROPERTIES)
                && context.getConfig().getProblemHandlers() == null;
    }

    /** False for nearly every unknown key that {@link #check} has nothing to say about. */
    boolean mayMean(String unknownKey) {
        return sketches.get(sketch(unknownKey));
    }

    /** A small hash of the folded key, which for an ordinary one takes no new string. */
    private static int sketch(String key) {
        int hash = 0;
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (c <= ' ' || c > 'z') {
                return Names.fold(key).hashCode() & (SKETCHES - 1);
            }
            if (c != '-' && c != '_') {
                hash = 31 * hash + (c >= 'a' ? c - 'a' + 'A' : c);
            }
        }
        return hash & (SKETCHES - 1);
    }

    /** Leaves the values of sensitive properties out of problems whose paths start at this type. */
    Faults conceal(Faults faults) {
        if (hasStraySecret) {
            return faults.conceal("");
        }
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
        for (String key : unknown) {
            String reason = ignored.contains(key) ? null : whyNotSkipped(Names.fold(key), seen, unknown);
            if (reason != null) {
                faults = Faults.join(faults, Faults.at(start, new Problem(key, null, reason)));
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

    /** Why an unknown key was surely meant for this type, so that skipping it would lose its value in silence. */
    private @Nullable String whyNotSkipped(String foldedKey, BitSet seen, Collection<String> unknown) {
        Integer meant = byFoldedName.get(foldedKey);
        if (meant != null && !seen.get(meant)) {
            seen.set(meant);
            return spelledAs(all.get(meant).property().getName());
        }
        String inner = unwrapped.get(foldedKey);
        if (inner != null) {
            return unknown.contains(inner) ? null : spelledAs(inner);
        }
        return hidden.contains(foldedKey)
                ? "The field for this key is private, and has no setter (see @JsonProperty and @JsonIgnore)"
                : null;
    }

    private static String spelledAs(String name) {
        return "The message spells this key \"" + name + "\" (see @JsonProperty, @JsonNaming and @JsonAlias)";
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
        String name = Fields.stem(member.property().getMember().getName());
        for (Field field : bean.getClass().getDeclaredFields()) {
            try {
                if (Fields.stem(field.getName()).equals(name) && field.trySetAccessible()) {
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
                        Stream.ofNullable(definition.getGetter()),
                        Fields.all(description).filter(field -> field.getName().equals(definition.getInternalName())))
                .findFirst()
                .orElse(null);
        if (found != null && context.canOverrideAccessModifiers()) {
            found.fixAccess(false);
        }
        return found;
    }
}
