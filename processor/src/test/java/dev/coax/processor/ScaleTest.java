package dev.coax.processor;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Models that a recursive or unindexed search would not finish. */
class ScaleTest {
    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    @Test
    void typesMayNestAThousandDeep() {
        Program.of(lines(
                                1000,
                                i -> "record A%1$d(String n, A%2$d next) {} record B%1$d(int n, B%2$d next) {}"
                                        .formatted(i, i + 1))
                        + "enum A1000 { END } enum B1000 { END } @Integration interface M { B0 convert(A0 a); }")
                .runs(
                        "problemsAt(() -> new MImpl().convert(new A0(\"1\", new A1(\"2\", new A2(\"x\", null)))), \"next.next.n\");");
    }

    @Test
    void eachOfManyFunctionsIsFoundFromItsOwnType() {
        int count = 600;
        Program.of(lines(count, i -> "record V%d(int n) {}".formatted(i))
                        + "class Parsers {"
                        + lines(
                                count,
                                i -> "@Coerces static V%1$d v%1$d(String s) { return new V%1$d(%1$d); }".formatted(i))
                        + "}"
                        + "@Integration(uses = Parsers.class) interface M {"
                        + lines(count, i -> "V%1$d v%1$d(String s);".formatted(i)) + "}")
                .runs(lines(count, i -> "equal(%1$d, new MImpl().v%1$d(\"\").n());".formatted(i)));
    }
}
