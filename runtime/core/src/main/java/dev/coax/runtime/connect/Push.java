package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import dev.coax.runtime.Staging;
import dev.coax.runtime.base.Tallied;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One push: finds and orders everything first, then writes it. It is used once. */
final class Push {
    private final Wiring wiring;
    private final Tallied.Tally tally;
    private final Discovery discovery;
    private final Changes changes;
    private final Receipts receipts;

    private Push(Wiring wiring, Tallied.Tally tally) {
        this.wiring = wiring;
        this.tally = tally;
        this.discovery = new Discovery(wiring);
        this.changes = new Changes(wiring, discovery);
        this.receipts = new Receipts(wiring);
    }

    /** Writes what is missing of the input, and returns its ids if they are wanted. */
    static List<String> run(Wiring wiring, Tallied.Tally tally, Class<?> type, List<?> input, boolean idsWanted) {
        Owners owners = new Owners(wiring);
        while (true) {
            List<Belonging> missing = new ArrayList<>();
            List<Problem> ownerless = new ArrayList<>();
            synchronized (wiring.lock) {
                wiring.noticeRollbacks();
                Push push = new Push(wiring, tally);
                List<Pushed> roots = push.discovery.walk(type, input, owners.fetched());
                for (Pushed record : push.discovery.records) {
                    for (Belonging owner : record.isNew() ? owners.missing(record) : List.<Belonging>of()) {
                        missing.add(owner);
                        ownerless.add(ownerless(record, owner));
                    }
                }
                if (missing.isEmpty()) {
                    return Staging.run(wiring.targets(), staging -> push.run(roots, idsWanted));
                }
            }
            if (!owners.fetch(missing)) {
                Attempts.throwIfAny(ownerless);
            }
        }
    }

    private static Problem ownerless(Pushed record, Belonging owner) {
        String reason = "would lose its link to " + owner.link().owner().getSimpleName() + " " + owner.ownerId()
                + "; push it as one of that owner's " + owner.link().collection();
        return new Problem("", record.object, reason).in(record.origin());
    }

    private List<String> run(List<Pushed> roots, boolean idsWanted) {
        Schedule schedule = new Schedule(discovery.records);
        List<Problem> problems = new ArrayList<>(discovery.problems);
        List<List<Pushed>> batches = schedule.batches();
        problems.addAll(schedule.cycles());
        problems.addAll(changes.among(roots));
        for (Pushed root : roots) {
            if (idsWanted && !root.isNew() && Keys.id(root.key) == null) {
                problems.add(new Problem("", root.object, "was read without an id").in(root.origin()));
            }
        }
        Attempts.throwIfAny(problems);
        write(batches);
        return idsWanted
                ? roots.stream().map(root -> Objects.requireNonNull(root.key)).toList()
                : List.of();
    }

    private void write(List<List<Pushed>> batches) {
        for (Pushed record : discovery.records) {
            if (record.receipt != null) {
                receipts.resume(record.receipt);
                changes.resume(record);
            }
        }
        boolean finished = false;
        try {
            batches.forEach(batch -> write(batch.getFirst().writes, batch));
            new JoinRows(discovery.records, receipts, tally).write(wiring.joins());
            finished = true;
        } finally {
            if (finished) {
                receipts.finish();
            } else {
                receipts.reopen();
            }
        }
    }

    private <M> void write(Writes<?, M> writes, List<Pushed> batch) {
        List<String> ids;
        try {
            ids = writes.send(convert(writes, batch));
        } catch (RuntimeException e) {
            Attempts.forEachDone(e, (done, i) -> {
                if (done.id() != null || !writes.givesIds()) {
                    wrote(
                            writes,
                            List.of(batch.get(i)),
                            writes.givesIds() ? List.of(Objects.requireNonNull(done.id())) : null);
                }
            });
            throw e;
        }
        wrote(writes, batch, ids);
    }

    private void wrote(Writes<?, ?> writes, List<Pushed> batch, @Nullable List<String> ids) {
        Records records = wiring.recordsOf(writes.type);
        List<Receipt> written = new ArrayList<>(batch.size());
        for (int i = 0; i < batch.size(); i++) {
            Pushed record = batch.get(i);
            String key = records.pushed(record.object, ids == null ? null : ids.get(i), record.sources);
            Receipt receipt = new Receipt(records, key, record.sources);
            record.key = key;
            record.receipt = receipt;
            record.claims.forEach(claim -> claim.owner().receipt().wroteElement(claim.slot(), receipt));
            receipts.add(receipt);
            written.add(receipt);
        }
        receipts.onRollback(writes.repository, written, Receipt::revoke);
        tally.wrote(writes.type, null, batch.size());
    }

    private <M> List<M> convert(Writes<?, M> writes, List<Pushed> batch) {
        List<M> messages = new ArrayList<>(batch.size());
        List<Problem> problems = new ArrayList<>();
        for (Pushed record : batch) {
            Attempts.problemsOf(record.object, "", () -> messages.add(writes.convert(record.object, discovery)))
                    .forEach(problem -> problems.add(problem.in(record.origin())));
        }
        Attempts.throwIfAny(problems);
        return messages;
    }
}
