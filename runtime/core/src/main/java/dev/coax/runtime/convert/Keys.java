package dev.coax.runtime.convert;

import dev.coax.runtime.base.Printable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys that a conversion reads from a map. Letter case, {@code _}, {@code -} and spaces do not matter in them. */
public final class Keys {
    private final Set<String> known;
    private final Map<String, List<String>> byFoldedName;
    private final boolean othersAllowed;

    private Keys(boolean othersAllowed, String... keys) {
        this.known = Set.of(keys);
        this.byFoldedName = Stream.of(keys).collect(Collectors.groupingBy(Names::fold));
        this.othersAllowed = othersAllowed;
    }

    /** These keys. Any other is a problem, because its value would be lost. */
    public static Keys only(String... keys) {
        return new Keys(false, keys);
    }

    /** These keys, among any others. */
    public static Keys among(String... keys) {
        return new Keys(true, keys);
    }

    /** The entries, under these keys' own spellings. */
    public <V> Map<?, V> read(Map<?, V> source, Problems problems) {
        if (source.keySet().stream().allMatch(key -> key instanceof String && known.contains(key))) {
            return source;
        }
        Map<String, V> entries = new HashMap<>();
        source.forEach((key, value) -> {
            String given = key == null || Printable.is(key) ? String.valueOf(key) : "...";
            List<String> meant =
                    known.contains(given) ? List.of(given) : byFoldedName.getOrDefault(Names.fold(given), List.of());
            if (meant.size() > 1) {
                problems.add(given, given, "could mean " + String.join(" or ", meant));
            } else if (meant.isEmpty()) {
                if (!othersAllowed) {
                    problems.add(given, given, "is not the name of any property");
                }
            } else if (entries.containsKey(meant.getFirst())) {
                problems.add(given, given, "is a second key for " + meant.getFirst());
            } else {
                entries.put(meant.getFirst(), value);
            }
        });
        return entries;
    }
}
