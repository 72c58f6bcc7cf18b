package dev.coax.http;

import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks in a successful reply for signs that a write was not carried out whole. Gitea answers 201 and drops a link. */
final class Echo {
    private Echo() {}

    /**
     * A reply that says nothing of a property shows nothing lost.
     *
     * @param keys those that were sent
     */
    static List<Problem> lost(Wire<?> wire, Write write, Set<String> keys, Node record, boolean isUpdate) {
        List<Problem> lost = new ArrayList<>();
        Set<String> links = wire.shape.links.stream().map(wire.shape::key).collect(Collectors.toSet());
        for (String key : keys) {
            if (!wire.has(record, key)) {
                continue;
            }
            Node given = write.message.getOrDefault(key, Node.NULL);
            Node stored = wire.member(record, key);
            if (links.contains(key)) {
                lost.addAll(links(key, given, stored, isUpdate, wire.client.isDiscreet()));
            } else if (isUpdate && !leftovers(wire, write, key, record).isEmpty()) {
                lost.add(new Problem(key, null, "The reply still has an entry that the update took away"));
            } else if (isUpdate
                    && given.isNull()
                    && stored.text() != null
                    && !names(stored).isEmpty()) {
                if (!stored.json()
                        .equals(write.sent.getOrDefault(key, Node.NULL).json())) {
                    lost.add(new Problem(
                            key, null, "The reply still has a value that the update cleared (see clearing)"));
                }
            }
        }
        return lost;
    }

    /** The entries that the record has in this property, if that is a map, and that the write's message lacks. */
    static List<String> leftovers(Wire<?> wire, Write write, String key, Node record) {
        Node given = write.message.getOrDefault(key, Node.NULL);
        Node stored = wire.member(record, key);
        return wire.shape.isMap(key)
                ? stored.members().keySet().stream()
                        .filter(entry -> !given.has(entry) && !stored.get(entry).isNull())
                        .toList()
                : List.of();
    }

    /** Whether a result says that the write failed. What only repeats the message's own data says no such thing. */
    static boolean complains(Wire<?> wire, Write write, Node result) {
        Function<String, Node> sign = key -> {
            Node own = write.message.get(key);
            boolean isEcho = own != null
                    && wire.routes.nest == null
                    && own.texts().toList().equals(result.get(key).texts().toList());
            return isEcho ? Node.NULL : result.get(key);
        };
        return Stream.of("ok", "success").map(sign).anyMatch(flag -> "false".equals(flag.text()))
                || Stream.of("error", "errors").map(sign).anyMatch(it -> it.saysSomething() && !"0".equals(it.text()))
                || String.valueOf(sign.apply("status").text()).matches("(?i)error|[45]\\d\\d");
    }

    /** Whether a failure is the server's, which may have carried out the write all the same. */
    static boolean blamesItself(Node result) {
        return String.valueOf(result.get("status").text()).matches("5\\d\\d");
    }

    private static List<Problem> links(String key, Node given, Node stored, boolean isUpdate, boolean isDiscreet) {
        List<Set<String>> kept =
                each(stored).map(Echo::names).filter(names -> !names.isEmpty()).toList();
        Set<String> all = kept.stream().flatMap(Set::stream).collect(Collectors.toSet());
        List<Problem> lost = new ArrayList<>();
        ids(given)
                .filter(id -> !all.contains(Results.fold(id)))
                .forEach(id -> lost.add(new Problem(key, isDiscreet ? null : id, "was sent, but is not in the reply")));
        Set<String> wanted = each(given).flatMap(link -> names(link).stream()).collect(Collectors.toSet());
        if (isUpdate && kept.stream().anyMatch(names -> names.stream().noneMatch(wanted::contains))) {
            lost.add(new Problem(key, null, "The reply still has a link that the update took away"));
        }
        return lost;
    }

    private static Stream<Node> each(Node links) {
        return links.isArray() ? links.elements().stream() : Stream.of(links);
    }

    /** APIs take 0 or empty text for no link. */
    private static Stream<String> ids(Node links) {
        return each(links).flatMap(link -> Stream.ofNullable(link.text())).filter(id -> !id.matches("0?|false"));
    }

    /** An embedded record may have been named by its id, its number, its login or the like. */
    private static Set<String> names(Node link) {
        return Stream.concat(Stream.of(link), link.members().values().stream())
                .filter(value -> !value.isArray())
                .flatMap(Echo::ids)
                .map(Results::fold)
                .collect(Collectors.toSet());
    }
}
