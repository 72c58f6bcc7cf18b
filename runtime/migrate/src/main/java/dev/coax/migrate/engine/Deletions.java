package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports the records of one kind that the source no longer has and, if asked, deletes them from the target. */
final class Deletions {
    private static final String GONE = "Is no longer in the source";

    private final Flow flow;
    private final Kind kind;
    private final Entries entries;
    private final Matcher matcher;

    /** Those that the target refused, perhaps because others that are to go still link to them. */
    private final Map<Integer, List<Problem>> refused = new LinkedHashMap<>();

    Deletions(Flow flow, Kind kind, Matcher matcher) {
        this.flow = flow;
        this.kind = kind;
        this.entries = kind.entries;
        this.matcher = matcher;
    }

    void run() {
        matcher.close();
        if (flow.settings.deleting && entries.any(this::isGone)) {
            SecondLook.take(kind, this::isGone);
        }
        flow.eachBatch(kind, true, this::isGone, this::take);
        for (int before = Integer.MAX_VALUE; !refused.isEmpty() && refused.size() < before; ) {
            before = refused.size();
            List<Integer> again = List.copyOf(refused.keySet()).reversed();
            refused.clear();
            flow.commits.repeat(() -> {
                delete(again);
                return false;
            });
        }
        refused.forEach((entry, problems) -> flow.report(Result.REJECTED, kind, entry, problems));
    }

    private boolean isGone(int entry) {
        return entries.is(entry, Entries.EXISTS) && kind.isLost(entry);
    }

    private void take(List<Integer> gone) {
        List<Integer> due = new ArrayList<>();
        // The target may delete what links to a record along with it.
        String outdated = flow.kinds.dependencies.outdatedLinkTo(kind);
        for (int entry : flow.otherWay != null && kind instanceof RecordKind ? unchanged(gone) : gone) {
            if (!flow.settings.deleting) {
                report(Result.GONE, entry, GONE);
            } else if (entries.is(entry, Marks.LINKED)) {
                report(Result.GONE, entry, GONE + ", but stays, because other records still link to it");
            } else if (outdated != null) {
                report(
                        Result.GONE,
                        entry,
                        GONE + ", but stays, because " + outdated + " has failed, and may link to it");
            } else if (!kind.destination.canDelete() || entries.target(entry) == null) {
                report(Result.REJECTED, entry, GONE + ", but " + kind.destination.names.name() + " cannot delete it");
            } else if (isAlreadyDeleted(entry)) {
                forget(entry, Result.DELETED);
            } else {
                due.add(entry);
            }
        }
        delete(due);
    }

    /** In a sync, those whose twin has neither changed nor gone too. */
    private List<Integer> unchanged(List<Integer> gone) {
        List<String> unreadable = new ArrayList<>();
        Map<String, Mirror.Held> now = Objects.requireNonNull(kind.mirror())
                .find(gone.stream().map(this::targetOf).toList(), bad -> unreadable.add(String.valueOf(bad.id())));
        List<Integer> unchanged = new ArrayList<>();
        for (int entry : gone) {
            Mirror.Held held = now.get(targetOf(entry));
            if (Objects.requireNonNull(flow.otherWay).isReported(kind, entry)) {
                continue;
            }
            if (held == null && !unreadable.contains(targetOf(entry))) {
                forget(entry, null);
            } else if (held != null && kind.fingerprint(held.message()) == entries.held(entry)) {
                unchanged.add(entry);
            } else {
                String twin = kind.destination.names.name() + " " + kind.told(targetOf(entry));
                report(Result.CONFLICT, entry, "Was deleted, but " + twin + " has changed");
            }
        }
        return unchanged;
    }

    // Deleting a row by its content a second time would take an equal one that should stay.
    private boolean isAlreadyDeleted(int entry) {
        if (!(kind instanceof JoinKind)
                || !matcher.isActive()
                || matcher.spares().surplus(entries.held(entry)) >= 0) {
            return false;
        }
        matcher.spares().adjust(entries.held(entry), 1);
        return true;
    }

    private void delete(List<Integer> due) {
        flow.commits.write(kind.destination, due, Batches.USUAL, this::intend, some -> {
            List<String> ids = some.stream().map(this::targetOf).toList();
            List<Outcome> outcomes = kind instanceof JoinKind join
                    ? kind.destination.deleteEqual(ids.stream().map(join::row).toList())
                    : kind.destination.delete(ids);
            for (int i = 0; i < some.size(); i++) {
                note(some.get(i), outcomes.get(i));
            }
        });
    }

    private void note(int entry, Outcome outcome) {
        switch (outcome) {
            case Outcome.Done _ -> forget(entry, Result.DELETED);
            case Outcome.Refused(List<Problem> problems) -> refused.put(entry, Writes.refusal(kind, problems));
            case Outcome.InDoubt(String reason) ->
                report(Result.IN_DOUBT, entry, reason + ", so it may not have been deleted; the next run tries again");
            case Outcome.Stopped(RuntimeException cause) -> flow.commits.stop(cause);
        }
    }

    // Should the record come back to the source, it must not pass for unchanged.
    private void intend(int entry) {
        entries.hashes(entry, Entries.UNKNOWN, entries.held(entry));
        flow.commits.log(entries, entry);
    }

    private void forget(int entry, @Nullable Result result) {
        if (flow.otherWay != null) {
            flow.otherWay.unpair(kind, entry);
        }
        entries.forget(entry);
        flow.commits.log(entries, entry);
        if (result != null) {
            flow.findings.count(result, kind);
        }
    }

    private void report(Result result, int entry, String sentence) {
        flow.report(result, kind, entry, List.of(new Problem("", null, sentence)));
    }

    private String targetOf(int entry) {
        return Objects.requireNonNull(entries.target(entry));
    }
}
