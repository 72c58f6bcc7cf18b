package dev.coax.processor.search.xml;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the members that JAXB takes as a class's properties, by its access type, in the order of writing. */
final class Seeds {
    /** A field, which is both getter and setter; or a getter, a setter or both. */
    record Seed(
            String name,
            Type type,
            @Nullable Member getter,
            @Nullable Member setter,
            Marks marks,
            boolean isSensitive) {
        Member member() {
            return Objects.requireNonNullElse(getter, setter);
        }
    }

    private final Jaxb jaxb;
    private final Name type;
    private final String access;
    private final List<Member> members = new ArrayList<>();
    private final Map<String, Member> getters = new TreeMap<>();
    private final Map<String, List<Member>> setters = new TreeMap<>();

    private Seeds(Jaxb jaxb, Name type) {
        this.jaxb = jaxb;
        this.type = type;
        this.access = jaxb.setting(type, "XmlAccessorType", "PUBLIC_MEMBER");
        List<Name> owners = new ArrayList<>(jaxb.withFolded(type));
        Collections.reverse(owners);
        owners.forEach(owner -> members.addAll(jaxb.types.declaredMembers(owner)));
    }

    static List<Seed> of(Jaxb jaxb, Name type) {
        return new Seeds(jaxb, type).find();
    }

    private List<Seed> find() {
        members.forEach(this::noteAccessor);
        List<Seed> seeds = new ArrayList<>();
        for (Member field : members) {
            if (field.kind() == Member.Kind.FIELD && isBound(field)) {
                Member setter = field.isStatic() ? null : field;
                seeds.add(
                        new Seed(field.name(), field.type(), field, setter, field.marks(), isSensitive(field.name())));
            }
        }
        Set<String> names =
                new TreeSet<>(Comparator.comparing(Spelling::capitalize).thenComparing(Comparator.naturalOrder()));
        names.addAll(getters.keySet());
        names.addAll(setters.keySet());
        names.forEach(name -> addPair(name, seeds));
        List<String> order = Jaxb.all(jaxb.marks(type).foreign("XmlType"), "propOrder", String.class);
        if (!order.isEmpty() && !order.equals(List.of(""))) {
            seeds.sort(Comparator.comparingInt(
                    seed -> order.contains(seed.name) ? order.indexOf(seed.name) : order.size()));
        } else if (jaxb.setting(type, "XmlAccessorOrder", "").equals("ALPHABETICAL")) {
            seeds.sort(Comparator.comparing(Seed::name));
        }
        return seeds;
    }

    private boolean isBound(Member field) {
        if (field.is(Member.Flag.TRANSIENT)
                || field.marks().foreign("XmlTransient").isPresent()) {
            return false;
        }
        return Jaxb.isAnnotated(field.marks())
                || (!field.isStatic()
                        && (access.equals("FIELD") || (access.equals("PUBLIC_MEMBER") && isPublic(field))));
    }

    private void noteAccessor(Member method) {
        String name = method.name();
        int prefix = name.startsWith("get") ? 3 : name.startsWith("is") ? 2 : name.length();
        if (method.isInstanceMethod(0) && name.length() > prefix) {
            getters.put(propertyName(name.substring(prefix)), method);
        } else if (method.isInstanceMethod(1) && name.startsWith("set") && name.length() > 3) {
            setters.computeIfAbsent(propertyName(name.substring(3)), key -> new ArrayList<>())
                    .addFirst(method);
        }
    }

    // As java.beans does it.
    private static String propertyName(String name) {
        return name.length() > 1 && Character.isUpperCase(name.charAt(0)) && Character.isUpperCase(name.charAt(1))
                ? name
                : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    private void addPair(String name, List<Seed> seeds) {
        Member getter = getters.get(name);
        Member setter = setters.getOrDefault(name, List.of()).stream()
                .filter(candidate -> getter == null
                        ? Jaxb.isAnnotated(candidate.marks())
                        : parameter(candidate).plain().equals(getter.type().plain()))
                .findFirst()
                .orElse(null);
        Marks marks = (getter == null ? Marks.NONE : getter.marks()).and(setter == null ? Marks.NONE : setter.marks());
        boolean isPair = getter != null
                && setter != null
                && (access.equals("PROPERTY")
                        || (access.equals("PUBLIC_MEMBER") && isPublic(getter) && isPublic(setter)))
                && !(overrides(getter) && overrides(setter));
        if ((isPair || Jaxb.isAnnotated(marks)) && marks.foreign("XmlTransient").isEmpty()) {
            Type held = getter != null ? getter.type() : parameter(Objects.requireNonNull(setter));
            seeds.add(new Seed(name, held, getter, setter, marks, isSensitive(name)));
        }
    }

    private boolean overrides(Member method) {
        return jaxb.ancestry(type).stream()
                .skip(jaxb.withFolded(type).size())
                .flatMap(owner -> jaxb.types.declaredMembers(owner).stream())
                .anyMatch(other -> other.signature().equals(method.signature()));
    }

    /** The mark may be on the field, where the accessors are bound, or the other way round. */
    private boolean isSensitive(String name) {
        return Stream.of(
                        members.stream().filter(member -> member.name().equals(name)),
                        Stream.ofNullable(getters.get(name)),
                        setters.getOrDefault(name, List.of()).stream())
                .flatMap(candidates -> candidates)
                .anyMatch(member -> member.marks().has(Mark.Sensitive.class));
    }

    private static Type parameter(Member setter) {
        return setter.parameters().getFirst().type();
    }

    private static boolean isPublic(Member member) {
        return member.access() == Access.PUBLIC;
    }
}
