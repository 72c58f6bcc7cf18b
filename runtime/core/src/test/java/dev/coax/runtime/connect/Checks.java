package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.WriteRepository;
import dev.coax.runtime.convert.Problems;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Function;

/** What the engine's tests share. */
final class Checks {
    private Checks() {}

    /** The problems that a call reports, as their lines. */
    static List<String> problems(Runnable call) {
        CoercionException thrown = catchThrowableOfType(CoercionException.class, call::run);
        assertThat(thrown).as("a CoercionException").isNotNull();
        return thrown.problems().stream().map(Problem::toString).toList();
    }

    /** Collects garbage until the object is gone, and fails if something keeps it. */
    static void collect(WeakReference<?> reference) {
        for (int round = 0; round < 20 && !reference.refersTo(null); round++) {
            System.gc();
        }
        assertThat(reference.refersTo(null)).as("collected").isTrue();
    }

    /** Pushes all of one repository into another, and sees the objects collected. */
    static <T> void copyAndCollect(ReadRepository<T> from, WriteRepository<T> to) {
        collect(copy(from, to));
    }

    /** Runs a converter's body as generated code does. */
    static <T> T converting(Function<Problems, T> body) {
        Problems problems = new Problems();
        return problems.orThrow(body.apply(problems));
    }

    private static <T> WeakReference<T> copy(ReadRepository<T> from, WriteRepository<T> to) {
        List<T> all = from.pull().toList();
        to.push(all);
        return new WeakReference<>(all.get(0));
    }
}
