package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.Names;
import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the keys that tell variants apart. A tag's values go into source, and in a few samples any key seems to explain
 * the others, so one that is not named like a tag needs much more evidence.
 */
final class Tags {
    private static final Pattern TAG_NAME = Pattern.compile(
            "(.* )?(type|kind|typename|discriminator|variant)|object|action|event|event name|class|tag|op|operation|command");
    private static final Pattern PRIVATE_NAME = Pattern.compile(".*(name|login|user|owner|author|sender|by|mail|token"
            + "|key|secret|password|id|title|host|city|customer|account|tenant|assignee|creator)");
    private static final Pattern VALUE = Pattern.compile("(?=.{1,80}$)[#@$]?\\p{L}[\\p{L}\\d_.:/-]*( \\p{L}+){0,3}");
    private static final Pattern PLAIN_VALUE = Pattern.compile("[A-Za-z][A-Za-z_.-]{0,31}");

    /** For a key that is not named like a tag: how many objects each value needs on average, and how many such keys. */
    private static final int EVIDENCE = 4;

    private Tags() {}

    /**
     * Objects by the value of their tag.
     *
     * @param explained the share of the gaps, where an object lacks a key of its type, that splitting them closes
     */
    record Split(String tag, SortedMap<String, List<Addend.Rec>> variants, double explained) {}

    /** The keys that may be tags, in a type by kind with its values kept. */
    static Set<String> candidates(CountingType type) {
        var distinct = new TreeMap<String, Integer>();
        var unbounded = new HashSet<String>();
        forEachRecord(type, record -> {
            boolean varies = varies(record, 2);
            record.fields().forEach((key, field) -> {
                for (var strings : field.only(Addend.Str.class)) {
                    var values = strings.values().counts().keySet();
                    if (!strings.values().complete()) {
                        unbounded.add(key);
                    } else if (varies && strings.count() == record.count() && mayBe(key, values, record.count())) {
                        distinct.merge(key, values.size(), Math::max);
                    }
                }
            });
        });
        var chosen = new TreeSet<String>();
        distinct.keySet().stream().filter(Tags::isNamedLikeOne).forEach(chosen::add);
        distinct.keySet().stream()
                .filter(key -> !isNamedLikeOne(key) && !unbounded.contains(key))
                .sorted(Comparator.comparing(distinct::get))
                .limit(EVIDENCE)
                .forEach(chosen::add);
        return chosen;
    }

    private static void forEachRecord(CountingType type, Consumer<Addend.Rec> action) {
        for (var addend : type.addends()) {
            switch (addend) {
                case Addend.Array array -> forEachRecord(array.elements(), action);
                case Addend.Dictionary map -> forEachRecord(map.values(), action);
                case Addend.Rec record -> {
                    action.accept(record);
                    record.fields().values().forEach(field -> forEachRecord(field, action));
                }
                default -> {}
            }
        }
    }

    private static boolean varies(Addend.Rec record, int levels) {
        return levels > 0
                && record.fields().values().stream()
                        .anyMatch(field -> field.count() < record.count() || varies(field, levels - 1));
    }

    private static boolean varies(CountingType type, int levels) {
        return kinds(type).size() > 1
                || type.only(Addend.Rec.class).stream().anyMatch(it -> varies(it, levels))
                || type.only(Addend.Array.class).stream().anyMatch(it -> varies(it.elements(), levels));
    }

    static boolean isNamedLikeOne(String key) {
        return TAG_NAME.matcher(Names.phrase(key)).matches();
    }

    private static boolean mayBe(String key, Set<String> values, long objects) {
        if (values.size() < 2 || key.isEmpty()) {
            return false;
        }
        if (isNamedLikeOne(key)) {
            return values.stream().allMatch(VALUE.asMatchPredicate());
        }
        return objects >= (long) EVIDENCE * values.size()
                && !PRIVATE_NAME.matcher(Names.phrase(key)).matches()
                && values.stream().allMatch(PLAIN_VALUE.asMatchPredicate());
    }

    /** The best split of the records at one place, which were kept apart by the candidates, if any is good. */
    static @Nullable Split split(List<Addend.Rec> records) {
        return records.getFirst().fields().keySet().stream()
                .map(key -> split(records, key))
                .filter(Objects::nonNull)
                .min(Comparator.comparing((Split it) -> !isNamedLikeOne(it.tag()))
                        .thenComparingDouble(it -> -it.explained())
                        .thenComparingInt(it -> it.variants().size()))
                .orElse(null);
    }

    private static @Nullable Split split(List<Addend.Rec> records, String key) {
        var variants = new TreeMap<String, List<Addend.Rec>>();
        for (var record : records) {
            var field = record.fields().get(key);
            var value = field == null ? null : only(field, record.count());
            if (value == null) {
                return null;
            }
            variants.computeIfAbsent(value, _ -> new ArrayList<>()).add(record);
        }
        var all = Presence.of(records);
        if (!mayBe(key, variants.keySet(), all.objects())) {
            return null;
        }
        var each = variants.values().stream().map(Presence::of).toList();
        double left = each.stream().mapToDouble(Presence::gaps).sum();
        double explained = all.gaps() == 0 ? 0 : 1 - left / all.gaps();
        var decided = all.keys().keySet().stream()
                .filter(it -> !all.always(it))
                .filter(it -> each.stream().allMatch(variant -> variant.always(it) || !variant.has(it)))
                .toList();
        var own = each.stream()
                .map(variant -> decided.stream().filter(variant::has).toList())
                .filter(keys -> !keys.isEmpty())
                .toList();
        // One value that brings more keys, as a log's errors do, shows optional keys and not a family.
        boolean differ = Set.copyOf(own).size() > 1;
        boolean isGood = isNamedLikeOne(key)
                ? (!own.isEmpty() && explained >= 0.5 && (differ || 3 * own.size() >= each.size()))
                        || decidesAType(variants.values())
                : differ && explained >= 0.8 && each.stream().allMatch(it -> it.objects() > 1);
        return isGood ? new Split(key, variants, explained) : null;
    }

    /** Whether some key holds one thing in one variant and quite another in the next, as an event's data does. */
    private static boolean decidesAType(Collection<List<Addend.Rec>> variants) {
        var first = new HashMap<String, CountingType>();
        for (var variant : variants) {
            var fields = new HashMap<String, CountingType>();
            variant.forEach(record -> record.fields().forEach((key, it) -> fields.merge(key, it, CountingType::merge)));
            for (var field : fields.entrySet()) {
                var other = first.get(field.getKey());
                if (kinds(field.getValue()).size() == 1) {
                    if (other != null && differ(other, field.getValue())) {
                        return true;
                    }
                    first.putIfAbsent(field.getKey(), field.getValue());
                }
            }
        }
        return false;
    }

    private static boolean differ(CountingType a, CountingType b) {
        var ofA = Presence.of(a.only(Addend.Rec.class)).keys().keySet();
        var ofB = Presence.of(b.only(Addend.Rec.class)).keys().keySet();
        if (!kinds(a).equals(kinds(b)) || (!ofA.isEmpty() && !ofB.isEmpty() && Likeness.of(ofA, ofB) < 0.5)) {
            return true;
        }
        var inA = elements(a);
        var inB = elements(b);
        return kinds(inA).size() == 1 && kinds(inB).size() == 1 && differ(inA, inB);
    }

    private static CountingType elements(CountingType type) {
        return CountingType.merge(type.only(Addend.Array.class).stream()
                .map(Addend.Array::elements)
                .toList());
    }

    private static List<Kind> kinds(CountingType type) {
        return type.addends().stream()
                .map(Kind::of)
                .filter(kind -> kind != Kind.NULL)
                .distinct()
                .toList();
    }

    /** The one string of a field, if all of so many objects have it. */
    static @Nullable String only(CountingType field, long objects) {
        return field.addends().size() == 1
                        && field.addends().getFirst() instanceof Addend.Str strings
                        && strings.count() == objects
                        && strings.values().complete()
                        && strings.values().counts().size() == 1
                ? strings.values().counts().firstKey()
                : null;
    }

    /** How many of some objects have each key. */
    private record Presence(long objects, Map<String, Long> keys) {
        static Presence of(List<Addend.Rec> records) {
            var keys = new TreeMap<String, Long>();
            records.forEach(record -> record.fields().forEach((key, it) -> keys.merge(key, it.count(), Long::sum)));
            return new Presence(records.stream().mapToLong(Addend::count).sum(), keys);
        }

        boolean has(String key) {
            return keys.containsKey(key);
        }

        boolean always(String key) {
            return keys.getOrDefault(key, 0L) == objects;
        }

        double gaps() {
            return keys.values().stream().mapToDouble(count -> objects - count).sum();
        }
    }
}
