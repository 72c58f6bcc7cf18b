package dev.coax.query.engine;

import dev.coax.query.QueryException;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.query.Queryable;
import dev.coax.runtime.query.Search;
import dev.coax.runtime.query.Searchable;
import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Selectable;
import dev.coax.runtime.query.Term;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one source is asked for the rows of a {@link Feed}. Each option changes this object. */
public final class Access<M> {
    /** The most keys in one call to a repository or a database. */
    static final int MOST_KEYS = 16_000;

    final List<String> names;
    final Object source;
    final Filler<M> filler;
    final List<Key> keys = new ArrayList<>();
    List<Term> conditions = List.of();
    Term holds = Terms.TRUE;
    int batch = MOST_KEYS;
    long deadlineNanos;
    boolean isComplete = true;
    boolean needsKeys;
    private boolean isGivenSecrets;

    private final Function<List<Term>, Stream<M>> ask;

    /**
     * A key of the join that the source is given.
     *
     * @param index which of the join's keys it is
     * @param back turns its value into the property's, or into null if the property cannot have it
     */
    record Key(int index, Queryable owner, Term.Property property, boolean isContained, Back back) {}

    /** Undoes a conversion. */
    @FunctionalInterface
    public interface Back {
        /** The value that converts to this one, if there may be any. */
        @Nullable
        Object of(Object value);
    }

    private Access(List<String> names, Object source, Filler<M> filler, Function<List<Term>, Stream<M>> ask) {
        this.names = names;
        this.source = source;
        this.filler = filler;
        this.ask = ask;
    }

    /** A search, whose filler reads these properties. */
    public static <M> Access<M> search(String name, Searchable<M> source, Set<String> properties, Filler<M> filler) {
        return new Access<>(List.of(name), source, filler, terms -> source.search(new Search(terms, properties)));
    }

    /** A repository, which is asked by its id or by one of the links if a condition gives that. */
    public static <M> Access<M> pull(
            String name, ReadRepository<M> source, @Nullable String id, List<String> links, Filler<M> filler) {
        return new Access<>(List.of(name), source, filler, new Pulls<>(source, id, links)::ask);
    }

    /** A statement over the named sources, to which the conditions and keys are added as hints. */
    public static Access<@Nullable Object[]> select(
            List<String> names, Select select, Filler<@Nullable Object[]> filler) {
        Selectable<?> first = Terms.firstSource(select);
        return new Access<>(names, first, filler, terms -> first.select(select.hinting(terms)));
    }

    /** Gives every call these conditions. */
    public Access<M> where(Term... terms) {
        conditions = Terms.all(terms);
        return this;
    }

    /** Gives it one of the join's keys, for a property to equal. */
    public Access<M> key(int index, Term.Property property) {
        return key(index, property, value -> value);
    }

    /** Likewise, through a conversion. */
    public Access<M> key(int index, Term.Property property, Back back) {
        keys.add(new Key(index, queryable(), property, false, back));
        return this;
    }

    /** Gives it one of the keys for a property of another table in its statement. */
    public Access<M> key(int index, Selectable<?> table, Term.Property property, Back back) {
        keys.add(new Key(index, table, property, false, back));
        return this;
    }

    /** Gives it one of the keys, for a property to contain. */
    public Access<M> containing(int index, Term.Property property) {
        keys.add(new Key(index, queryable(), property, true, value -> value));
        return this;
    }

    /** Says that it cannot be called without its keys. */
    public Access<M> needsKeys() {
        needsKeys = true;
        return this;
    }

    /** Gives it at most so many keys in a call. */
    public Access<M> batch(int size) {
        batch = Math.min(size, MOST_KEYS);
        return this;
    }

    /** Says what is true of all its rows. */
    public Access<M> holds(Term slice) {
        holds = slice;
        return this;
    }

    /** Says that it may lack rows of its slice. */
    public Access<M> partial() {
        isComplete = false;
        return this;
    }

    /** Limits how long one call may take. */
    public Access<M> deadline(Duration limit) {
        deadlineNanos = limit.toNanos();
        return this;
    }

    /** Says that it is given sensitive values, which its exceptions may quote. */
    public Access<M> givenSecrets() {
        isGivenSecrets = true;
        return this;
    }

    /** What the source threw, or only its class and trace if it may quote a secret. */
    Exception concealed(Exception thrown) {
        if (!isGivenSecrets || thrown instanceof CoercionException) {
            return thrown;
        }
        Exception concealed = new QueryException(
                "it threw " + thrown.getClass().getName() + ", whose message may quote a sensitive value", null);
        concealed.setStackTrace(thrown.getStackTrace());
        return concealed;
    }

    /** The most keys in one call. A text can be asked to contain only one. */
    int keysInCall() {
        for (Key key : keys) {
            if (key.isContained()) {
                return 1;
            }
        }
        return batch;
    }

    Stream<M> ask(List<Term> terms) {
        return ask.apply(terms);
    }

    Object connection() {
        return source instanceof Queryable queryable ? queryable.connection() : source;
    }

    Queryable queryable() {
        return source instanceof Queryable queryable ? queryable : Pulls.PLAIN;
    }

    @Override
    public String toString() {
        return String.join(", ", names);
    }
}
