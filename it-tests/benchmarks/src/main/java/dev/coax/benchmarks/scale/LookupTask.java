package dev.coax.benchmarks.scale;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import dev.coax.benchmarks.scale.Library.MemberRow;
import dev.coax.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.json.JsonMapper;

/** A tenth of the records of a JSON Lines file, by their ids, with the building of its index. The peer holds all in a map. */
final class LookupTask {
    private static final JsonMapper JACKSON = JsonMapper.builder().build();

    static final Task TASK = new Task("file-lookup", 50_000, "records", "Jackson", LookupTask::prepare);

    private LookupTask() {}

    private static Turn prepare(boolean isCoax, int size, Path folder) throws IOException {
        List<MemberRow> rows = new ArrayList<>(Library.rows(size));
        Path file = Files.write(
                folder.resolve("members.jsonl"),
                rows.stream().map(JACKSON::writeValueAsString).toList());
        Collections.shuffle(rows, new Random(6));
        List<MemberRow> wanted = rows.subList(0, size / 10);
        List<String> ids = wanted.stream().map(row -> String.valueOf(row.id())).toList();
        return () -> {
            List<MemberRow> found = new ArrayList<>();
            double seconds = Turn.time(() ->
                    found.addAll(isCoax ? Json.lines(MemberRow.class).file(file).pullId(ids) : byHand(file, ids)));
            Turn.require(wanted.size(), found.size());
            Turn.require(Set.copyOf(wanted), Set.copyOf(found));
            return seconds;
        };
    }

    private static List<MemberRow> byHand(Path file, List<String> ids) {
        Map<String, MemberRow> byId = new HashMap<>();
        try (MappingIterator<MemberRow> rows =
                JACKSON.readerFor(MemberRow.class).readValues(file)) {
            rows.forEachRemaining(row -> byId.put(String.valueOf(row.id()), row));
        }
        return ids.stream().map(byId::get).toList();
    }
}
