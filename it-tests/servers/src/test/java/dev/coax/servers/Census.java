package dev.coax.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a system holds, with each link replaced by what it leads to, so that systems with other ids compare. */
record Census(List<String> keys, List<String> records) {
    private static final Map<String, String> LINKS =
            Map.of("lead", "person", "manager", "person", "person", "person", "team", "team", "skill", "skill");
    private static final List<String> TABLES = List.of("team", "person", "skill", "ability");

    /** A company's records. Each has its name for a key, and a join row its two ends. */
    static Census of(Rows system) {
        Map<String, List<Map<String, String>>> tables = TABLES.stream().collect(Collectors.toMap(t -> t, system::of));
        Map<String, String> names = new HashMap<>();
        tables.forEach((table, rows) -> rows.forEach(row -> names.put(table + row.get("id"), row.get("name"))));

        List<String> keys = new ArrayList<>();
        List<String> records = new ArrayList<>();
        tables.forEach((table, rows) -> rows.forEach(row -> {
            Map<String, String> values = new TreeMap<>(row);
            values.remove("id");
            values.replaceAll((column, value) ->
                    LINKS.containsKey(column) ? names.getOrDefault(LINKS.get(column) + value, "no " + value) : value);
            keys.add(table + " " + values.getOrDefault("name", values.toString()));
            records.add(table + " " + values);
        }));
        return new Census(
                keys.stream().sorted().toList(), records.stream().sorted().toList());
    }

    List<String> doubled() {
        Set<String> seen = new HashSet<>();
        return keys.stream().filter(key -> !seen.add(key)).toList();
    }

    List<String> lostFrom(Census source) {
        Set<String> here = new HashSet<>(keys);
        return source.keys.stream().filter(key -> !here.contains(key)).toList();
    }

    void assertSameAs(Census expected, String when) {
        assertThat(lostFrom(expected)).as("lost %s", when).isEmpty();
        assertThat(doubled()).as("doubled %s", when).isEmpty();
        Set<String> wanted = new HashSet<>(expected.records);
        assertThat(records.stream().filter(record -> !wanted.contains(record)))
                .as("wrong or left over %s", when)
                .isEmpty();
    }
}
