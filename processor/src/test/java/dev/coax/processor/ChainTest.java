package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tiers 2 to 4: subtyping, goals, and chains of declared edges. */
class ChainTest {
    @Test
    void findsEdgesFromBothEndsAndCommentsTheRoute() {
        Program program = Program.of("""
                record Grams(long value) { @Coerces Kilos kilos() { return new Kilos(value / 1000.0); } }
                record Kilos(double value) { @Coerces Load load() { return new Load(value); } }
                record Load(double value) {}
                record Fare(double value) { @Coerces static Fare of(Load l) { return new Fare(l.value() * 3); } }
                record Parcel(String code, Map<String, Grams> boxes) {}
                record Quote(String code, Map<String, Fare> boxes) {}
                @Integration interface M { Quote quote(Parcel p); }
                """);
        program.runs(
                "equal(new Quote(\"q\", Map.of(\"a\", new Fare(6))), new MImpl().quote(new Parcel(\"q\", Map.of(\"a\", new Grams(2000)))));");
        assertThat(program.generated("p.MImpl"))
                .contains("// Grams -> Kilos (Grams.kilos) -> Load (Kilos.load) -> Fare (Fare.of)");
    }

    @Test
    void everyFormOfFunctionIsAnEdge() {
        Program.of("""
                record A(int n, @Coerces B b) {}
                record B(int n) {}
                class C { final int n; @Coerces C(B b) { n = b.n() + 1; } @Coerces D d() { return new D(n * 2); } }
                record D(int n) {}
                record E(int n) {}
                record F(E e) { @Coerces F {} }
                @Integration(uses = C.class) abstract class M {
                  private final int step;
                  M(int step) { this.step = step; }
                  abstract F convert(A a);
                  @Coerces E e(D d) { return new E(d.n() + step); }
                }
                """).runs("equal(new F(new E(106)), new MImpl(100).convert(new A(0, new B(2))));");
    }

    @Test
    void aChainMayBeLong() {
        String types = IntStream.range(0, 300)
                .mapToObj(i -> "record T%d(int n) { @Coerces T%d next() { return new T%d(n + 1); } }"
                        .formatted(i, i + 1, i + 1))
                .collect(Collectors.joining("\n"));
        Program.of(types + "record T300(int n) {} @Integration interface M { T300 convert(T0 t); }")
                .runs("equal(300, new MImpl().convert(new T0(0)).n());");
    }

    @Test
    void aTotalChainBeatsAShorterPartialOne() {
        Program.of("""
                record A(int n) {
                  @Coerces Optional<Z> maybe() { return Optional.empty(); }
                  @Coerces B b() { return new B(n); }
                }
                record B(int n) { @Coerces Z z() { return new Z(n); } }
                record Z(int n) {}
                @Integration interface M { Z convert(A a); }
                """).runs("equal(new Z(1), new MImpl().convert(new A(1)));");
    }

    @Test
    void upcastsBoxingAndWideningAreFreeAndCallTheAnnotatedOverload() {
        Program.of("""
                interface Animal { @Coerces default Label label() { return new Label("animal"); } }
                record Dog(String name) implements Animal { @Coerces @Override public Label label() { return new Label(name); } }
                record Label(String text) {}
                record Money(long cents) {
                  @Coerces static Money of(long cents) { return new Money(cents); }
                  static Money of(int whole) { return new Money(whole * 100L); }
                }
                record A(Dog pet, int price, Integer tip, Integer count, float share) {}
                record B(Label pet, Money price, Money tip, Long count, Double share) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                equal(new B(new Label("Rex"), new Money(5), new Money(7), 2L, 0.5), new MImpl().convert(new A(new Dog("Rex"), 5, 7, 2, 0.5f)));
                equal(new B(null, new Money(5), null, null, 0.0), new MImpl().convert(new A(null, 5, null, null, 0)));
                """);
    }

    @Test
    void textIsParsedIntoTheFirstEdgeAndPrintedFromTheLast() {
        Program.of("""
                record Money(long cents) { @Coerces static Money of(long c) { return new Money(c); } @Coerces public long cents() { return cents; } }
                record Day(LocalDate date) { @Coerces Day {} @Coerces LocalDate asDate() { return date; } }
                record Sale(Money total, Day day) {}
                @Coerces(to = Sale.class, from = Sale.class) record Dto(String total, @Field(format = "dd.MM.yyyy") String day) {}
                """).runs("""
                var sale = new Sale(new Money(12), new Day(LocalDate.of(2020, 4, 3)));
                equal(sale, DtoCoercions.toSale(new Dto(" 12 ", "03.04.2020")));
                equal(new Dto("12", "03.04.2020"), DtoCoercions.fromSale(sale));
                problemsAt(() -> DtoCoercions.toSale(new Dto("1.5", "2020-04-03")), "total", "day");
                """);
    }

    @Test
    void scalarsNeverJoinEdgesOrConvertThroughUsersTypes() {
        Program.of("""
                record Money(BigDecimal value) {
                  @Coerces static Money ofCents(long c) { return new Money(BigDecimal.valueOf(c, 2)); }
                  @Coerces BigDecimal amount() { return value; }
                }
                record A(String name, long count) {}
                record B(String name, BigDecimal count) {}
                @Integration(uses = Money.class) interface M { B convert(A a); }
                """).runs("equal(new BigDecimal(250), new MImpl().convert(new A(\"a\", 250)).count());");
        Program.of("""
                record Cents(long n) { @Coerces long raw() { return n; } }
                record Age(long n) { @Coerces static Age of(long n) { return new Age(n); } }
                record A(String name, Cents x) {}
                record B(String name, Age x) {}
                @Integration interface M { B convert(A a); }
                """).fails(108, "B convert", "Cents", "Age");
    }

    @Test
    void genericFunctionsUnify() {
        Program.of("""
                record Box<T>(T value) {
                  @Coerces static <T> Box<T> of(T value) { return new Box<>(value); }
                }
                record Page<T>(List<T> items, int size) {
                  @Coerces static <T extends Comparable<T>> Page<T> of(List<T> items) { return new Page<>(items, items.size()); }
                }
                record Ref<T>(String id) { @Coerces static <T> Ref<T> parse(String id) { return new Ref<>(id); } }
                record Tag(String name) {}
                record A(Tag tag, List<String> names, String owner) {}
                record B(Box<Box<Tag>> tag, Page<String> names, Ref<Tag> owner) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                equal(new B(new Box<>(new Box<>(new Tag("t"))), new Page<>(List.of("x"), 1), new Ref<>("7")),
                    new MImpl().convert(new A(new Tag("t"), List.of("x"), "7")));
                """);
    }

    @Test
    void endsOnFunctionsThatNestForEver() {
        Program.of("""
                record Box<T>(T value) { @Coerces Box<Box<T>> wrap() { return new Box<>(this); } @Coerces Two<T, T> twice() { return null; } }
                record Two<A, B>(A a, B b) { @Coerces Box<Two<A, B>> boxed() { return new Box<>(this); } }
                enum Never { NO; @Coerces static Never of(Box<Integer> box) { return NO; } }
                @Integration interface M { Never convert(Box<String> box); }
                """).fails(101, "Never convert", "Box<String>", "Never");
    }

    @Test
    void aDowncastIsPartialAndNeverFollowsAnUpcast() {
        String types = """
                interface Client {}
                record Company(String title) implements Client { @Coerces Vat vat() { return new Vat(title); } }
                record Person(String name) implements Client {}
                record Vat(String number) {}
                """;
        Program.of(types + """
                record A(int n, Client client) {}
                record B(int n, Company client) {}
                @Integration(uses = Company.class) interface M { Optional<Vat> vat(Client c); B convert(A a); }
                """).runs("""
                equal(Optional.of(new Vat("Z")), new MImpl().vat(new Company("Z")));
                equal(Optional.empty(), new MImpl().vat(new Person("Ida")));
                equal(Optional.empty(), new MImpl().vat(null));
                says(problemsAt(() -> new MImpl().convert(new A(1, new Person("Ida"))), "client"), "Company");
                """);
        Program.of(types + "@Integration(uses = Company.class) interface M { Optional<Vat> vat(Person p); }")
                .fails(103, "Optional<Vat> vat", "Vat.number");
    }

    @Test
    void aGoalServesNestedValuesButNotItsOwnRoot() {
        Program.of("""
                record In(String a, String b) {}
                record Out(String a, String b) {}
                record Ins(List<In> items, Optional<In> first) {}
                record Outs(List<Out> items, Optional<Out> first) {}
                @Integration interface Inner { @Field(target = "a", value = "b") @Field(target = "b", value = "a") Out swap(In in); }
                @Integration(uses = Inner.class) interface M { Outs all(Ins ins); Optional<Out> maybe(In in); }
                @Integration(uses = Inner.class) interface Own { Out straight(In in); }
                """).runs("""
                var in = new In("1", "2");
                var swapped = new Out("2", "1");
                equal(new Outs(List.of(swapped), Optional.of(swapped)), new MImpl().all(new Ins(List.of(in), Optional.of(in))));
                equal(Optional.of(swapped), new MImpl().maybe(in));
                equal(new Out("1", "2"), new OwnImpl().straight(in));
                """);
    }

    @Test
    void aFunctionThatThrowsGivesAProblemAndIsNeverGivenNull() {
        Program.of("""
                record Code(String text) {
                  @Coerces static Code of(String s) throws java.io.IOException {
                    if (s.isEmpty()) throw new java.io.IOException("empty code");
                    return new Code(s);
                  }
                }
                record A(String main, List<String> others) {}
                record B(Code main, List<Code> others) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                equal(new B(null, Arrays.asList((Code) null)), new MImpl().convert(new A(null, Arrays.asList((String) null))));
                says(problemsAt(() -> new MImpl().convert(new A("", List.of("a", ""))), "main", "others[1]"), "empty code");
                """);
    }

    @Test
    void alwaysAppliesToEveryValueButNotToIds() {
        Program.of("""
                class Text { @Coerces(always = true) static String trim(String s) { return s.strip(); }
                  @Coerces(always = true) static Instant seconds(long s) { return Instant.ofEpochSecond(s); } }
                record A(String name, List<String> tags, int at, long n) {}
                record B(String name, List<String> tags, Instant at, long n) {}
                @Integration(uses = Text.class) interface M { B convert(A a); }
                """)
                .runs(
                        "equal(new B(\"a\", List.of(\"b\"), Instant.ofEpochSecond(9), 4), new MImpl().convert(new A(\" a\", List.of(\"b \"), 9, 4)));");
    }

    @Test
    void anEnclosingTypesEdgeServesItsProperties() {
        Program.of("""
                record X(int a, int b) {}
                record Y(int a, int b) {}
                record A(String name, X value) { @Coerces static Y flip(X x) { return new Y(x.b(), x.a()); } }
                record B(String name, Y value) {}
                @Integration interface M { B convert(A a); }
                """).runs("equal(new Y(2, 1), new MImpl().convert(new A(\"n\", new X(1, 2))).value());");
    }

    @Test
    void typesConversionsCallEachOtherAcrossPackagesAndNeverLoop() {
        Program.of("""
                record Order(String code, List<q.Item> items) {}
                @Coerces(to = {Order.class, Twin.class}, from = Order.class) record OrderDto(String code, List<q.ItemDto> items) {}
                @Coerces(to = Order.class, from = Order.class) record Twin(String code, List<q.ItemDto> items) {}
                """)
                .and("q.Item", "public record Item(String name, int count) {}")
                .and(
                        "q.ItemDto",
                        "@Coerces(to = Item.class, from = Item.class) public record ItemDto(@Field(\"name\") String label, String count) {}")
                .runs("""
                var dto = new OrderDto("o", List.of(new q.ItemDto("a", "2")));
                equal(new Order("o", List.of(new q.Item("a", 2))), OrderDtoCoercions.toOrder(dto));
                equal(new Twin("o", dto.items()), OrderDtoCoercions.toTwin(dto));
                problemsAt(() -> OrderDtoCoercions.toOrder(new OrderDto("o", List.of(new q.ItemDto("a", "x")))), "items[0].count");
                """);
    }

    @Test
    void accessorPathsCombineWithCastsAndEdges() {
        Program.of("""
                sealed interface Client permits Company, Employee {}
                record Company(String title) implements Client {}
                record Employee(String name, Optional<Office> office, Pay pay, List<String> tags) implements Client {}
                record Office(Site site, String floor) {}
                record Site(String city, String zip) {}
                record Pay(long cents) { @Coerces long raw() { return cents; } }
                @Integration interface M {
                  Optional<Site> site(Client c);
                  @Nullable String city(Client c);
                  long pay(Employee e);
                  List<String> tags(Employee e);
                  @Field("office.floor") OptionalInt level(Employee e);
                }
                """).runs("""
                var m = new MImpl();
                var ida = new Employee("Ida", Optional.of(new Office(new Site("Ulm", "1"), "3")), new Pay(9), new ArrayList<>(List.of("t")));
                equal(Optional.of(new Site("Ulm", "1")), m.site(ida));
                equal("Ulm", m.city(ida));
                equal(null, m.city(new Company("Z")));
                equal(9L, m.pay(ida));
                notSame(ida.tags(), m.tags(ida));
                equal(OptionalInt.of(3), m.level(ida));
                equal(OptionalInt.empty(), m.level(new Employee("Max", Optional.empty(), null, null)));
                problemsAt(() -> m.pay(new Employee("Max", Optional.empty(), null, null)), "pay");
                """);
    }

    @Test
    void theWholeSourceAsksForStructure() {
        Program.of("""
                record Name(String given, String family) {}
                record Person(String given, String family, Name alias) { @Coerces Name ignored() { return alias; } }
                @Integration @SuppressWarnings("coax:dropped") interface M { @Field(".") Name own(Person p); @Field("alias") Name alias(Person p); }
                """).runs("""
                var person = new Person("a", "b", new Name("c", "d"));
                equal(new Name("a", "b"), new MImpl().own(person));
                equal(new Name("c", "d"), new MImpl().alias(person));
                """);
    }

    @Test
    void aProblemOnTheWayThroughTheOntologyHasTheSourcesName() {
        Program.of("""
                record Person(String name, long age) {}
                @Coerces(to = Person.class) record Lead(String name, @Field("age") String years) {}
                @Coerces(from = Person.class) record Contact(String name, byte age) {}
                @Integration interface M { List<Contact> all(List<Lead> l); }
                """)
                .runs(
                        "problemsAt(() -> new MImpl().all(List.of(new Lead(\"a\", \"300\"), new Lead(\"b\", \"x\"))), \"[0].years\", \"[1].years\");");
    }

    @Test
    void aSubclassOverridesItsSuperclasssConversionOrIsToldWhatThatDrops() {
        assertThat(Program.of("""
                class Pet { public String name; public int age; }
                class Dog extends Pet { public String breed; }
                @Coerces(to = Pet.class) class PetDto { public String name; public int age; }
                @Coerces(to = Dog.class) class DogDto extends PetDto { public String breed = "pug"; }
                class CatDto extends PetDto { public int lives; }
                @Integration interface M { Pet dog(DogDto d); Pet cat(CatDto c); }
                """).warnsAndRuns("equal(\"pug\", ((Dog) new MImpl().dog(new DogDto())).breed);"))
                .singleElement()
                .asString()
                .contains("CatDto → Pet drops lives");
    }

    @Test
    void theElementsThatAnEdgeGivesAreCheckedWhereTheyAreRequired() {
        Program.of("""
                record Bag(String item) { @Coerces List<String> items() { return Arrays.asList("a", item); } }
                record A(Bag bag, int n) {}
                @NullMarked record B(List<String> bag, int n) {}
                @Integration interface M { B convert(A a); }
                """).runs("problemsAt(() -> new MImpl().convert(new A(new Bag(null), 1)), \"bag[1]\");");
    }

    @Test
    void noBuiltInRouteGoesThroughAThirdType() {
        Program.of("@Integration interface M {\nLocalDateTime local(ZonedDateTime time); }")
                .fails(101, "local(", "zone");
        Program.of("@Integration interface M {\nUUID id(LocalDate day); }").fails(101, "id(", "third type");
    }

    @Test
    void aFunctionBeatsStructureAtEveryDepth() {
        Program.of("""
                record In(int a, int b) { @Coerces Out swap() throws Exception { return new Out(b, 1 / a); } }
                record Out(int a, int b) {}
                record Both<L, R>(L left, R right) {}
                @Integration interface M { List<Both<String, Out>> all(List<Both<String, In>> all); }
                """).runs("""
                equal(List.of(new Both<>("", new Out(2, 1))), new MImpl().all(List.of(new Both<>("", new In(1, 2)))));
                problemsAt(() -> new MImpl().all(List.of(new Both<>("", new In(0, 2)))), "[0].right");
                """);
    }

    @Test
    void aFunctionWithANullableResultCannotFeedARequiredParameter() {
        Program.of("""
                record Code(String text) { @Coerces static @Nullable Code parse(String text) { return null; } }
                record In(String code, int n) {}
                @NullMarked record Out(Code code, int n) {}
                @Integration interface M { Out out(In in); }
                """).fails(105, "Out out", "Code.parse may give nothing");
    }
}
