package dev.coax.warehouse.engine;

import dev.coax.runtime.Ids;
import dev.coax.runtime.Problem;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ids that systems give their records, and the links that name them. */
final class SystemIds {
    final Map<Space, Ints> owners = new LinkedHashMap<>();
    final Map<Use, Ints> uses = new LinkedHashMap<>();

    record Space(Pile pile, String system) {}

    record Use(Pile pile, Attribute link, Space space, boolean isSecret) {}

    /** One form for all the spellings that a repository would exchange as the same text. */
    static @Nullable Object canonical(@Nullable Object id) {
        if (id == null || id instanceof Long) {
            return id;
        }
        if (id instanceof Object[] parts) {
            return canonical(Ids.join(
                    Stream.of(parts).map(part -> Objects.toString(part, null)).toArray(String[]::new)));
        }
        String text = id.toString();
        return isLong(text) ? (Object) Long.valueOf(text) : text;
    }

    private static boolean isLong(String text) {
        int first = text.startsWith("-") ? 1 : 0;
        if (text.length() == first || text.length() > 20 || (text.charAt(first) == '0' && text.length() > 1)) {
            return false;
        }
        for (int i = first; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() < 19 || new BigInteger(text).bitLength() < Long.SIZE;
    }

    /** The list for the records that have an id in a system. */
    Ints owners(Pile pile, String system) {
        return owners.computeIfAbsent(new Space(pile, system), _ -> new Ints());
    }

    /** The list for the records whose link is such an id. */
    Ints uses(Pile pile, Attribute link, Pile target, String system, boolean isSecret) {
        return uses.computeIfAbsent(new Use(pile, link, new Space(target, system), isSecret), _ -> new Ints());
    }

    /** Notes which records share an id, and follows each link. */
    void resolve(Faults faults) {
        Map<Space, KeyIndex> indexes = new HashMap<>();
        owners.forEach((space, records) -> indexes.put(space, index(space.pile(), records)));
        uses.forEach((use, records) -> follow(use, records, Objects.requireNonNull(indexes.get(use.space())), faults));
    }

    private static KeyIndex index(Pile pile, Ints records) {
        KeyIndex index = new KeyIndex(records.size());
        int cell = pile.kind.idCell();
        KeyIndex.Match match = (known, sought) -> pile.rows.same(known, sought, cell);
        index.forEach(
                records.size(),
                i -> pile.rows.row(records.get(i)).hash(KeyIndex.SEED, cell),
                pile.rows,
                (i, hash) -> pile.firsts.set(records.get(i), index.add(hash, records.get(i), match)));
        return index;
    }

    private static void follow(Use use, Ints records, KeyIndex index, Faults faults) {
        Pile pile = use.pile();
        Pile target = use.space().pile();
        int cell = pile.kind.idCell(use.link().index);
        KeyIndex.Match match =
                (known, sought) -> pile.rows.same(sought, cell, target.rows, known, target.kind.idCell());
        IntToLongFunction hashes = i -> pile.rows.row(records.get(i)).hash(KeyIndex.SEED, cell);
        index.forEach(records.size(), hashes, target.rows, (i, hash) -> {
            int record = records.get(i);
            int found = index.find(hash, record, match);
            pile.links.get(use.link().index).set(record, found);
            if (found < 0) {
                Object shown = use.isSecret() ? null : pile.rows.get(record, cell);
                faults.add(
                        pile.messages.get(record),
                        dangling(pile.kind, use.link(), target.kind, use.space().system(), shown));
            }
        });
    }

    static Problem dangling(Kind kind, Attribute link, Kind target, String system, @Nullable Object shown) {
        return new Problem(kind.pathOf(link), shown, "is not the id of any " + target.name + " in " + system);
    }
}
