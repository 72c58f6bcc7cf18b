package dev.coax.runtime;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Holds back the writes to some repositories until a piece of work is done, as files need if they are to be whole. */
public final class Staging {
    private final Map<Class<?>, Stage> stages = new LinkedHashMap<>();

    /** A repository whose writes can be held back. */
    public interface Member {
        /** Holds back writes until the staging ends, unless an enclosing one already does. */
        void join(Staging staging);

        /** Whether a write would start from nothing, as with a file that is missing or is to be replaced. */
        default boolean isBlank() {
            return false;
        }
    }

    /** The writes of all the members of one kind. */
    public interface Stage {
        /** Makes the writes visible. */
        void commit();

        /** Discards what was not committed, and lets go of the members. It is always called, and does not throw. */
        void end();
    }

    private Staging() {}

    /** Runs work that writes to these repositories, and commits for those that are members if it returns. */
    public static <R> R run(Collection<?> repositories, Function<Staging, R> work) {
        Staging staging = new Staging();
        try {
            staging.add(repositories);
            R result = work.apply(staging);
            staging.stages.values().forEach(Stage::commit);
            return result;
        } finally {
            staging.stages.values().forEach(Stage::end);
        }
    }

    /** The one stage of this kind. */
    public <S extends Stage> S stage(Class<S> kind, Supplier<S> create) {
        return kind.cast(stages.computeIfAbsent(kind, _ -> create.get()));
    }

    /** Takes in those of the repositories that are members, as a member that writes to them must. */
    public void add(Collection<?> repositories) {
        for (Object repository : repositories) {
            if (repository instanceof Member member) {
                member.join(this);
            }
        }
    }
}
