package dev.coax.processor.model.shape;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the getters, setters and fields of one type, and joins those that stand for one property. */
final class Accessors {
    private static final Set<String> NOT_PROPERTIES = Set.of("toString", "hashCode", "clone", "toBuilder");

    private final String packageName;
    private final boolean isRecord;
    private final List<Member> members;
    private final Map<String, Member> fields = new LinkedHashMap<>();
    private final Map<String, String> fieldNames = new HashMap<>();
    private final Map<String, Marks> marks = new HashMap<>();
    private final Map<String, Member> readers = new LinkedHashMap<>();
    private final Map<String, List<Member>> setters = new LinkedHashMap<>();
    private final List<Property> readable;

    Accessors(Types types, Type.Declared type, String packageName) {
        this.packageName = packageName;
        ClassInfo info = types.info(type.name());
        this.isRecord = info.kind() == ClassInfo.Kind.RECORD;
        this.members =
                types.members(type).stream().filter(m -> !m.owner().isJdk()).toList();
        for (Member field : members) {
            if (field.isInstanceField()) {
                fields.put(field.name(), field);
                fieldNames.putIfAbsent(Spelling.fold(field.name()), field.name());
                note(field.name(), field.marks());
            }
        }
        // Fields come first, so that properties keep the order in which they are declared.
        fields.values().stream()
                .filter(field -> field.isAccessibleFrom(packageName) && !field.is(Member.Flag.TRANSIENT))
                .forEach(field -> readers.put(field.name(), field));
        members.forEach(this::classify);
        this.readable = Stream.concat(fields.keySet().stream(), readers.keySet().stream())
                .distinct()
                .flatMap(name -> Stream.ofNullable(readers.get(name)).map(m -> property(name, m.type(), m, Marks.NONE)))
                .toList();
    }

    static boolean canRead(Member member) {
        return member.isInstanceMethod(0)
                && member.type() != Type.Primitive.VOID
                && member.typeParameters().isEmpty();
    }

    private void classify(Member member) {
        if (member.kind() == Member.Kind.CONSTRUCTOR) {
            member.parameters().forEach(parameter -> note(nameOf(parameter.name()), parameter.marks()));
        } else if (member.isAccessibleFrom(packageName) && canRead(member)) {
            getterName(member).ifPresent(name -> {
                readers.merge(name, member, (old, getter) -> rank(getter) < rank(old) ? getter : old);
                note(name, member.marks());
            });
        } else if (member.isAccessibleFrom(packageName) && member.isInstanceMethod(1) && !isRecord) {
            afterPrefix(member.name(), "set").or(() -> fluentSetterName(member)).ifPresent(name -> {
                setters.computeIfAbsent(name, n -> new ArrayList<>()).add(member);
                note(name, member.marks().and(member.parameters().get(0).marks()));
            });
        }
    }

    // Settles a property with several readers whatever their order: a method before a field, then the shorter name.
    private static int rank(Member reader) {
        return reader.kind() == Member.Kind.FIELD
                ? Integer.MAX_VALUE
                : reader.name().length();
    }

    private Optional<String> getterName(Member method) {
        if (fields.containsKey(method.name())) {
            return Optional.of(method.name());
        }
        if (isRecord || NOT_PROPERTIES.contains(method.name())) {
            return Optional.empty();
        }
        boolean isBoolean = method.type().unboxed() == Type.Primitive.BOOLEAN;
        return afterPrefix(method.name(), "get")
                .or(() -> afterPrefix(method.name(), "is").filter(name -> isBoolean))
                .or(() -> Optional.of(method.name()).filter(name -> method.is(Member.Flag.ABSTRACT)));
    }

    // One that returns something may be a "wither" that leaves the object as it was, so its field must be mutable.
    private Optional<String> fluentSetterName(Member method) {
        return Optional.ofNullable(fields.get(method.name()))
                .filter(field -> !field.is(Member.Flag.FINAL) && method.type() == Type.Primitive.VOID)
                .map(Member::name);
    }

    /** The property that a method such as {@code getName} or {@code getxValue} stands for. */
    Optional<String> afterPrefix(String method, String prefix) {
        if (!method.startsWith(prefix)) {
            return Optional.empty();
        }
        String rest = method.substring(prefix.length());
        return Spelling.hasPrefix(method, prefix) || fields.containsKey(rest)
                ? Optional.of(nameOf(Spelling.decapitalize(rest)))
                : Optional.empty();
    }

    /** The name as its field spells it, so that all the members of one property agree. */
    String nameOf(String name) {
        if (fields.containsKey(name)) {
            return name;
        }
        String folded = Spelling.fold(name);
        return fieldNames.getOrDefault(folded, fieldNames.getOrDefault("is" + folded, name));
    }

    private void note(String name, Marks more) {
        marks.merge(name, more, Marks::and);
    }

    Property property(String name, Type type, Member member, Marks more) {
        Member field = fields.get(name);
        Marks all = marks.getOrDefault(name, Marks.NONE).and(more);
        if (field == null) {
            return new Property(name, type, member, all, member.site());
        }
        // Some compilers leave a component's type annotations off the members that they generate for it.
        boolean fieldKnowsMore = type.nullness() != Nullness.NULLABLE
                && field.type().plain().equals(type.plain())
                && (isRecord
                        || (type.nullness() == Nullness.UNSPECIFIED
                                && field.type().nullness() == Nullness.NULLABLE));
        return new Property(name, fieldKnowsMore ? field.type() : type, member, all, field.site());
    }

    List<Property> readable() {
        return readable;
    }

    List<Member> members() {
        return members;
    }

    boolean hasState() {
        return fields.values().stream().anyMatch(field -> !field.is(Member.Flag.TRANSIENT));
    }

    /** The properties that can be set after construction. */
    List<Property> settable() {
        List<Property> all = new ArrayList<>();
        Stream.concat(fields.keySet().stream(), setters.keySet().stream())
                .distinct()
                .forEach(name -> {
                    Member field = fields.get(name);
                    List<Member> overloads = setters.get(name);
                    if (overloads != null) {
                        all.add(taking(name, overloads));
                    } else if (field != null
                            && field.isAccessibleFrom(packageName)
                            && !field.is(Member.Flag.FINAL)
                            && !field.is(Member.Flag.TRANSIENT)) {
                        all.add(property(name, field.type(), field, Marks.NONE));
                    }
                });
        return all;
    }

    /** The property that these overloads set, by the one that takes the type it is read as. */
    Property taking(String name, List<Member> overloads) {
        Member reader = readers.getOrDefault(name, fields.get(name));
        Comparator<Member> fit = Comparator.comparing(method -> reader == null
                || !method.parameters()
                        .get(0)
                        .type()
                        .plain()
                        .equals(reader.type().plain()));
        Member method = Collections.min(overloads, fit.thenComparing(Member::signature));
        Member.Parameter parameter = method.parameters().get(0);
        return property(name, parameter.type(), method, method.marks().and(parameter.marks()));
    }
}
