package dev.coax.runtime.scalar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.util.Random;

/** Runs a checked function, and gives its value or the reason for its one problem. */
final class Outcomes {
    private Outcomes() {}

    interface Checked<S> {
        Object apply(S value, Problems problems, String at);
    }

    interface Configured<S, C> {
        Object apply(S value, C constant, Problems problems, String at);
    }

    record Refused(String reason) {}

    static Refused refused(String reason) {
        return new Refused(reason);
    }

    static Object read(Checked<String> function, String text) {
        return outcome(function, text);
    }

    static <S, C> Object outcome(Configured<S, C> function, S value, C constant) {
        return Outcomes.<S>outcome((it, problems, at) -> function.apply(it, constant, problems, at), value);
    }

    static <S> Object outcome(Checked<S> function, S value) {
        Problems problems = new Problems();
        Object result = function.apply(value, problems, "here");
        try {
            return problems.orThrow(result);
        } catch (CoercionException e) {
            assertThat(e.problems()).hasSize(1);
            Problem problem = e.problems().get(0);
            assertThat(problem.path()).isEqualTo("here");
            assertThat(problem.value()).isEqualTo(value);
            return refused(problem.reason());
        }
    }

    /** The text after up to two small edits, each likely to land on the edge of a grammar. */
    static String mutated(String text, Random random) {
        String alphabet = "0012345699+-:.TZtz eE,afG/\u0663\u0130";
        StringBuilder edited = new StringBuilder(text);
        for (int edits = random.nextInt(3); edits > 0 && !edited.isEmpty(); edits--) {
            int index = random.nextInt(edited.length());
            char c = alphabet.charAt(random.nextInt(alphabet.length()));
            switch (random.nextInt(6)) {
                case 0 -> edited.insert(index, c);
                case 1 -> edited.deleteCharAt(index);
                case 2 -> edited.setLength(index);
                default -> edited.setCharAt(index, c);
            }
        }
        return edited.toString();
    }
}
