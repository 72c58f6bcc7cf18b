package dev.coax.spark.join;

import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.PartialPull;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import dev.coax.spark.shuffle.Numbered;
import dev.coax.spark.shuffle.Shuffles;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** A connector's pull over data sets. */
public final class JoinedPull<T> {
    private final Pulls<T> pulls;
    private final Shuffles shuffles;
    private final Gathering gathering;
    private final JavaRDD<Gathering.Delivery> gathered;

    /** Tells how a record ends. */
    public interface Ending<T, R> extends Serializable {
        /** What hears of the roots, and gives out what is to be kept of them. */
        PartialPull.Sink<T> sink(Consumer<R> out);
    }

    /** A row of a collection, and an owner that it names. */
    private record Claim(@Nullable String ownerId, Numbered.Line line) {}

    /** Runs the joins. */
    public JoinedPull(Pulls<T> pulls, List<Numbered> tables, Limits limits) {
        this.pulls = pulls;
        shuffles = Shuffles.of(tables);
        gathering = new Gathering(pulls, tables, shuffles);
        gathered = gathering.run(limits);
    }

    /** Builds the roots, in their order. */
    public <R> JavaRDD<R> build(Ending<T, R> ending) {
        Pulls<T> own = pulls;
        return gathered.mapPartitions(all -> {
            PartialPull<T> pull = own.get();
            List<NavigableMap<Long, Object>> messages = Stream.<NavigableMap<Long, Object>>generate(TreeMap::new)
                    .limit(pull.tables().size())
                    .toList();
            Set<Long> roots = new HashSet<>();
            all.forEachRemaining(each -> {
                messages.get(pull.tableOf(each.lookup()))
                        .computeIfAbsent(each.line().number(), _ -> each.line().message());
                if (each.isRoot()) {
                    roots.add(each.line().number());
                }
            });
            return Lambdas.<Consumer<PartialPull.Sink<T>>, R>expand(
                    pull.chunks(messages, roots::contains).iterator(), (chunk, out) -> chunk.accept(ending.sink(out)));
        });
    }

    /** What the function makes of the problem of each row of a collection whose owner is missing, or whose id repeats. */
    public <R> List<JavaRDD<R>> strays(Lambdas.Fn<Problem, R> report) {
        PartialPull<T> pull = pulls.get();
        return Stream.concat(
                        pull.ownerships().stream().map(each -> orphans(each.rows(), each.owners(), report)),
                        pull.elementIds().stream().map(lookup -> repeats(lookup, report)))
                .toList();
    }

    private <R> JavaRDD<R> repeats(int lookup, Lambdas.Fn<Problem, R> report) {
        Pulls<T> own = pulls;
        return gathering
                .repeats(lookup)
                .map(same ->
                        report.apply(own.get().repeated(lookup, same.getFirst().id())));
    }

    private <R> JavaRDD<R> orphans(int rows, int owners, Lambdas.Fn<Problem, R> report) {
        Pulls<T> own = pulls;
        return shuffles.by(
                        gathering.withKeys(rows, Claim::new), claim -> Objects.requireNonNullElse(claim.ownerId(), ""))
                .<Gathering.Id, Claim>join(gathering.ids(owners), (claim, found, out) -> {
                    if (found.isEmpty() || claim.ownerId() == null) {
                        out.accept(claim);
                    }
                })
                .mapPartitions(all -> {
                    PartialPull<T> pull = own.get();
                    return Lambdas.<Claim, R>expand(
                            all,
                            (claim, out) -> out.accept(report.apply(pull.orphan(
                                    rows, claim.line().message(), claim.line().number(), claim.ownerId()))));
                });
    }
}
