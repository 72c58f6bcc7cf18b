package dev.coax.processor.search.connector;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.search.Search;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The users' classes that code can get at from a value, by any field. {@code Object} stands for what types do not tell. */
final class Contents {
    static final Name UNKNOWN = Type.OBJECT.name();

    private final Search search;
    private final Types types;
    private final Set<Name> found = new TreeSet<>();
    private final Set<Name> opened = new HashSet<>();
    private final Deque<Type> next = new ArrayDeque<>();

    private Contents(Search search) {
        this.search = search;
        this.types = search.types();
    }

    /** With the value's own class. */
    static Set<Name> of(Search search, Type type) {
        Contents contents = new Contents(search);
        contents.next.add(type);
        return contents.walk();
    }

    /** With the value's own class only if it can hold another of its kind. */
    static Set<Name> inside(Search search, Type type) {
        Contents contents = new Contents(search);
        contents.open(type);
        return contents.walk();
    }

    private Set<Name> walk() {
        while (!next.isEmpty()) {
            Type type = next.remove().upper();
            if (type instanceof Type.Declared declared && !isPackaging(type)) {
                Stream.concat(Stream.of(declared.name()), leavesOf(declared.name()))
                        .forEach(found::add);
            }
            open(type);
        }
        return found;
    }

    private Stream<Name> leavesOf(Name name) {
        try {
            return types.permitted(name).stream();
        } catch (Catalog.Unresolved e) {
            return Stream.of(UNKNOWN);
        }
    }

    private boolean isPackaging(Type type) {
        return !type.is(UNKNOWN) && (types.isBuiltIn(type) || Wrapper.wraps(type) || Types.isXmlElement(type));
    }

    // A class is opened with its own variables, which stand for nothing new, because its arguments are walked too.
    private void open(Type type) {
        next.addAll(type.cooked().parts());
        if (type instanceof Type.Declared declared && !isPackaging(type) && !type.is(UNKNOWN)) {
            try {
                Stream.concat(Stream.of(declared.name()), types.permitted(declared.name()).stream())
                        .filter(opened::add)
                        .forEach(name -> open(types.info(name)));
            } catch (Catalog.Unresolved e) {
                found.add(UNKNOWN);
            }
        }
    }

    private void open(ClassInfo info) {
        if (info.kind() == ClassInfo.Kind.ENUM) {
            return;
        }
        if (info.inner() || (info.isAbstract() && info.permitted().isEmpty())) {
            found.add(UNKNOWN);
        }
        types.ownMembers(info.self()).stream().filter(Member::isInstanceField).forEach(field -> next.add(field.type()));
        search.messages().properties(info.self()).forEach(property -> next.add(property.type()));
        info.supertypes().stream()
                .filter(supertype -> types.isContainer(supertype))
                .forEach(next::add);
    }
}
