package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;

/** The assertions of the programs that tests compile. */
public final class Expect {
    private Expect() {}

    public static void equal(Object expected, Object actual) {
        assertThat(actual).isEqualTo(expected);
    }

    public static void same(Object expected, Object actual) {
        assertThat(actual).isSameAs(expected);
    }

    public static void notSame(Object unexpected, Object actual) {
        assertThat(actual).isNotSameAs(unexpected);
    }

    public static void says(String text, String... words) {
        assertThat(text).contains(words);
    }

    public static void saysNothingOf(String text, String... words) {
        assertThat(text).doesNotContain(words);
    }

    /** The call has problems at exactly these paths. Returns the exception's message. */
    public static String problemsAt(Runnable call, String... paths) {
        CoercionException thrown = catchThrowableOfType(CoercionException.class, call::run);
        assertThat(thrown).as("a CoercionException").isNotNull();
        assertThat(thrown.problems()).as(thrown.getMessage()).map(Problem::path).containsExactlyInAnyOrder(paths);
        return thrown.getMessage();
    }
}
