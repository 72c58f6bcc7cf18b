package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a migration, or of the two directions of a sync, with its journal open. */
public final class Run implements AutoCloseable {
    /** Follows the name of a type in the second direction of a sync. */
    public static final String BACK_SUFFIX = " (back)";

    private final Settings settings;
    private final OpenJournal open;
    private final Findings findings;
    private final Pace pace;
    private final List<Flow> flows = new ArrayList<>();
    private @Nullable RejectsFile rejects;

    private Run(List<Direction> directions, Settings settings, Commits.Mode mode) {
        this.settings = settings;
        this.findings = new Findings((finding, hasSecretId) -> {
            if (rejects != null) {
                rejects.add(finding, hasSecretId);
            }
            settings.onFinding.accept(finding);
        });
        this.pace = new Pace(settings.onProgress, findings);
        this.open = new OpenJournal(directions, settings, mode == Commits.Mode.KEPT || mode == Commits.Mode.ATOMIC);
        try {
            directions.forEach(direction -> add(new Flow(direction, settings, open.journal, mode, findings, pace)));
            if (flows.size() == 2) {
                flows.getFirst().otherWay = new OtherWay(flows.getFirst(), flows.getLast());
                flows.getLast().otherWay = new OtherWay(flows.getLast(), flows.getFirst());
            }
            flows.forEach(flow -> flow.files.recover());
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** Writes to the targets. */
    public static Summary real(List<Direction> directions, Settings settings) {
        if (settings.atomic && !Target.of(directions.getFirst().target()).isOneDatabase()) {
            throw new MigrationException(
                    "Only a target whose repositories are all tables of one Database can be atomic");
        }
        String suffix = settings.name == null ? "" : "-" + settings.name.replaceAll("[^\\w.-]", "_");
        Path path = settings.rejects != null ? settings.rejects : Path.of("coax-rejects" + suffix + ".jsonl");
        try (RejectsFile rejects = new RejectsFile(path);
                Run run = new Run(directions, settings, settings.atomic ? Commits.Mode.ATOMIC : Commits.Mode.KEPT)) {
            run.rejects = rejects;
            run.check(directions);
            boolean kept = run.write();
            rejects.complete();
            if (!kept) {
                run.findings.takeBack();
            }
            return run.summary(rejects.written(), !kept, false);
        }
    }

    /** Finds what a real run would do. */
    public static Summary dry(List<Direction> directions, Settings settings) {
        // A database shows what it would refuse only by being asked.
        boolean canTry = directions.size() == 1
                && Target.of(directions.getFirst().target()).isOneDatabase();
        try (Run run = new Run(directions, settings, canTry ? Commits.Mode.TRIED : Commits.Mode.PRETENDED)) {
            run.check(directions);
            run.write();
            return run.summary(null, false, true);
        }
    }

    /** Compares the target with the source. */
    public static Summary verify(Direction direction, Settings settings) {
        try (Run run = new Run(List.of(direction), settings, Commits.Mode.PRETENDED)) {
            Flow flow = run.flows.getFirst();
            flow.isFull = true;
            run.pace.expect(() -> Passes.total(flow));
            flow.verify();
            return run.summary(null, false, false);
        }
    }

    /** The target's id for a record, if the journal has one. */
    public static @Nullable String targetId(Direction direction, Settings settings, String type, String sourceId) {
        try (Run run = new Run(List.of(direction), settings, Commits.Mode.PRETENDED)) {
            Entries entries = kind(run.flows.getFirst(), type).entries;
            return entries.target(entries.enter(sourceId));
        }
    }

    /** Tells the journal that a record is in the target under this id or, with none, that it is not there. */
    public static void amend(
            List<Direction> directions, Settings settings, String type, String sourceId, @Nullable String targetId) {
        try (Run run = new Run(directions, settings, Commits.Mode.KEPT)) {
            boolean isBack = type.endsWith(BACK_SUFFIX) && directions.size() == 2;
            Flow flow = isBack ? run.flows.getLast() : run.flows.getFirst();
            Kind kind = kind(flow, isBack ? type.substring(0, type.length() - BACK_SUFFIX.length()) : type);
            Amendments.apply(flow, kind, sourceId, targetId);
            run.flows.forEach(Flow::relink);
            run.open.journal.flush();
        }
    }

    private static Kind kind(Flow flow, String type) {
        Kind kind = flow.kinds.named(type);
        if (kind == null) {
            throw new IllegalArgumentException("The target takes no " + type + ", only "
                    + String.join(
                            ", ",
                            flow.kinds.all().stream().map(each -> each.name).toList()));
        }
        return kind;
    }

    private void add(Flow flow) {
        flows.add(flow);
        String suffix = flow.side.equals(Direction.BACK) ? BACK_SUFFIX : "";
        flow.kinds.all().forEach(kind -> findings.register(kind, kind.name + suffix));
    }

    /** Refuses, before any write, what would go wrong. */
    private void check(List<Direction> directions) {
        flows.getFirst().kinds.records.forEach(WrongTarget::requireOtherThanSource);
        if (open.isDefaultFile && open.journal.isNew()) {
            flows.getFirst().kinds.records.forEach(WrongTarget::requireEmpty);
        }
        if (flows.size() == 1) {
            flows.getFirst().files.startBlankOnesAnew();
            if (!settings.moved) {
                WrongTarget.requireSomething(flows.getFirst());
            }
        }
        for (int i = 0; i < flows.size(); i++) {
            RecordKind last = flows.get(i).kinds.dependencies.lastInClosedCycle();
            if (last != null) {
                Settings quiet = settings.with(copy -> {
                    copy.onFinding = _ -> {};
                    copy.onProgress = null;
                });
                try (Run rehearsal = new Run(directions, quiet, Commits.Mode.PRETENDED)) {
                    Flow flow = rehearsal.flows.get(i);
                    flow.rehearse((RecordKind) kind(flow, last.name));
                }
            }
        }
    }

    private boolean write() {
        for (Flow flow : flows) {
            if (flow.otherWay != null && flow.otherWay.introduce()) {
                flows.forEach(each -> each.isFull = true);
            }
        }
        pace.expect(() -> flows.stream().mapToLong(Passes::total).reduce(0, (a, b) -> a < 0 || b < 0 ? -1 : a + b));
        // What one direction left in doubt is settled before the other could take it for new.
        boolean backFirst =
                flows.size() == 2 && flows.getLast().kinds.all().stream().anyMatch(Flow::hasDoubts);
        List<Flow> ordered = backFirst ? flows.reversed() : flows;
        for (Flow flow : ordered) {
            List<Runnable> cursors = new ArrayList<>();
            Runnable work = () -> {
                cursors.add(flow.write());
                if (flow.otherWay == null) {
                    flow.delete();
                }
            };
            if (!on(flow, work)) {
                return false;
            }
            cursors.forEach(Runnable::run);
        }
        for (Flow flow : ordered) {
            if (flow.otherWay != null) {
                on(flow, () -> {
                    flow.delete();
                    flow.readEchoes();
                });
            }
        }
        open.journal.compact();
        return true;
    }

    private boolean on(Flow flow, Runnable work) {
        // Each direction of a sync reads what the other has just written.
        flows.forEach(each -> each.kinds.forgetObjects());
        open.writeFor(flow);
        return flow.commits.around(work, findings::isClean);
    }

    private Summary summary(@Nullable Path rejects, boolean rolledBack, boolean isDry) {
        return new Summary(findings.byName(), findings.kept, findings.isClean(), rejects, rolledBack, isDry);
    }

    @Override
    public void close() {
        try (OpenJournal _ = open) {
            flows.forEach(Flow::close);
        }
    }
}
