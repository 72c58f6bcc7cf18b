package dev.coax.processor.model.shape;

import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a class that protoc wrote. Its many other accessors look like properties, but only a field has both a
 * constant for its number and a method that clears it.
 */
final class ProtoMessage {
    private static final Name ROOT = new Name("com.google.protobuf", "MessageLiteOrBuilder");
    private static final String NUMBER = "_FIELD_NUMBER";

    private final Types types;
    private final Name viewed;
    private final Name message;
    private final Name builder;
    private final Map<String, String> numbers = new HashMap<>();
    private final Map<String, Member> getters = new HashMap<>();
    private final Map<String, List<Member>> setters = new HashMap<>();
    private final List<Property> readable = new ArrayList<>();
    private final List<Property> slots = new ArrayList<>();
    private boolean described;

    /** The message that this class is, or is the builder or the {@code OrBuilder} interface of. */
    static Optional<ProtoMessage> of(Types types, Name name) {
        if (!types.lineage(name).contains(ROOT)) {
            return Optional.empty();
        }
        Name message = new Name(name.packageName(), name.nested().replaceFirst("(\\.|Or)Builder$", ""));
        // The library's own base types, such as Message, are abstract.
        return types.info(message).isAbstract()
                        || !types.info(message).nested().contains(builderOf(message))
                        || types.declaredMembers(message).stream().noneMatch(ProtoMessage::startsBuilder)
                ? Optional.empty()
                : Optional.of(new ProtoMessage(types, name, message));
    }

    private static boolean startsBuilder(Member member) {
        return member.name().equals("newBuilder") && member.parameters().isEmpty();
    }

    private static Name builderOf(Name message) {
        return new Name(message.packageName(), message.nested() + ".Builder");
    }

    private ProtoMessage(Types types, Name viewed, Name message) {
        this.types = types;
        this.viewed = viewed;
        this.message = message;
        this.builder = builderOf(message);
        for (Member member : types.declaredMembers(message)) {
            if (member.isStatic() && member.name().endsWith(NUMBER)) {
                numbers.put(Spelling.fold(constantOf(member.name())), member.name());
            }
            described |= member.isStatic() && member.name().equals("getDescriptor");
        }
        for (Member member : types.declaredMembers(viewed)) {
            if (member.isInstanceMethod(0)) {
                getters.putIfAbsent(member.name(), member);
            }
        }
        List<String> stems = new ArrayList<>();
        for (Member member : types.declaredMembers(builder)) {
            if (member.isInstanceMethod(1)) {
                setters.computeIfAbsent(member.name(), name -> new ArrayList<>())
                        .add(member);
            } else if (member.isInstanceMethod(0) && member.name().startsWith("clear")) {
                stems.add(member.name().substring("clear".length()));
            }
        }
        stems.forEach(this::field);
    }

    List<Property> readable() {
        return List.copyOf(readable);
    }

    Creation creation() {
        if (!viewed.equals(message)) {
            return new Creation.Impossible(viewed + " is not a message", "convert to " + message);
        }
        return new Creation.Built(
                Type.declared(message),
                Type.declared(builder),
                types.declaredMembers(message).stream()
                        .filter(ProtoMessage::startsBuilder)
                        .findFirst()
                        .orElseThrow(),
                // The builder of a lite message inherits it.
                types.members(Type.declared(builder)).stream()
                        .filter(m -> m.isInstanceMethod(0) && m.name().equals("build"))
                        .findFirst()
                        .orElseThrow(),
                List.copyOf(slots));
    }

    private void field(String stem) {
        // To a name that would clash, protoc adds an underscore or the field's number.
        String bare = stem.replace("_", "");
        while (!numbers.containsKey(Spelling.fold(bare))
                && !bare.isEmpty()
                && Character.isDigit(bare.charAt(bare.length() - 1))) {
            bare = bare.substring(0, bare.length() - 1);
        }
        String number = numbers.get(Spelling.fold(bare));
        if (number == null) {
            return;
        }
        String name = Spelling.decapitalize(bare);
        ProtoField field = new ProtoField(message, number, oneofWith(constantOf(number)), described);
        Member list = getters.get("get" + stem + "List");
        Member addAll = setter("addAll" + stem, taken -> taken.is(Iterable.class));
        Member map = getters.get("get" + stem + "Map");
        Member putAll = setter("putAll" + stem, taken -> taken.is(Map.class));
        Member single = getters.get("get" + stem);
        if (list != null && addAll != null) {
            Type element = types.elementOf(list.type()).orElseThrow();
            add(name, required(Type.declared(List.class, element)), list, addAll, null, field);
        } else if (map != null && putAll != null) {
            add(name, required(map.type()), map, putAll, null, field);
        } else if (single != null) {
            Member set = setter("set" + stem, single.type().plain()::equals);
            Member has = getters.get("has" + stem);
            Type type = has == null
                    ? required(single.type())
                    : single.type().boxed().with(Nullness.NULLABLE);
            if (set != null) {
                add(name, type, single, set, has, field);
            }
        }
    }

    private void add(String name, Type type, Member getter, Member setter, @Nullable Member has, ProtoField field) {
        Property.Giving giving = has == null ? Property.Giving.PLAIN : Property.Giving.IF_PRESENT;
        readable.add(new Property(name, type, getter, Marks.NONE, getter.site(), has, Property.Giving.PLAIN, field));
        slots.add(new Property(name, type, setter, Marks.NONE, getter.site(), null, giving, field));
    }

    private @Nullable Member setter(String name, Predicate<Type> takes) {
        return setters.getOrDefault(name, List.of()).stream()
                .filter(m -> takes.test(m.parameters().getFirst().type().plain()))
                .findFirst()
                .orElse(null);
    }

    private @Nullable Name oneofWith(String constant) {
        for (Name nested : types.info(message).nested()) {
            if (nested.simple().endsWith("Case")) {
                List<String> cases = types.info(nested).components();
                if (cases.contains(constant) && cases.getLast().endsWith("_NOT_SET")) {
                    return nested;
                }
            }
        }
        return null;
    }

    private static String constantOf(String number) {
        return number.substring(0, number.length() - NUMBER.length());
    }

    private static Type required(Type type) {
        return type.map(ProtoMessage::required).with(Nullness.NON_NULL);
    }
}
