package dev.coax.benchmarks.scale;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import dev.coax.benchmarks.scale.Library.Branch;
import dev.coax.benchmarks.scale.Library.Loan;
import dev.coax.benchmarks.scale.Library.Member;
import dev.coax.benchmarks.scale.Library.MemberRow;
import dev.coax.jdbc.Database;
import dev.coax.migrate.Report;
import dev.coax.migrate.Result;
import dev.coax.warehouse.Merged;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Work on SQLite files, from opening them to closing them, beside {@link ByHand}. */
final class DatabaseTasks {
    private static final Library.Moves MOVES = new Library_MovesImpl();

    static final List<Task> ALL = List.of(
            task("table-push", DatabaseTasks::pushRows),
            task("connector-push", DatabaseTasks::push),
            task("connector-pull", DatabaseTasks::pull),
            task("dry-run", DatabaseTasks::dryRun),
            task("verify", DatabaseTasks::verify),
            task("sync", DatabaseTasks::sync),
            task("warehouse-load", DatabaseTasks::load));

    private DatabaseTasks() {}

    private static Task task(String name, Task.Setup setup) {
        return new Task(
                name,
                50_000,
                "rows",
                "floor",
                (isCoax, rows, folder) ->
                        setup.prepare(isCoax, rows, Files.createDirectory(folder.resolve(isCoax ? "coax" : "floor"))));
    }

    private static Turn pushRows(boolean isCoax, int rows, Path folder) {
        List<Member> members = Library.members(rows);
        List<MemberRow> messages =
                members.stream().map(Library_MemberRowCoercions::fromMember).toList();
        return () -> {
            ByHand target = ByHand.empty(folder.resolve("target.db"));
            double seconds = Turn.time(
                    isCoax
                            ? on(
                                    target,
                                    db -> db.table(Library_MemberRowBinding.INSTANCE)
                                            .push(messages))
                            : () -> target.write(members, List.of()));
            Turn.require(members, List.copyOf(new TreeMap<>(target.read(_ -> {})).values()));
            return seconds;
        };
    }

    private static Turn push(boolean isCoax, int rows, Path folder) {
        return () -> {
            // A connector would know objects that an earlier turn has pushed.
            List<Loan> loans = Library.loans(rows);
            ByHand target = ByHand.empty(folder.resolve("target.db"));
            double seconds = Turn.time(
                    isCoax
                            ? on(target, db -> Branch.in(db).loans().push(loans))
                            : () -> target.write(List.of(), loans));
            target.require(loans);
            return seconds;
        };
    }

    private static Turn pull(boolean isCoax, int rows, Path folder) throws Exception {
        List<Loan> loans = Library.loans(rows);
        ByHand source = ByHand.of(folder.resolve("source.db"), loans);
        List<Loan> found = new ArrayList<>();
        pulling(isCoax, source, found::add).run();
        Turn.require(loans, found);
        Turn.Results results = new Turn.Results(loans.size());
        return results.of(pulling(isCoax, source, results));
    }

    private static Turn.Work pulling(boolean isCoax, ByHand source, Consumer<? super Loan> results) {
        if (!isCoax) {
            return () -> source.read(results);
        }
        return on(source, db -> {
            try (Stream<Loan> loans = Branch.in(db).loans().pull()) {
                loans.forEach(results);
            }
        });
    }

    /** The floor only reads the source. */
    private static Turn dryRun(boolean isCoax, int rows, Path folder) throws Exception {
        ByHand source = ByHand.of(folder.resolve("source.db"), Library.loans(rows));
        return () -> {
            ByHand target = ByHand.empty(folder.resolve("target.db"));
            return Turn.time(
                    isCoax
                            ? job(
                                    source,
                                    target,
                                    Result.CREATED,
                                    rows,
                                    (a, b) -> MOVES.copy(a, b).dryRun())
                            : () -> Turn.require(
                                    rows - rows / 10, source.loans().size()));
        };
    }

    private static Turn verify(boolean isCoax, int rows, Path folder) throws Exception {
        ByHand source = ByHand.of(folder.resolve("source.db"), Library.loans(rows));
        ByHand target = ByHand.empty(folder.resolve("target.db"));
        job(source, target, Result.CREATED, rows, (a, b) -> MOVES.copy(a, b).run())
                .run();
        return () -> Turn.time(
                isCoax
                        ? job(
                                source,
                                target,
                                Result.UNCHANGED,
                                rows,
                                (a, b) -> MOVES.copy(a, b).verify())
                        : () -> Turn.require(source.loans(), target.loans()));
    }

    /** Each side has changed one row in a hundred. The floor only reads both. */
    private static Turn sync(boolean isCoax, int rows, Path folder) throws Exception {
        ByHand left = ByHand.of(folder.resolve("left.db"), Library.loans(rows));
        ByHand right = ByHand.empty(folder.resolve("right.db"));
        BiFunction<Branch, Branch, Report> sync = (a, b) ->
                MOVES.mirror(a, b).journal(folder.resolve("journal.db")).run();
        job(left, right, Result.CREATED, rows, sync).run();
        if (!isCoax) {
            return () -> Turn.time(() -> Turn.require(left.loans(), right.loans()));
        }
        return () -> {
            left.run("UPDATE loan SET renewed = NOT renewed WHERE id % 90 = 0");
            right.run("UPDATE loan SET renewed = NOT renewed WHERE id % 90 = 1");
            double seconds = Turn.time(job(left, right, Result.UPDATED, rows / 50, sync));
            right.require(left.loans());
            return seconds;
        };
    }

    private static Turn load(boolean isCoax, int rows, Path folder) throws Exception {
        if (!isCoax) {
            return push(false, rows, folder);
        }
        List<Loan> loans = Library.loans(rows);
        Merged merged;
        try (Database db = Database.openSqlite(
                ByHand.of(folder.resolve("source.db"), loans).file())) {
            merged = new Library_ArchiveImpl(
                            db.table(Library_MemberRowBinding.INSTANCE), db.table(Library_LoanRowBinding.INSTANCE))
                    .merged();
        }
        return () -> {
            ByHand target = new ByHand(folder.resolve("target.db"));
            Files.deleteIfExists(target.file());
            double seconds = Turn.time(on(target, db -> merged.tables().loadInto(db)));
            target.run("""
                    CREATE VIEW member AS SELECT entity AS id, * FROM merged_member;
                    CREATE VIEW loan AS SELECT member AS member_id, * FROM merged_loan""");
            target.require(loans);
            return seconds;
        };
    }

    private static Turn.Work on(ByHand database, Consumer<Database> work) {
        return () -> {
            try (Database db = Database.openSqlite(database.file())) {
                work.accept(db);
            }
        };
    }

    /** A job whose report must be clean, and count so many records with this result. */
    private static Turn.Work job(
            ByHand first, ByHand second, Result result, long count, BiFunction<Branch, Branch, Report> job) {
        return on(first, one -> {
            try (Database other = Database.openSqlite(second.file())) {
                Report report = job.apply(Branch.in(one), Branch.in(other));
                Turn.require(List.of(true, count), List.of(report.isClean(), report.count(result)));
            }
        });
    }
}
