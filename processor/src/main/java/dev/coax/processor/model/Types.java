package dev.coax.processor.model;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Answers questions about types: what they extend, what sort they are, and which members they have. */
public final class Types {
    /** The package of Guava's collections. */
    public static final String GUAVA = "com.google.common.collect";

    private static final Name ITERABLE = Name.of(Iterable.class);
    private static final Name COLLECTION = Name.of(Collection.class);
    private static final Name SET = Name.of(Set.class);
    private static final Name MAP = Name.of(Map.class);
    private static final Name STREAM = Name.of(Stream.class);

    private final Catalog catalog;
    private final Map<Type.Declared, Map<Name, Type.Declared>> supertypes = new HashMap<>();
    private final Map<Name, Set<Name>> lineages = new HashMap<>();
    private final Map<Name, Boolean> containers = new HashMap<>();
    private final Map<Type.Declared, List<Member>> members = new HashMap<>();

    public Types(Catalog catalog) {
        this.catalog = catalog;
    }

    public ClassInfo info(Name name) {
        return catalog.info(name);
    }

    public List<Member> declaredMembers(Name name) {
        return catalog.members(name);
    }

    public Optional<Member> alterer(Passage passage) {
        return catalog.alterer(passage);
    }

    public Marks packageMarks(Name name) {
        return catalog.packageMarks(name);
    }

    /** The constructors that a subclass or another class could call. */
    public List<Member> constructors(Name name) {
        return declaredMembers(name).stream()
                .filter(m -> m.kind() == Member.Kind.CONSTRUCTOR && m.access() != Access.PRIVATE)
                .toList();
    }

    /** The type and all that it extends, nearest first. */
    public Map<Name, Type.Declared> supertypes(Type.Declared type) {
        return supertypes.computeIfAbsent(type.cooked().with(Nullness.UNSPECIFIED), start -> {
            Map<Name, Type.Declared> all = new LinkedHashMap<>();
            Deque<Type.Declared> next = new ArrayDeque<>(List.of(start));
            while (!next.isEmpty()) {
                Type.Declared current = next.remove();
                if (all.putIfAbsent(current.name(), current) == null) {
                    Map<String, Type> bindings = bindings(current);
                    info(current.name()).supertypes().forEach(s -> next.add((Type.Declared) s.project(bindings)));
                }
            }
            all.putIfAbsent(Type.OBJECT.name(), Type.OBJECT);
            return all;
        });
    }

    /** The names of a class and of all that it extends. */
    public Set<Name> lineage(Name name) {
        return lineages.computeIfAbsent(name, n -> supertypes(info(n).any()).keySet());
    }

    /** What each of a class's variables stands for. A bare {@code ?} has the bound that its variable declares. */
    Map<String, Type> bindings(Type.Declared type) {
        if (type.arguments().isEmpty()) {
            return Map.of();
        }
        Map<String, Type> bindings = new HashMap<>();
        List<TypeParameter> parameters = info(type.name()).typeParameters();
        for (int i = 0; i < Math.min(parameters.size(), type.arguments().size()); i++) {
            bindings.put(parameters.get(i).name(), type.arguments().get(i));
        }
        Map<String, Type> bounded = new HashMap<>(bindings);
        for (TypeParameter parameter : parameters) {
            if (Type.Wildcard.ANY.equals(bindings.get(parameter.name()))
                    && !parameter.bounds().isEmpty()) {
                Type bound = parameter.bounds().getFirst().project(bindings).upper();
                bounded.put(parameter.name(), new Type.Wildcard(bound, false));
            }
        }
        return Collections.unmodifiableMap(bounded);
    }

    /** The type to instantiate for this one, with bounds in place of its wildcards, if they are valid arguments. */
    public Optional<Type.Declared> instantiable(Type.Declared wanted) {
        Type.Declared type = wanted.cooked().with(Nullness.UNSPECIFIED);
        if (type.arguments().isEmpty() || type.arguments().stream().noneMatch(Type.Wildcard.class::isInstance)) {
            return Optional.of(type);
        }
        Map<String, Type> bindings = new HashMap<>(bindings(type));
        bindings.replaceAll((name, argument) -> argument.bound());
        ClassInfo info = info(type.name());
        return new Subtyping(this).satisfies(info.typeParameters(), bindings)
                ? Optional.of(info.self().map(variable -> variable.substitute(bindings)))
                : Optional.empty();
    }

    /** A type's own and inherited members. An override stands for what it overrides, and gains its annotations. */
    public List<Member> members(Type.Declared type) {
        return members.computeIfAbsent(type.cooked().with(Nullness.UNSPECIFIED), start -> {
            Map<String, Member> bySignature = new LinkedHashMap<>();
            for (Type.Declared owner : supertypes(start).values()) {
                Map<String, Type> bindings = bindings(owner);
                for (Member declared : catalog.members(owner.name())) {
                    if (owner.equals(start) || declared.kind() != Member.Kind.CONSTRUCTOR) {
                        Member member = declared.substitute(bindings);
                        bySignature.merge(member.signature(), member, this::override);
                    }
                }
            }
            return List.copyOf(bySignature.values());
        });
    }

    /** As {@link #members}, without those that the JDK declares. */
    public List<Member> ownMembers(Type.Declared type) {
        // Most classes extend none of their user's, and so override nothing that matters.
        boolean standsAlone = type.arguments().isEmpty() && type.note() == null;
        for (Type.Declared supertype : info(type.name()).supertypes()) {
            standsAlone &= supertype.name().isJdk();
        }
        return standsAlone && !type.name().isJdk()
                ? catalog.members(type.name())
                : members(type).stream().filter(m -> !m.owner().isJdk()).toList();
    }

    /** The members that the class declares, or none if it is clear without reading them that none is annotated. */
    public List<Member> annotatedMembers(Name name) {
        return catalog.hasAnnotatedMembers(name) ? catalog.members(name) : List.of();
    }

    private Member override(Member nearer, Member farther) {
        boolean classBeatsInterface = info(nearer.owner()).kind() == ClassInfo.Kind.INTERFACE
                && info(farther.owner()).kind() != ClassInfo.Kind.INTERFACE
                && farther.access() == Access.PUBLIC;
        Member winner = classBeatsInterface || lineage(farther.owner()).contains(nearer.owner()) ? farther : nearer;
        return winner.with(winner.type(), winner.parameters(), nearer.marks().and(farther.marks()));
    }

    /** Every type below a sealed one, as far as {@code permits} tells. */
    public List<Name> permitted(Name name) {
        if (info(name).permitted().isEmpty()) {
            return List.of();
        }
        Set<Name> all = new TreeSet<>();
        Deque<Name> next = new ArrayDeque<>(info(name).permitted());
        while (!next.isEmpty()) {
            Name subtype = next.remove();
            if (all.add(subtype)) {
                next.addAll(info(subtype).permitted());
            }
        }
        return List.copyOf(all);
    }

    public boolean isSealed(Type type) {
        return type instanceof Type.Declared declared
                && !declared.name().isJdk()
                && !info(declared.name()).permitted().isEmpty();
    }

    public boolean isEnum(Type type) {
        return type instanceof Type.Declared declared && info(declared.name()).kind() == ClassInfo.Kind.ENUM;
    }

    /** Whether this is one of the JDK's value types, which say nothing of what they mean. */
    public boolean isScalar(Type type) {
        if (type instanceof Type.Declared declared) {
            return declared.name().isJdk()
                    && !type.is(Type.OBJECT.name())
                    && !Wrapper.wraps(type)
                    && !isContainer(type);
        }
        return type.isPrimitive() || (type instanceof Type.Array array && array.element() == Type.Primitive.BYTE);
    }

    /** Whether this is a user's type with properties. */
    public boolean isStructured(Type type) {
        return type instanceof Type.Declared declared
                && !declared.name().isJdk()
                && !isEnum(type)
                && !Wrapper.wraps(type)
                && !isXmlElement(type)
                && !isContainer(type);
    }

    /** Whether this is a {@code JAXBElement}, which converts as its value. */
    public static boolean isXmlElement(Type type) {
        return type instanceof Type.Declared declared
                && declared.name().nested().equals("JAXBElement")
                && declared.name().packageName().endsWith(".xml.bind");
    }

    /** Whether this class is the JDK's or one of Guava's collections. */
    public boolean isBuiltIn(Type type) {
        return type instanceof Type.Declared declared
                && (declared.name().isJdk() || declared.name().packageName().equals(GUAVA));
    }

    public boolean isContainer(Type type) {
        return type instanceof Type.Declared declared
                ? containers.computeIfAbsent(
                        declared.name(), name -> container(type).isPresent())
                : type instanceof Type.Array;
    }

    public Optional<Container> container(Type type) {
        if (type instanceof Type.Array array) {
            return Optional.of(new Container(Container.Form.ARRAY, null, array.element()));
        }
        if (!(type instanceof Type.Declared declared)) {
            return Optional.empty();
        }
        Map<Name, Type.Declared> all = supertypes(declared);
        Type.Declared map = all.get(MAP);
        if (map != null) {
            return Optional.of(new Container(
                    Container.Form.MAP,
                    map.arguments().getFirst(),
                    map.arguments().get(1)));
        }
        Type.Declared collection = all.get(COLLECTION);
        if (collection != null) {
            Container.Form form = all.containsKey(SET) ? Container.Form.SET : Container.Form.COLLECTION;
            return Optional.of(new Container(form, null, collection.arguments().getFirst()));
        }
        if (type.is(ITERABLE) || type.is(STREAM)) {
            Container.Form form = type.is(STREAM) ? Container.Form.STREAM : Container.Form.ITERABLE;
            return Optional.of(
                    new Container(form, null, declared.cooked().arguments().getFirst()));
        }
        return Optional.empty();
    }

    /** The elements of a possibly optional collection, array or stream. */
    public Optional<Type> elementOf(Type type) {
        return container(Wrapper.read(type))
                .filter(c -> !c.isMap())
                .map(c -> c.element().bound());
    }

    /** The first class in the type that code in the package cannot name. */
    public Optional<Name> hiddenIn(Type type, String packageName) {
        if (type instanceof Type.Declared declared
                && !info(declared.name()).access().allows(declared.name(), packageName)) {
            return Optional.of(declared.name());
        }
        for (Type part : type.parts()) {
            Optional<Name> hidden = hiddenIn(part, packageName);
            if (hidden.isPresent()) {
                return hidden;
            }
        }
        return Optional.empty();
    }

    public static Stream<Name> classesIn(Type type) {
        if (type instanceof Type.Declared declared && declared.arguments().isEmpty()) {
            return Stream.of(declared.name());
        }
        return type.everyPart().filter(Type.Declared.class::isInstance).map(part -> ((Type.Declared) part).name());
    }
}
