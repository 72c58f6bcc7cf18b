package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.processor.model.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The code, place and words of each diagnostic about routes. */
class DiagnosticsTest {
    @Test
    void everyCodeIsDocumented() throws IOException {
        String manual = Files.readString(Path.of("../docs/errors.md"));
        assertThat(Pattern.compile("(?m)^### (COAX\\d+)")
                        .matcher(manual)
                        .results()
                        .map(match -> match.group(1)))
                .containsExactlyElementsOf(
                        Stream.of(Code.values()).map(Code::toString).toList());
    }

    @Test
    void noRouteGivesTheChainWhatWasTriedAndAFix() {
        Program program = Program.of("""
                record Invoice(int number, LocalDate issued) {}
                @Coerces(to = Invoice.class)
                record InvoiceDto(int number,
                    Instant issued) {}
                """);
        program.fails(101, "Instant issued", "zone");
        assertThat(program.errors().get(0).lines())
                .containsExactly(
                        "[COAX101] No route from InvoiceDto.issued (Instant) to Invoice.issued (LocalDate)",
                        "    needed for InvoiceDto → Invoice",
                        "    an Instant has no calendar day until a zone is given",
                        "    fix: @Field(zone = \"UTC\") on issued, or @Field(via = …) with a function of your own");
    }

    @Test
    void aNestedFailureSitsOnItsGoal() {
        Program.of("""
                record BoxDto(String code, List<UUID> days) {}
                record Box(String code, List<LocalDate> days) {}
                record LoadDto(String name, List<BoxDto> boxes) {}
                record Load(String name, List<Box> boxes) {}
                @Integration interface M {
                  Load convert(LoadDto d);
                }
                """)
                .fails(
                        101,
                        "Load convert",
                        "an element of BoxDto.days (UUID)",
                        "needed for BoxDto → Box",
                        "needed for LoadDto → Load",
                        "always = true");
    }

    @Test
    void oneCompileReportsEverythingAndNothingElse() {
        assertThat(Program.of("""
                record A(UUID x, UUID y, int n) {}
                @Coerces(to = B.class) record C(UUID x, Long y) {}
                record B(Long x, Long y) {}
                @Integration interface M { B convert(A a); void notAGoal(); List<B> all(List<C> c); }
                class User { MImpl m = new MImpl(); B b = CCoercions.toB(null); }
                """).errors().stream()
                        .map(error -> error.lines().findFirst().orElseThrow()))
                .containsExactlyInAnyOrder(
                        "[COAX101] No route from A.x (UUID) to B.x (Long)",
                        "[COAX101] No route from A.y (UUID) to B.y (Long)",
                        "[COAX101] No route from C.x (UUID) to B.x (Long)",
                        "[COAX203] M.notAGoal is not a goal");
    }

    @Test
    void aScalarResultNeedsItsName() {
        Program.of("""
                record A(String name) {}
                @Integration interface M { String title(A a); }
                """).fails(101, "String title", "named 'title'", "@Field(value = ");
    }

    @Test
    void ambiguousRoutes() {
        Program.of("""
                record Money(long n) { @Coerces static Money cents(long n) { return null; } @Coerces static Money whole(BigDecimal n) { return null; } }
                @Integration interface M { Money parse(String s); }
                """).fails(102, "Money parse", "Money.cents", "Money.whole", "via");
        Program.of("""
                record In(int a, int b) {} record Out(int a, int b) {}
                @Integration interface M { Out one(In i); Out two(In i);
                  List<Out> all(List<In> i); }
                """).fails(102, "List<Out> all", "the goal M.one", "the goal M.two");
        Program.of("""
                record Place(String city, String zip) {} record Trip(Place from, Place to) {}
                @Integration interface M { Place place(Trip t); }
                """).fails(102, "Place place", "(from)", "(to)", "@Field(value = \"from\")");
        Program.of("""
                record Name(String given, String family, String title) {} record Person(String given, String family, Name alias) {}
                @Integration interface M { Name name(Person p); }
                """).fails(102, "Name name", "(alias)", "by structure", "@Field(\".\")");
    }

    @Test
    void aPropertyWithNoSource() {
        Program.of("""
                record A(String given, String adress) {} record B(String given, String address) {}
                @Integration interface M { B convert(A a); }
                """)
                .fails(
                        103,
                        "B convert",
                        "B.address",
                        "did you mean 'adress'?",
                        "@Field(target = \"address\", value = \"adress\") on convert");
    }

    @Test
    void aNaturalKeyOrACollectionThatNothingHoldsStillNeedsASource() {
        Program.of("""
                record Person(@Identifier String email, String name) {}
                @Coerces(to = Person.class) record Dto(@Identifier String id, String name) {}
                """).fails(103, "record Dto", "Person.email");
        Program.of("""
                record Pet(String name) {} record Person(List<Pet> pets, String name) {}
                @Coerces(to = Person.class) record Dto(@Identifier String id, String name) {}
                """).fails(103, "record Dto", "Person.pets");
    }

    @Test
    void namesThatCollapse() {
        Program.of("""
                record A(String user_name, String USERNAME) {} record B(String userName) {}
                @Integration interface M { B convert(A a); }
                """).fails(104, "B convert", "A.user_name", "A.USERNAME");
    }

    @Test
    void aSourceThatMayBeAbsent() {
        for (String source : new String[] {"Optional<Integer> n", "@Nullable Integer n", "Odd n"}) {
            Program.of("""
                    record Odd(int v) { @Coerces OptionalInt value() { return OptionalInt.empty(); } }
                    record A(String s, %s) {} record B(String s, int n) {}
                    @Integration interface M { B convert(A a); }
                    """.formatted(source)).fails(105, "B convert", "A.n", "B.n (int) is required", "orElse");
        }
        Program.of("""
                record A(List<@Nullable String> s) {} @NullMarked record B(List<String> s) {}
                @Integration interface M { B convert(A a); }
                """).fails(105, "B convert", "an element of A.s");
        Program.of("""
                record C(int n) {} record A(@Nullable C c) {} record B(int cN) {}
                @Integration interface M { B convert(A a); }
                """).fails(105, "B convert", "A.c.n");
    }

    @Test
    void aPartialWholeResult() {
        Program.of("""
                sealed interface Client {} record Company(String name) implements Client {} record Person(String name) implements Client {}
                @Integration interface M { Company company(Client c); }
                """).fails(106, "Company company", "it may not be Company", "Optional<Company>");
    }

    @Test
    void aMissingConstantOrLeaf() {
        Program.of("""
                enum A { ON, OFF, BROKEN } enum B { ON, OFF }
                @Integration interface M { B convert(A a); }
                """).fails(107, "B convert", "nothing takes BROKEN");
        Program.of("""
                sealed interface A { record X(int n) implements A { @Coerces B.X x() { return null; } } record Y(int n) implements A {} }
                sealed interface B { record X(int n) implements B {} }
                @Integration interface M { Optional<B> convert(A a); }
                """).fails(107, "Optional<B> convert", "nothing takes A.Y");
    }

    @Test
    void twoWrappersNeedTheirPairDeclared() {
        String types = """
                record Cents(long value) {} record Dollars(long value) {}
                record A(String s, Cents sum) {} record B(String s, Dollars sum) {}
                """;
        Program.of(types + "@Integration interface M { B convert(A a); }")
                .fails(108, "B convert", "`Dollars toDollars(Cents source);`");
        Program.of(types + "@Integration interface M { B convert(A a); Dollars toDollars(Cents source); }")
                .runs("equal(new Dollars(1), new MImpl().convert(new A(\"\", new Cents(1))).sum());");
    }

    @Test
    void aFunctionThatFitsButIsOutOfScope() {
        Program.of("""
                record A(int x, int y) {} record B(int x, int y) {}
                class Flips { @Coerces static B flip(A a) { return new B(a.y(), a.x()); } }
                @Integration interface M { List<B> convert(List<A> a); }
                """).fails(109, "List<B> convert", "Flips.flip", "uses = Flips.class");
    }

    @Test
    void aTargetThatCannotBeBuilt() {
        String goal = "\nrecord A(int x) {} @Integration interface M { B convert(A a); }";
        Program.of("interface B { int x(); }" + goal).fails(110, "B convert", "B is abstract");
        Program.of("class B { private int x; int getX() { return x; } }" + goal)
                .fails(110, "B convert", "nothing that sets them");
        Program.of("class B { B(int x) {} B(long x) {} }" + goal).fails(110, "B convert", "two constructors");
    }

    @Test
    void typesThatGrowWithoutEnd() {
        Program.of("""
                record In<T>(T value, In<List<T>> next) {} record Out<T>(T value, Out<List<T>> next) {}
                @Integration interface M { Out<Long> convert(In<Integer> i); }
                """).fails(111, "Out<Long> convert", "nested deeper");
    }

    @Test
    void theWarningOfDroppedDataSitsOnItsGoal() {
        Program program = Program.of("""
                record A(int x, int y, int z) {} record B(int x) {}
                @Integration interface M { B convert(A a); }
                """);
        assertThat(program.compiled().warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.getLineNumber()).isEqualTo(2);
            assertThat(warning.getMessage(null))
                    .contains("[COAX501] A → B drops y, z", "@Field(value = \"y\", ignore = true) on convert");
        });
    }

    @Test
    void anIdIsNotRelabelledAndANamesakeNotShared() {
        Program.of("""
                record Id<T>(long value) {} record A(Id<A> id, int n) {} record B(Id<B> id, int n) {}
                @Integration interface M { B convert(A a); }
                """).fails(108, "B convert", "Id<A>", "Id<B>");
        Program.of(
                        "record A(int userId) {} record B(int userId, int userid) {} @Integration interface M { B convert(A a); }")
                .fails(103, "B convert", "B.userid");
    }

    @Test
    void aFunctionForALeafThatIsOutOfScope() {
        Program.of("""
                sealed interface A { record X(int n) implements A {} } sealed interface B { record X(int n) implements B {} }
                class Leaves { @Coerces static B x(A.X x) { return null; } }
                @Integration interface M { B convert(A a); }
                """).fails(109, "B convert", "Leaves.x");
    }
}
