package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Models that a recursive or unindexed search would not finish, and that one method or class file could not hold. */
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

    @Test
    void anIntegrationMayHaveThreeThousandGoals() {
        int count = 3000;
        String properties = "public String a, b, c, d; public %s n; public %s%%1$d state; public %s%%2$d next;";
        Program program = Program.of(
                "@Integration interface M { @Coerces(always = true) default int parse(String s) { return s.length(); }"
                        + lines(count, i -> "B%1$d b%1$d(A%1$d a);".formatted(i)) + "}");
        // javac's time grows with the square of the classes in one file.
        for (int i = 0; i < count; i++) {
            program.and(
                    "p.A" + i,
                    ("enum S%1$d { X, Y } enum T%1$d { X, Y } class A%1$d { " + properties.formatted("String", "S", "A")
                                    + " } class B%1$d { " + properties.formatted("int", "T", "B") + " }")
                            .formatted(i, (i + 1) % count));
        }
        program.runs("""
                        var last = new A2999();
                        last.next = new A0();
                        last.n = last.next.n = "abc";
                        last.state = S2999.Y;
                        equal(T2999.Y, new MImpl().b2999(last).state);
                        equal(3, new MImpl().b2999(last).next.n);
                        """);
    }

    @Test
    void aClassMayHaveFiveThousandProperties() {
        int count = 5000;
        Program.of("class A { A next; " + lines(count, i -> "String p%d = \"%d\";".formatted(i, i % 7)) + "}"
                        + "class B { B next; "
                        + lines(
                                count,
                                i ->
                                        "private int p%1$d; int getP%1$d() { return p%1$d; } void setP%1$d(int p) { p%1$d = p; }"
                                                .formatted(i))
                        + "}"
                        + """
                        @Integration interface M {
                            B convert(A a);
                            void update(A a, @Into(skipNulls = true) B b);
                            Map<String, Object> map(B b);
                            B read(Map<String, ?> map);
                        }
                        """)
                .runs("""
                        var a = new A();
                        a.next = a;
                        B b = new MImpl().convert(a);
                        same(b, b.next);
                        equal(4999 % 7, b.getP4999());
                        a.p2500 = "-1";
                        a.p4999 = null;
                        new MImpl().update(a, b);
                        B copy = new MImpl().read(new MImpl().map(b));
                        equal(List.of(-1, 4999 % 7), List.of(copy.getP2500(), copy.getP4999()));
                        a.p0 = "x";
                        problemsAt(() -> new MImpl().convert(a), "p0", "p4999");
                        """);
    }

    @Test
    void aWideBuilderIsFilledInParts() {
        int count = 1500;
        Program.of("class A { " + lines(count, i -> "String p%1$d = \"%1$d\";".formatted(i)) + "}"
                        + "final class B { final Builder from; private B(Builder b) { from = b; } static Builder builder() { return new Builder(); }"
                        + "static class Builder { long sum; B build() { return new B(this); }"
                        + lines(
                                count,
                                i ->
                                        "Builder p%d(int p) { Builder next = new Builder(); next.sum = sum + p; return next; }"
                                                .formatted(i))
                        + "} } @Integration interface M { B convert(A a); }")
                .runs("equal(1499L * 1500 / 2, new MImpl().convert(new A()).from.sum);");
    }

    @Test
    void anEnumMayBeAsLongAsJavaAllows() {
        String constants = lines(2400, i -> "C" + i + ",");
        Program.of("enum A {" + constants + "} enum B {" + constants
                        + "} @Integration interface M { B b(A a); A a(B b); A read(String s); }")
                .runs("""
                equal(B.C2399, new MImpl().b(A.C2399));
                equal(A.C1234, new MImpl().a(B.C1234));
                equal(A.C2399, new MImpl().read("c2399"));
                problemsAt(() -> new MImpl().read("c2400"), "");
                """);
    }

    @Test
    void manyIntegrationsWithAGenericBaseMayUseEachOther() {
        int count = 250;
        Program.of("interface Base<D, E> { E entity(D dto); D dto(E entity); List<E> entities(List<D> all); }"
                        + lines(
                                count,
                                i -> ("record D%1$d(String n, D%2$d parent) {} record E%1$d(int n, E%2$d parent) {}"
                                                + " @Integration(uses = M%2$d.class) interface M%1$d extends Base<D%1$d, E%1$d> {}")
                                        .formatted(i, i / 2)))
                .runs(
                        "equal(new E249(1, new E124(2, null)), new M249Impl().entity(new D249(\"1\", new D124(\"2\", null))));");
    }

    @Test
    void whatNoClassFileCouldHoldIsRefused() {
        assertThat(Program.of("@Integration interface M {" + lines(5001, i -> "int n%d(String s);".formatted(i)) + "}")
                        .errors())
                .singleElement()
                .asString()
                .contains("COAX203", "5000 goals");
        assertThat(Program.of("@Row class R {" + lines(1001, i -> "int n%d;".formatted(i)) + "}")
                        .errors())
                .singleElement()
                .asString()
                .contains("COAX401", "1000 columns");
    }
}
