package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Tier 5, and absence. */
class ShapeTest {
    @Test
    void containersConvertIntoEachOther() {
        Program.of("""
                record A(List<String> a, String[] b, Set<Long> c, Stream<String> d, Iterable<? extends String> e, int[][] f, List<Integer> g,
                    Map<String, List<String>> h, Collection<String> i, List<String> j, Map<String, Integer> k) {}
                record B(int[] a, List<Integer> b, SortedSet<Integer> c, Set<Integer> d, Deque<Integer> e, long[][] f, Stream<String> g,
                    SortedMap<Integer, Set<LocalDate>> h, EnumSet<DayOfWeek> i, Iterable<? extends Integer> j, EnumMap<Month, Long> k) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                B b = new MImpl().convert(new A(List.of("1"), new String[] {"2"}, Set.of(4L, 3L), Stream.of("5"), List.of("6"), new int[][] {{7}},
                    List.of(8), Map.of("9", List.of("2020-01-01")), List.of("monday"), List.of("10"), Map.of("May", 11)));
                equal("[1] [2] [3, 4] [5] [6] [[7]] [8] {9=[2020-01-01]} [MONDAY] [10] {MAY=11}", String.join(" ", Arrays.toString(b.a()), "" + b.b(), "" + b.c(),
                    "" + b.d(), "" + b.e(), Arrays.deepToString(b.f()), "" + b.g().toList(), "" + b.h(), "" + b.i(), "" + b.j(), "" + b.k()));
                equal(new B(null, null, null, null, null, null, null, null, null, null, null),
                    new MImpl().convert(new A(null, null, null, null, null, null, null, null, null, null, null)));
                """);
    }

    @Test
    void containersOfTheSameTypeAreCopiedAtEveryDepth() {
        Program.of("""
                record A(List<List<String>> lists, byte[] bytes, SortedSet<String> sorted, Map<String, int[]> map, Optional<List<String>> maybe) {}
                record B(List<List<String>> lists, byte[] bytes, SortedSet<String> sorted, Map<String, int[]> map, Optional<List<String>> maybe) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                var sorted = new TreeSet<String>(Comparator.reverseOrder());
                sorted.addAll(List.of("a", "b"));
                A a = new A(List.of(new ArrayList<>(List.of("x"))), new byte[] {1}, sorted, Map.of("k", new int[] {2}), Optional.of(new ArrayList<>()));
                B b = new MImpl().convert(a);
                equal(a.lists(), b.lists());
                notSame(a.lists().get(0), b.lists().get(0));
                notSame(a.bytes(), b.bytes());
                notSame(a.map().get("k"), b.map().get("k"));
                notSame(a.maybe().get(), b.maybe().get());
                notSame(sorted, b.sorted());
                equal("b", b.sorted().first());
                """);
    }

    @Test
    void distinctKeysOrElementsThatBecomeEqualAreProblems() {
        Program.of("""
                @Integration interface M {
                  Set<Integer> set(List<String> s);
                  Map<Integer, Integer> map(Map<String, String> m);
                  SortedSet<String> sorted(List<String> s);
                }
                """).runs("""
                equal(Set.of(1), new MImpl().set(List.of("1", "1")));
                problemsAt(() -> new MImpl().set(List.of("1", "x", "01", "y")), "[1]", "[2]", "[3]");
                problemsAt(() -> new MImpl().map(new TreeMap<>(Map.of("01", "5", "1", "6", "2", "z"))), "[1]", "[2]");
                problemsAt(() -> new MImpl().sorted(Arrays.asList("a", null)), "[1]");
                """);
    }

    @Test
    void aStreamConvertsAsItIsConsumed() {
        Program.of("@Integration interface M { Stream<Integer> numbers(Stream<String> s); }")
                .runs("""
                equal(List.of(1, 1), new MImpl().numbers(Stream.generate(() -> "1")).limit(2).toList());
                problemsAt(() -> new MImpl().numbers(Stream.of("1", "x")).toList(), "[1]");
                problemsAt(() -> new MImpl().numbers(IntStream.range(0, 9999).parallel().mapToObj(i -> i == 9000 ? "x" : "1")).toList(), "[9000]");
                """);
    }

    @Test
    void enumsGoByName() {
        Program.of("""
                enum Wire { open, inProgress }
                enum State { OPEN, IN_PROGRESS, DONE }
                enum Unit { mB, MB }
                @Integration interface M { State state(Wire w); State parse(String s); String print(State s); Unit unit(String s); }
                """).runs("""
                var m = new MImpl();
                equal(State.IN_PROGRESS, m.state(Wire.inProgress));
                equal(State.IN_PROGRESS, m.parse(" in-progress "));
                equal("IN_PROGRESS", m.print(State.IN_PROGRESS));
                equal(null, m.print(null));
                equal(Unit.mB, m.unit("mB"));
                problemsAt(() -> m.unit("mb"), "");
                says(problemsAt(() -> m.parse("closed"), ""), "closed", "OPEN, IN_PROGRESS, DONE");
                """);
    }

    @Test
    void sealedFamiliesGoLeafByLeaf() {
        Program.of("""
                sealed interface PayDto {}
                sealed interface PlasticDto extends PayDto {}
                record CardDto(String number) implements PlasticDto {}
                record Giro(String iban, String sum) implements PlasticDto {}
                record Coins(int count) implements PayDto { @Coerces Cash cash() { return new Cash(count * 2); } }
                sealed interface Pay {}
                record Card(String number) implements Pay {}
                record Debit(String iban, int sum) implements Pay {}
                record Cash(int sum) implements Pay {}
                @Integration interface M { List<Pay> all(List<PayDto> p); Debit debit(Giro g); }
                """).runs("""
                equal(List.of(new Card("1"), new Debit("DE", 3), new Cash(4)), new MImpl().all(List.of(new CardDto("1"), new Giro("DE", "3"), new Coins(2))));
                problemsAt(() -> new MImpl().all(List.of(new Giro("DE", "x"))), "[0].sum");
                """);
    }

    @Test
    void aGenericRecursiveFamilyKeepsEveryPossibleLeaf() {
        Program.of("""
                sealed interface Term<T> {
                  record Num(int n) implements Term<Integer> {}
                  record Flag(boolean on) implements Term<Boolean> {}
                  record If<T>(Term<Boolean> test, Term<T> then) implements Term<T> {}
                }
                sealed interface Node {
                  record Num(int n) implements Node {}
                  record Flag(boolean on) implements Node {}
                  record If(Node test, Node then) implements Node {}
                }
                @Integration interface M { Node node(Term<Integer> t); Node any(Term<?> t); }
                """).runs("""
                var term = new Term.If<>(new Term.Flag(true), new Term.Num(1));
                equal(new Node.If(new Node.Flag(true), new Node.Num(1)), new MImpl().node(term));
                equal(new Node.If(new Node.Flag(true), new Node.Num(1)), new MImpl().any(term));
                """);
    }

    @Test
    void leavesGoBeforeADowncastAndMayMeetInOneRecord() {
        Program.of("""
                sealed interface Shape {}
                record Dot(int x) implements Shape { @Coerces Area area() { return new Area(0); } }
                record Square(int side) implements Shape { @Coerces Area area() { return new Area(side * side); } }
                record Area(int value) {}
                @Integration interface M { Area area(Shape s); Optional<Square> square(Shape s); }
                """).runs("""
                equal(new Area(9), new MImpl().area(new Square(3)));
                equal(new Area(0), new MImpl().area(new Dot(3)));
                equal(Optional.empty(), new MImpl().square(new Dot(3)));
                """);
    }

    @Test
    void aConcreteSealedClassIsItsOwnLastLeaf() {
        Program.of("""
                sealed class UserDto permits AdminDto { public String name; }
                final class AdminDto extends UserDto { public String level; }
                sealed class User permits Admin { public String name; }
                final class Admin extends User { public int level; }
                @Integration interface M { User user(UserDto u); }
                """).runs("""
                var admin = new AdminDto();
                admin.level = "3";
                equal(3, ((Admin) new MImpl().user(admin)).level);
                equal(User.class, new MImpl().user(new UserDto()).getClass());
                """);
    }

    @Test
    void nullGivesNullOrEmptyAndNeverZero() {
        Program.of("""
                record A(String a, Optional<String> b, Integer c, OptionalLong d, String e, Boolean f, List<Integer> g, Optional<Optional<String>> h) {}
                record B(Optional<Integer> a, Integer b, OptionalLong c, Optional<String> d, double e, boolean f, int[] g, Optional<Optional<Integer>> h) {}
                @Integration interface M { B convert(A a); int unbox(Integer i); }
                """).runs("""
                equal(new B(Optional.empty(), null, OptionalLong.empty(), Optional.empty(), 1, true, null, Optional.of(Optional.empty())),
                    new MImpl().convert(new A(null, null, null, OptionalLong.empty(), "1", true, null, Optional.of(Optional.empty()))));
                equal(new B(Optional.of(1), 2, OptionalLong.of(3), Optional.of("4"), 1, true, null, Optional.of(Optional.of(5))),
                    new MImpl().convert(new A("1", Optional.of("2"), 3, OptionalLong.of(4), "1", true, null, Optional.of(Optional.of("5")))));
                problemsAt(() -> new MImpl().convert(new A(null, null, null, null, null, null, Arrays.asList(1, null), null)), "e", "f", "g[1]");
                problemsAt(() -> new MImpl().unbox(null), "");
                """);
    }

    @Test
    void nullAndEmptyStayApartBetweenNullableOptionals() {
        Program.of("""
                record A(@Nullable Optional<String> a, @Nullable Optional<List<String>> b, @Nullable Optional<String> c) {}
                record B(@Nullable Optional<Integer> a, @Nullable Optional<List<String>> b, Optional<String> c) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                equal(new B(null, null, Optional.empty()), new MImpl().convert(new A(null, null, null)));
                equal(new B(Optional.of(1), Optional.empty(), Optional.empty()),
                    new MImpl().convert(new A(Optional.of("1"), Optional.empty(), Optional.empty())));
                """);
    }

    @Test
    void aRequiredTargetIsCheckedWhateverTheSourceClaims() {
        Program.of("""
                @NullMarked record Tag(String text) { @Coerces static Tag of(String s) { return s.isEmpty() ? null : new Tag(s); } }
                @NullMarked record Part(String x, String y) {}
                @NullMarked record Piece(String x, String y) {}
                @NullMarked record A(String name, String day, List<String> notes, String tag, Part part, @Nullable String nick, List<@Nullable String> gaps) {}
                @NullMarked record B(String name, LocalDate day, List<String> notes, Tag tag, Piece part, @Nullable String nick, List<@Nullable String> gaps) {}
                @NullMarked @Integration interface M { B convert(A a); }
                """).runs("""
                var gaps = Arrays.asList((String) null);
                equal(gaps, new MImpl().convert(new A("n", "2020-01-01", List.of(), "t", new Part("x", "y"), null, gaps)).gaps());
                problemsAt(() -> new MImpl().convert(new A(null, null, null, null, null, null, null)), "name", "day", "notes", "tag", "part", "gaps");
                problemsAt(() -> new MImpl().convert(new A("n", "x", gaps, "", new Part(null, "y"), null, gaps)), "day", "notes[0]", "tag", "part.x");
                problemsAt(() -> new MImpl().convert(null), "");
                """);
    }

    @Test
    void aPartialEdgeGivesNothingOnlyWhereTheTargetMayBeAbsent() {
        Program.of("""
                record Even(int n) { @Coerces static @Nullable Even of(int n) { return n % 2 == 0 ? new Even(n) : null; } }
                record A(Integer a, int b, int c, List<Integer> d, Integer e) {}
                record B(Even a, @Nullable Even b, Optional<Even> c, List<Even> d, @NonNull Even e) {}
                @Integration interface M { @Field(target = "e", orElse = "8") B convert(A a); }
                """).runs("""
                equal(new B(null, null, Optional.empty(), List.of(new Even(2)), new Even(8)), new MImpl().convert(new A(null, 1, 1, List.of(2), null)));
                problemsAt(() -> new MImpl().convert(new A(1, 1, 1, List.of(2, 3), 5)), "a", "d[1]", "e");
                """);
    }

    @Test
    void aSealedTypeMayCarryItsOwnConversion() {
        String types = """
                sealed interface Pay { record Card(String number, int fee) implements Pay {} record Cash(int sum) implements Pay {} }
                @Coerces(to = Pay.class) sealed interface Dto {
                  record Card(String number, String fee) implements Dto {}
                  record Coins(int count) implements Dto { %s Pay.Cash cash() { return new Pay.Cash(count * 2); } }
                }
                """;
        Program.of(types.formatted("@Coerces")).runs("""
                equal(new Pay.Card("1", 2), DtoCoercions.toPay(new Dto.Card("1", "2")));
                equal(new Pay.Cash(4), DtoCoercions.toPay(new Dto.Coins(2)));
                """);
        Program.of("""
                sealed interface Pay { record Card(String number, int fee) implements Pay {} }
                @Coerces(from = Pay.class) sealed interface Dto { record Card(String number, String fee) implements Dto {} }
                """).runs("equal(new Dto.Card(\"1\", \"2\"), DtoCoercions.fromPay(new Pay.Card(\"1\", 2)));");
        Program.of(types.formatted("")).fails(107, "sealed interface Dto", "Dto.Coins");
    }

    @Test
    void leavesThatHaveEveryPropertyOfARecordConvertToIt() {
        assertThat(Program.of("""
                sealed interface Event {}
                record Login(String user, String at) implements Event {}
                record Upload(String user, String at, long bytes) implements Event {}
                record Tick(int n) implements Event { @Coerces Entry entry() { return new Entry("clock", n); } }
                record Entry(String user, int at) {}
                @Integration interface M { Optional<Entry> entry(Event e); }
                """).warnsAndRuns("""
                equal(Optional.of(new Entry("i", 1)), new MImpl().entry(new Upload("i", "1", 9)));
                equal(Optional.of(new Entry("clock", 2)), new MImpl().entry(new Tick(2)));
                """)).singleElement().asString().contains("Upload → Entry drops bytes");
    }

    @Test
    void aCollectionKeepsWhatItHasBesideItsElements() {
        assertThat(Program.of("""
                @SuppressWarnings("serial") class Page extends ArrayList<String> { public int total = 0; }
                record A(Page same, Page plain, PriorityQueue<Integer> queue, List<String>[] lists) {}
                record B(Page same, List<String> plain, PriorityQueue<Integer> queue, List<String>[] lists) {}
                @Integration interface M { B convert(A a); }
                """).warnsAndRuns("""
                var page = new Page();
                page.total = 9;
                var queue = new PriorityQueue<Integer>(Comparator.reverseOrder());
                queue.addAll(List.of(1, 3));
                @SuppressWarnings("unchecked") var lists = (List<String>[]) new List<?>[] {new ArrayList<>()};
                B b = new MImpl().convert(new A(page, page, queue, lists));
                equal(List.of(9, 3), List.of(b.same().total, b.queue().peek()));
                notSame(lists[0], b.lists()[0]);
                """)).singleElement().asString().contains("drops total");
    }

    @Test
    void constantsThatFoldAlikeAffectNoOthersAndNeverMerge() {
        Program.of("enum E { AB, A_B, ON_HOLD } @Integration interface M { E parse(String s); }")
                .runs(
                        "equal(List.of(E.A_B, E.ON_HOLD), List.of(new MImpl().parse(\"A_B\"), new MImpl().parse(\"on hold\")));");
        Program.of("enum E { AB, A_B } enum F { AB } @Integration interface M { F convert(E e); }")
                .fails(107, "F convert", "A_B");
    }
}
