package dev.coax.processor.model.shape;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the getters, setters and fields of one type, and joins those that stand for one property. */
final class Accessors {
    private static final Set<String> NOT_PROPERTIES = Set.of("toString", "hashCode", "clone", "toBuilder");

    // Of one property's readers, a method goes before a field. The name settles the rest, whatever their order.
    private static final Comparator<Member> READER_ORDER = Comparator.comparing(
                    (Member reader) -> reader.kind() == Member.Kind.FIELD)
            .thenComparingInt(reader -> reader.name().length())
            .thenComparing(Member::name);

    private final Types types;
    private final ClassInfo info;
    private final String packageName;
    private final boolean isRecord;
    private final List<Member> members;
    private final Map<String, Member> fields = new LinkedHashMap<>();
    private final Map<String, List<String>> fieldNames = new HashMap<>();
    private final Map<String, Set<String>> spellings = new HashMap<>();
    private final Map<String, Marks> marks = new HashMap<>();
    private final Map<String, Member> readers = new LinkedHashMap<>();
    private final Map<String, List<Member>> setters = new LinkedHashMap<>();
    private final List<Property> readable;

    Accessors(Types types, Type.Declared type, String packageName) {
        this.packageName = packageName;
        this.types = types;
        this.info = types.info(type.name());
        this.isRecord = info.kind() == ClassInfo.Kind.RECORD;
        this.members = types.ownMembers(type);
        for (Member member : members) {
            String folded = Spelling.fold(member.name());
            if (member.isInstanceField()) {
                fields.put(member.name(), member);
                fieldNames.computeIfAbsent(folded, name -> new ArrayList<>()).add(member.name());
                note(member.name(), member.marks());
                // Fields come first, so that properties keep the order in which they are declared.
                if (member.isAccessibleFrom(packageName)) {
                    readers.put(member.name(), member);
                }
            } else if (!isRecord) {
                spellings.computeIfAbsent(folded, name -> new HashSet<>()).add(member.name());
            }
        }
        members.forEach(this::classify);
        List<Property> found = new ArrayList<>();
        for (String name : fieldsAnd(readers.keySet())) {
            Member reader = readers.get(name);
            if (reader != null) {
                found.add(property(name, reader.type(), reader, Marks.NONE));
            }
        }
        this.readable = List.copyOf(found);
    }

    private Set<String> fieldsAnd(Set<String> others) {
        Set<String> names = new LinkedHashSet<>(fields.keySet());
        names.addAll(others);
        return names;
    }

    static boolean canRead(Member member) {
        return member.isInstanceMethod(0)
                && member.type() != Type.Primitive.VOID
                && member.typeParameters().isEmpty();
    }

    private void classify(Member member) {
        if (member.kind() == Member.Kind.CONSTRUCTOR) {
            for (Member.Parameter p : member.parameters()) {
                if (!p.marks().all().isEmpty()) {
                    note(nameOf(p.name(), p.type()), p.marks());
                }
            }
        } else if (member.isAccessibleFrom(packageName) && canRead(member)) {
            getterName(member).ifPresent(name -> {
                readers.merge(name, member, (old, getter) -> READER_ORDER.compare(getter, old) < 0 ? getter : old);
                note(name, member.marks());
            });
        } else if (member.isAccessibleFrom(packageName) && member.isInstanceMethod(1) && !isRecord) {
            Member.Parameter parameter = member.parameters().getFirst();
            afterPrefix(member.name(), "set", parameter.type())
                    .or(() -> Optional.of(member.name()).filter(fields::containsKey))
                    .filter(name -> changes(member, fields.get(name)))
                    .ifPresent(name -> {
                        setters.computeIfAbsent(name, n -> new ArrayList<>()).add(member);
                        note(name, member.marks().and(parameter.marks()));
                    });
        }
    }

    // A method that returns an object with a final field changed has left its own object as it was.
    private static boolean changes(Member method, @Nullable Member field) {
        boolean isFinal = field != null && field.is(Member.Flag.FINAL);
        return method.type() == Type.Primitive.VOID
                ? !isFinal || method.name().startsWith("set")
                : !isFinal && (method.name().startsWith("set") || method.type().is(method.owner()));
    }

    private Optional<String> getterName(Member method) {
        // Beside getIsActive(), isActive() reads active and not isActive.
        boolean readsAnother = method.name().startsWith("is")
                && spellings.containsKey("get" + Spelling.fold(method.name()))
                && fields.containsKey(Spelling.decapitalize(method.name().substring(2)));
        if (fields.containsKey(method.name()) && !readsAnother) {
            return Optional.of(method.name());
        }
        if (isRecord || NOT_PROPERTIES.contains(method.name())) {
            return Optional.empty();
        }
        return afterPrefix(method.name(), "get", method.type())
                .or(() -> afterPrefix(method.name(), "is", method.type())
                        .filter(name -> isBoolean(method.type()))
                        .map(name -> namesOtherValue(name) ? method.name() : name))
                .or(() -> Optional.of(method.name()).filter(name -> isDeclaredValue(method)));
    }

    private static boolean isDeclaredValue(Member method) {
        return method.is(Member.Flag.ABSTRACT) || Immutables.isAttribute(method.marks());
    }

    // isOwner() beside a String owner asks a question about it, and is a property of its own.
    private boolean namesOtherValue(String name) {
        String getter = "get" + Spelling.capitalize(name);
        return members.stream()
                .filter(m -> m.isInstanceMethod(0)
                        ? m.name().equals(getter) || m.name().equals(name)
                        : m.equals(readers.get(name)))
                .anyMatch(m -> !isBoolean(m.type()));
    }

    private static boolean isBoolean(Type type) {
        return Wrapper.read(type).unboxed() == Type.Primitive.BOOLEAN;
    }

    /** The property that a method such as {@code getName} or {@code getxValue} stands for. */
    Optional<String> afterPrefix(String method, String prefix, Type type) {
        String rest = method.startsWith(prefix) ? method.substring(prefix.length()) : "";
        if (!Spelling.hasPrefix(method, prefix) && !fields.containsKey(rest)) {
            return Optional.empty();
        }
        if (spellings.getOrDefault(prefix + Spelling.fold(rest), Set.of()).size() < 2) {
            return Optional.of(nameOf(Spelling.decapitalize(rest), type));
        }
        // getURL() beside getUrl(): only their own spelling keeps them apart.
        boolean acronym = rest.length() > 1 && Character.isUpperCase(rest.charAt(1));
        return Optional.of(acronym ? rest : Spelling.decapitalize(rest));
    }

    /** The name as its field spells it, so that all the members of one property agree. */
    String nameOf(String name, Type type) {
        List<String> alike = fieldNames.getOrDefault(Spelling.fold(name), List.of());
        if (alike.isEmpty()) {
            String flag = "is" + Spelling.capitalize(name);
            return isBoolean(type) && fields.containsKey(flag) ? flag : name;
        }
        return alike.size() == 1 ? alike.getFirst() : name;
    }

    private void note(String name, Marks more) {
        if (!more.all().isEmpty()) {
            marks.merge(name, more, Marks::and);
        }
    }

    boolean hasField(String name) {
        return fields.containsKey(name);
    }

    Property property(String name, Type type, Member member, Marks more) {
        Member field = fields.get(name);
        Marks all = JsonNames.named(name, marks.getOrDefault(name, Marks.NONE).and(more), info.marks());
        if (field == null) {
            return new Property(name, XmlNotes.apply(type, all, member.owner()), member, all, member.site());
        }
        // Some compilers leave a component's type annotations off the members that they generate for it.
        boolean fieldKnowsMore = type.nullness() != Nullness.NULLABLE
                && field.type().plain().equals(type.plain())
                && (isRecord
                        || (type.nullness() == Nullness.UNSPECIFIED
                                && field.type().nullness() == Nullness.NULLABLE));
        Type noted = XmlNotes.apply(fieldKnowsMore ? field.type() : type, all, field.owner());
        return new Property(name, noted, member, all, field.site());
    }

    List<Property> readable() {
        return readable;
    }

    List<Member> members() {
        return members;
    }

    /** The readable properties that a field holds, here or in a generated subclass, rather than those worked out. */
    List<Property> stored() {
        return readable.stream()
                .filter(p -> (fields.containsKey(p.name()) || isDeclaredValue(p.member()))
                        && !Immutables.isComputed(p.marks()))
                .toList();
    }

    /** What a collection class keeps beside its elements. A transient field only caches a view of them. */
    List<Property> extras() {
        return readable.stream().filter(p -> isKept(fields.get(p.name()))).toList();
    }

    private static boolean isKept(@Nullable Member field) {
        return field != null && !field.is(Member.Flag.TRANSIENT);
    }

    boolean hasState() {
        return fields.values().stream().anyMatch(field -> !field.is(Member.Flag.TRANSIENT));
    }

    /** The properties that can be set after construction. */
    List<Property> settable() {
        List<Property> all = new ArrayList<>();
        // A setter with no field of its name keeps its value in another, which is then no property of its own.
        boolean hidesFields = !fields.keySet().containsAll(setters.keySet());
        fieldsAnd(setters.keySet()).forEach(name -> {
            Member field = fields.get(name);
            List<Member> overloads = setters.get(name);
            if (overloads != null) {
                all.add(taking(name, overloads));
            } else if (field != null
                    && (hidesFields ? field.access() == Access.PUBLIC : field.isAccessibleFrom(packageName))
                    && !field.is(Member.Flag.FINAL)) {
                all.add(property(name, field.type(), field, Marks.NONE));
            } else if (isKept(field) && !isRecord) {
                live(name).ifPresent(all::add);
            }
        });
        return all;
    }

    /** A collection that nothing but its getter could fill. Whether that gives the collection itself shows at run time. */
    private Optional<Property> live(String name) {
        Member reader = readers.get(name);
        if (reader == null
                || !(reader.type() instanceof Type.Declared type)
                || !type.name().isJdk()
                || types.container(type).filter(c -> !c.form().isSingleUse()).isEmpty()
                || type.arguments().stream().anyMatch(Type.Wildcard.class::isInstance)
                || info.nested().stream().anyMatch(nested -> nested.simple().endsWith("Builder"))
                || members.stream().anyMatch(member -> mayFill(member, name))) {
            return Optional.empty();
        }
        Property property = property(name, type, reader, Marks.NONE);
        return Optional.of(property.given(property.type(), Property.Giving.REFILL));
    }

    // A constructor's or setter's collection that has no field of its own name may end up in this one.
    private boolean mayFill(Member member, String name) {
        boolean fills = member.kind() == Member.Kind.CONSTRUCTOR || Spelling.hasPrefix(member.name(), "set");
        if (!fills || member.parameters().stream().noneMatch(p -> types.isContainer(p.type()))) {
            return false;
        }
        if (member.kind() != Member.Kind.CONSTRUCTOR) {
            return afterPrefix(member.name(), "set", member.type())
                    .filter(fields::containsKey)
                    .isEmpty();
        }
        return member.parameters().stream()
                .filter(p -> types.isContainer(p.type()))
                .map(p -> nameOf(p.name(), p.type()))
                .anyMatch(filled -> filled.equals(name) || !fields.containsKey(filled));
    }

    /** The property that these overloads set, by the one that takes the type it is read as, or a wider one. */
    Property taking(String name, List<Member> overloads) {
        Member reader = readers.getOrDefault(name, fields.get(name));
        Member method = overloads.size() == 1
                ? overloads.getFirst()
                : Collections.min(
                        overloads,
                        Comparator.comparingInt((Member m) -> misfit(reader, m)).thenComparing(Member::signature));
        Member.Parameter parameter = method.parameters().getFirst();
        return property(name, parameter.type(), method, method.marks().and(parameter.marks()));
    }

    private int misfit(@Nullable Member reader, Member setter) {
        Type taken = setter.parameters().getFirst().type();
        if (reader == null || taken.is(Object.class) || !new Subtyping(types).isSubtype(reader.type(), taken)) {
            return 2;
        }
        return taken.plain().equals(reader.type().plain()) ? 0 : 1;
    }
}
