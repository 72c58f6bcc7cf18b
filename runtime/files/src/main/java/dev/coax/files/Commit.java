package dev.coax.files;

import dev.coax.runtime.Staging;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The drafts of one transaction. Every file is complete and on the disk before the first takes its place. */
final class Commit implements Staging.Stage {
    /** Makes checking and replacing one step within a process, as {@link Locks} do between processes. */
    private static final Object INSTALLING = new Object();

    private final List<Draft<?>> drafts = new ArrayList<>();

    private record Ready(Replacement file, List<Draft<?>> drafts) {
        String writing() {
            return "write " + drafts.getFirst().repository.name();
        }
    }

    void add(Draft<?> draft) {
        drafts.add(draft);
    }

    @Override
    public void commit() {
        drafts.forEach(Draft::requireSound);
        Map<Path, Ready> ready = new LinkedHashMap<>();
        for (Draft<?> draft : drafts) {
            Failures.doing("write " + draft.repository.name(), () -> prepare(draft, ready));
        }
        ready.values().forEach(one -> Failures.doing(one.writing(), one.file()::settle));
        synchronized (INSTALLING) {
            try (Locks _ = new Locks(ready.keySet())) {
                ready.values().forEach(one -> Failures.doing(one.writing(), () -> requireUnchanged(one)));
                for (Ready one : ready.values()) {
                    Failures.doing(one.writing(), () -> install(one));
                    one.drafts().forEach(Draft::committed);
                }
            }
        }
        ready.values().forEach(one -> one.file().syncFolder());
    }

    private static void install(Ready one) throws IOException {
        Draft<?> first = one.drafts().getFirst();
        if (!first.dependsOnOld() || first.start().version() != null) {
            one.file().install();
        } else if (!one.file().create()) {
            throw changed();
        }
    }

    private static IOException changed() {
        return new IOException("something else changed it meanwhile, and that change would be lost");
    }

    private static void prepare(Draft<?> draft, Map<Path, Ready> ready) throws IOException {
        if (draft.changesFile()) {
            Ready earlier = ready.get(draft.start().target());
            List<Draft<?>> all = new ArrayList<>(earlier == null ? List.of() : earlier.drafts());
            if (!all.stream().allMatch(draft::standsBeside)) {
                throw new IOException("another repository writes the same messages in this transaction; use one");
            }
            all.add(draft);
            ready.put(draft.start().target(), new Ready(draft.finish(earlier == null ? null : earlier.file()), all));
        }
    }

    private static void requireUnchanged(Ready one) throws IOException {
        for (Draft<?> draft : one.drafts()) {
            Draft.Start start = draft.start();
            if (draft.dependsOnOld() && !Objects.equals(start.version(), Version.of(start.target()))) {
                throw changed();
            }
        }
    }

    @Override
    public void end() {
        drafts.forEach(Draft::end);
        drafts.reversed().forEach(Draft::rollBack);
    }
}
