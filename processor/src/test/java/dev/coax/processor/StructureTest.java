package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tier 7, over records, beans, public fields and builders. */
class StructureTest {
    @Test
    void buildsByConstructorSettersFieldsOrBuilder() {
        Program.of("""
                record Source(String name, String age, boolean active) {}
                class Named { private String name; public String getName() { return name; } public void setName(String n) { name = n; } }
                class Bean extends Named {
                  private int age; private boolean isActive;
                  public int getAge() { return age; } public Bean setAge(int a) { age = a; return this; } public void setAge(String a) { age = -1; }
                  public boolean isActive() { return isActive; } public void setActive(boolean a) { isActive = a; }
                }
                class Open { public String name; public long age; public boolean active; public static int count; }
                class Mixed {
                  final String name; final int age; boolean active;
                  Mixed(String name) { this(name, -1); } Mixed(String name, int age) { this.name = name; this.age = age; } Mixed(Mixed m) { this(m.name); }
                }
                class Built {
                  private final String name; private final int age; private final boolean active;
                  private Built(Builder b) { name = b.name; age = b.age; active = b.active; }
                  String name() { return name; } int age() { return age; } boolean active() { return active; }
                  static Builder builder() { return new Builder(); }
                  static class Builder {
                    private String name; private int age; private boolean active;
                    Builder withName(String n) { name = n; return this; } Builder age(int a) { age = a; return this; }
                    Builder setActive(boolean a) { active = a; return this; } Builder from(Built b) { return this; }
                    Built build() { return new Built(this); }
                  }
                }
                @Integration interface M { Bean bean(Source s); Open open(Bean b); Mixed mixed(Open o); Built built(Mixed m); Source back(Built b); }
                """).runs("""
                var m = new MImpl();
                var source = new Source("Ida", "41", true);
                equal(source, m.back(m.built(m.mixed(m.open(m.bean(source))))));
                """);
    }

    @Test
    void genericTypesAndBuildersTakeTheirArguments() {
        Program.of("""
                record Box<T>(T value) {}
                record Wire<T>(List<? extends T> items, Box<? extends T> first) {}
                class Page<T> {
                  private List<T> items; private Box<T> first;
                  private Page() {}
                  List<T> getItems() { return items; } Box<T> getFirst() { return first; }
                  static <U> Builder<U> builder() { return new Builder<>(); }
                  static class Builder<U> {
                    private final Page<U> page = new Page<>();
                    Builder<U> items(List<U> i) { page.items = i; return this; } void setFirst(Box<U> f) { page.first = f; }
                    Page<U> build() { return page; }
                  }
                }
                interface Base<A, B> { B convert(A a); }
                @Integration interface M extends Base<Wire<String>, Page<Integer>> {}
                """).runs("""
                Page<Integer> page = new MImpl().convert(new Wire<>(List.of("1"), new Box<>("2")));
                equal(List.of(1), page.getItems());
                equal(new Box<>(2), page.getFirst());
                """);
    }

    @Test
    void namesMatchExactlyThenLooselyThenByFlattening() {
        Program.of("""
                record Place(String city, int zip) {}
                record Customer(String name, Place home) {}
                record Order(String orderId, String ORDERID, int xValue, Customer customer) {}
                @Coerces(to = Order.class, from = Order.class)
                record Flat(String orderId, String ORDERID, int x_value, String customerName, String customer_home_city, String customerHomeZip) {}
                """).runs("""
                var order = new Order("a", "b", 1, new Customer("Ida", new Place("Ulm", 89)));
                var flat = new Flat("a", "b", 1, "Ida", "Ulm", "89");
                equal(flat, FlatCoercions.fromOrder(order));
                equal(order, FlatCoercions.toOrder(flat));
                var nobody = new Order("a", "b", 1, null);
                equal(nobody, FlatCoercions.toOrder(FlatCoercions.fromOrder(nobody)));
                problemsAt(() -> FlatCoercions.toOrder(new Flat("a", "b", 1, "Ida", "Ulm", "x")), "customerHomeZip");
                """);
    }

    @Test
    void aConstructorThatRefusesIsAProblemAtItsObject() {
        Program.of("""
                record RangeDto(int low, int high) {}
                record Range(int low, int high) { Range { if (low > high) throw new IllegalArgumentException("upside down"); } }
                record A(String name, List<RangeDto> ranges) {}
                record B(String name, List<Range> ranges) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                var bad = new RangeDto(2, 1);
                says(problemsAt(() -> new MImpl().convert(new A("n", List.of(bad, new RangeDto(1, 2), bad))), "ranges[0]", "ranges[2]"), "upside down");
                """);
    }

    @Test
    void aGetterWithACheckedExceptionIsAProblemAtItsProperty() {
        Program.of("""
                class A { public String getName() throws java.io.IOException { throw new java.io.IOException("gone"); } public int getN() { return 1; } }
                record B(String name, int n) {}
                @Integration interface M { B convert(A a); }
                """).runs("says(problemsAt(() -> new MImpl().convert(new A()), \"name\"), \"gone\");");
    }

    @Test
    void sensitiveValuesStayOutOfMessages() {
        Program.of("""
                record Pin(int value) { @Coerces static Pin of(String s) { return new Pin(Integer.parseInt(s)); } }
                record LoginDto(String age, @Sensitive String pin, String code, @Sensitive Map<String, String> keys) {}
                record Login(int age, Pin pin, @Sensitive int code, Map<String, Integer> keys) {
                  Login { if (code == 4711) throw new IllegalArgumentException("bad code " + code); }
                }
                @Integration interface M { Login convert(LoginDto d); }
                """).runs("""
                String said = problemsAt(() -> new MImpl().convert(new LoginDto("old" + "d".repeat(900), "s3cret", "hush", Map.of("k3y", "v4l"))), "age", "pin", "code", "keys[...]");
                says(said, "oldd", "...");
                saysNothingOf(said, "s3cret", "hush", "k3y", "v4l", "d".repeat(100));
                saysNothingOf(problemsAt(() -> new MImpl().convert(new LoginDto("1", "2", "4711", Map.of())), ""), "4711");
                """);
    }

    @Test
    void droppedPropertiesGiveOneWarningPerPair() {
        assertThat(
                        Program.of("""
                record Owner(String name, String email) {}
                record A(String city, String iban, String bic, Owner owner, @Field(ignore = true) String cache, String note) {}
                record B(String city, String ownerName) {}
                record C(String city, String iban) {}
                record As(A first, List<A> rest) {}
                record Bs(B first, List<B> rest) {}
                @Integration interface M {
                  @Field(value = "note", ignore = true) B convert(A a);
                  Bs all(As as);
                  @SuppressWarnings("coax:dropped") C quiet(A a);
                }
                """)
                                .warnsAndRuns(
                                        "equal(new B(\"Ulm\", null), new MImpl().convert(new A(\"Ulm\", \"\", \"\", null, \"\", \"\")));"))
                .singleElement()
                .asString()
                .startsWith("[COAX501] A → B drops iban, bic, owner.email");
    }

    @Test
    void sameSimpleNamesAndOddPackagesCompile() {
        Program.of("""
                class Character {}
                class Outer { @Coerces(to = {a.Item.class, b.Item.class}) record Item(String source, String mark, char at) {} }
                """)
                .and("a.Item", "public record Item(int source, int mark, java.lang.Character at) {}")
                .and("b.Item", "public record Item(long source, String mark, String at) {}")
                .and(
                        "Bare",
                        "class Bare { record In(int a, int b) {} record Out(long a, long b) {} @Integration interface M { Out convert(In i); } }")
                .runs("""
                equal(new a.Item(1, 2, 'c'), Outer_ItemCoercions.toAItem(new Outer.Item("1", "2", 'c')));
                equal(new b.Item(1, "2", "c"), Outer_ItemCoercions.toBItem(new Outer.Item("1", "2", 'c')));
                """);
    }

    @Test
    void deprecatedMembersGiveNoWarnings() {
        Program.of("""
                class A { @Deprecated public String getName() { return "n"; } public int getN() { return 1; } }
                record B(String name, int n) {}
                @Integration interface M { B convert(A a); }
                """).runs("equal(new B(\"n\", 1), new MImpl().convert(new A()));");
    }

    @Test
    void gettersWithSimilarNamesStayApartInAnyOrder() {
        List<String> members = List.of(
                "public String getOwner() { return \"Ida\"; }", "public boolean isOwner() { return true; }",
                "public String getURL() { return \"upper\"; }", "public String getUrl() { return \"lower\"; }",
                "public String island = \"Rum\";", "public String getLand() { return \"Fife\"; }");
        for (List<String> order : List.of(
                members, members.stream().sorted(Comparator.reverseOrder()).toList())) {
            Program.of("class A { " + String.join(" ", order) + " }" + """
                    record B(String owner, boolean isOwner, String URL, String url, String island, String land) {}
                    @Integration interface M { B convert(A a); }
                    """)
                    .runs(
                            "equal(new B(\"Ida\", true, \"upper\", \"lower\", \"Rum\", \"Fife\"), new MImpl().convert(new A()));");
        }
    }

    @Test
    void aFieldBehindASetterIsNoPropertyAndIsStartsOnlyAWord() {
        Program.of("""
                record A(int size, boolean isOpen) {}
                class B { int n; boolean o; public void setSize(int v) { n = v; } public void setOpen(boolean v) { o = v; } }
                @Integration interface M { B convert(A a); }
                """).runs("B b = new MImpl().convert(new A(3, true)); equal(List.of(3, true), List.of(b.n, b.o));");
        Program.of("record A(boolean island) {} record B(boolean land) {} @Integration interface M { B convert(A a); }")
                .fails(103, "B convert", "B.land");
    }

    @Test
    void noPropertyThatBothTypesHaveIsLeftAtItsDefault() {
        Program.of("""
                record A(int x, int y) {}
                class Fixed {
                  private final int x, y;
                  Fixed() { this(0, 0); } Fixed(int x, int y) { this.x = x; this.y = y; }
                  Fixed setX(int v) { return new Fixed(v, y); } Fixed setY(int v) { return new Fixed(x, v); }
                  int getX() { return x; } int getY() { return y; }
                }
                class Copying {
                  private int x; transient int y;
                  int x() { return x; }
                  Copying x(int v) { Copying copy = new Copying(); copy.x = v; copy.y = y; return copy; }
                }
                class Base { int x; Base x(int v) { x = v; return this; } }
                class Made {
                  final int x, y;
                  private Made(int x, int y) { this.x = x; this.y = y; }
                  static class Builder extends Base { int y; Builder y(int v) { y = v; return this; } Made build() { return new Made(x, y); } }
                }
                @Integration interface M { Fixed fixed(A a); Copying copying(Fixed f); Made made(Copying c); A back(Made m); }
                """)
                .runs("var m = new MImpl(); equal(new A(1, 2), m.back(m.made(m.copying(m.fixed(new A(1, 2))))));");
        Program.of("""
                record A(int x, int y) {} class B { public int x; private int y; public int getY() { return y; } }
                @Integration interface M { B convert(A a); }
                """).fails(110, "B convert", "A.y is meant for B.y, which nothing sets");
    }

    @Test
    void sensitiveValuesStayOutOfLaterStepsStreamsAndKeys() {
        Program.of("""
                record Account(String name, String pin) {}
                @Coerces(to = Account.class) record In(String name, @Sensitive String pin) {}
                @Coerces(from = Account.class) record Out(String name, int pin) {}
                record A(In in, Map<List<In>, String> counts, @Sensitive Stream<String> codes) {}
                record B(Out in, Map<List<In>, Integer> counts, Stream<Integer> codes) {}
                @Integration interface M { B convert(A a); }
                """).runs("""
                var in = new In("n", "s3cret");
                saysNothingOf(problemsAt(() -> new MImpl().convert(new A(in, Map.of(List.of(in), "x"), null)), "in.pin", "counts[...]"), "s3cret");
                B b = new MImpl().convert(new A(null, null, Stream.of("s3cret")));
                saysNothingOf(problemsAt(() -> b.codes().toList(), "codes[...]"), "s3cret");
                """);
    }

    @Test
    void aFlagBesideItsQuestionHasItsOwnGetter() {
        Program.of("""
                class In { private Boolean isActive = true; private boolean active;
                    public Boolean getIsActive() { return isActive; } public boolean isActive() { return active; } }
                record Out(Boolean isActive, boolean active) {}
                @Integration interface M { Out out(In in); }
                """).runs("equal(new Out(true, false), new MImpl().out(new In()));");
    }
}
