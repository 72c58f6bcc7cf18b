package dev.coax.processor.search.connector;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Types;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The user's methods that a conversion calls, by the class of the object that it calls them on. */
final class Accesses {
    static final String CONSTRUCTOR = "new";

    private final Types types;
    private final Map<Name, Set<String>> members = new TreeMap<>();

    Accesses(Types types) {
        this.types = types;
    }

    /** Notes a class whose objects the conversion works on. */
    Set<String> add(Name holder) {
        return members.computeIfAbsent(holder, _ -> new TreeSet<>());
    }

    /** Notes a call, in each class whose code may answer it. The runtime needs no telling of a record's own members. */
    void add(Name holder, Member member) {
        add(holder);
        if (member.kind() == Member.Kind.CONSTRUCTOR && !isRecord(holder)) {
            add(holder).add(CONSTRUCTOR);
        } else if (member.kind() == Member.Kind.METHOD) {
            Stream<Name> overriding = types.permitted(holder).stream()
                    .filter(leaf -> types.declaredMembers(leaf).stream()
                            .anyMatch(own -> own.signature().equals(member.signature())));
            Stream.concat(Stream.of(holder, member.owner()), overriding)
                    .filter(name -> !name.isJdk() && !isComponent(name, member))
                    .forEach(name -> add(name).add(member.name()));
        }
    }

    void addAll(Accesses other) {
        other.members.forEach((holder, names) -> add(holder).addAll(names));
    }

    Map<Name, Set<String>> all() {
        return members;
    }

    private boolean isComponent(Name holder, Member member) {
        return isRecord(holder)
                && member.parameters().isEmpty()
                && types.info(holder).components().contains(member.name());
    }

    private boolean isRecord(Name name) {
        return types.info(name).kind() == ClassInfo.Kind.RECORD;
    }
}
