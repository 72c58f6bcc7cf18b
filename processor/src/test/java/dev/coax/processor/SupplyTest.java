package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** Contexts, instances of {@code uses} classes, and factories. */
class SupplyTest {
    private static final String PRICES = """
            record Price(int cents) { @Coerces String show(@Context Locale locale) { return locale + ":" + cents; } }
            record Line(Price price, int n) {}
            record Order(List<Line> lines, int id) {}
            record LineView(String price, int n) {}
            """;

    @Test
    void aContextReachesFunctionsAtAnyDepth() {
        Program.of(PRICES + """
                @Coerces(from = Order.class) record OrderView(List<LineView> lines, int id) {}
                record Page(OrderView order, int size) {}
                record Request(Order order, int size) {}
                @Integration interface M { Page page(@Context Locale locale, Request request, @Context Clock unused); }
                """).runs("""
                var order = new Order(List.of(new Line(new Price(5), 1)), 1);
                equal("de:5", new MImpl().page(Locale.GERMAN, new Request(order, 1), null).order().lines().get(0).price());
                equal("fr:5", OrderViewCoercions.fromOrder(order, Locale.FRENCH).lines().get(0).price());
                """);
    }

    @Test
    void aMissingContextFailsTheBuild() {
        Program.of(PRICES + "@Integration interface M {\nLineView view(Line line); }")
                .fails(112, "LineView view", "@Context Locale");
        Program.of(PRICES
                        + "@Integration interface M { LineView view(Line line, @Context Locale a,\n@Context Locale b); }"
                                .replace("LineView view(Line", "Line view(Line"))
                .fails(205, "Locale b", "two contexts");
        Program.of(
                        PRICES
                                + "@Coerces(from = Line.class) record Dto(String price, int n) {}\n@Connector(messages = Dto.class) interface C { WriteRepository<Line> lines(); }")
                .fails(112, "@Connector", "Locale");
    }

    @Test
    void aContextMayBeASubtypeOrAPrimitive() {
        Program.of("""
                record A(String s, int n) {}
                record B(String s, long n) {}
                @Integration interface M {
                    @Field(target = "s", via = "tag") B convert(A a, @Context StringBuilder prefix, @Context int width);
                    default String tag(@Context CharSequence prefix, String s, @Context Integer width) { return prefix + s + width; }
                }
                """)
                .runs("equal(new B(\"<a3\", 1), new MImpl().convert(new A(\"a\", 1), new StringBuilder(\"<\"), 3));");
    }

    private static final String SERVICES = """
            record Country(String name) {}
            record Dto(String country, String code) {}
            record Place(Country country, String code) {}
            interface Countries { @Coerces Country find(String code); }
            class Codes { String clean(String code) { return code.strip(); } }
            """;

    @Test
    void instancesOfUsesAreGivenToTheConstructor() {
        Program.of(SERVICES + """
                @Integration(uses = {Countries.class, Codes.class}) interface M { @Field(target = "code", via = "clean") Place place(Dto dto); }
                @Integration(uses = M.class) abstract class Outer { final int n; Outer(int n) { this.n = n; } abstract List<Place> places(List<Dto> all); }
                @Integration(uses = Codes.class) interface Plain { @Field(via = "clean") String code(String code); }
                """).runs("""
                Countries countries = code -> new Country(code + "!");
                equal(new Place(new Country("no!"), "1"), new MImpl(countries, new Codes()).place(new Dto("no", " 1")));
                equal("no!", new OuterImpl(1, new Codes(), countries).places(List.of(new Dto("no", ""))).get(0).country().name());
                equal("x", new PlainImpl().code(" x "));
                equal("mock", new PlainImpl(new Codes() { @Override String clean(String code) { return "mock"; } }).code(""));
                """);
    }

    @Test
    void aTypesConversionTakesTheInstancesThatItCannotMake() {
        Program.of(SERVICES + """
                @Coerces(to = Place.class, uses = {Countries.class, Codes.class}) record Row(String country, @Field(via = "clean") String code) {}
                """)
                .runs(
                        "equal(new Place(new Country(\"no\"), \"1\"), RowCoercions.toPlace(new Row(\"no\", \"1 \"), Country::new));");
    }

    @Test
    void integrationsMayUseEachOthersMethods() {
        Program.of("""
                record X(int n) {} record Y(int n) {}
                @Integration(uses = B.class) interface A { @Coerces default X x(String s) { return new X(1); } List<Y> ys(List<String> s); }
                @Integration(uses = A.class) interface B { @Coerces default Y y(String s) { return new Y(2); } List<X> xs(List<String> s); }
                """).runs("""
                equal(List.of(new Y(2)), new AImpl().ys(List.of("")));
                equal(List.of(new X(1)), new BImpl().xs(List.of("")));
                """);
    }

    @Test
    void anInstanceFunctionOutOfScopeIsNamed() {
        Program.of(SERVICES + "@Integration interface M {\nPlace place(Dto dto); }")
                .fails(109, "Place place", "uses = Countries.class");
    }

    @Test
    void aMissingContainerLibraryIsNamed() {
        Program.of("@Integration(component = Integration.Component.JAKARTA)\ninterface M { int n(String s); }"
                        .replace("\n", " "))
                .fails(209, "interface M", "jakarta.inject");
    }

    @Test
    void aFactoryTakesPropertiesTheSourceOrContexts() {
        Program.of("""
                final class Money { final long cents; final String unit; private Money(long c, String u) { cents = c; unit = u; }
                    @Factory static Money of(long cents, String unit) { return new Money(cents, unit.toUpperCase(Locale.ROOT)); } }
                interface Item { void setName(String name); void setPrice(Money price); }
                class Stored implements Item { String origin; String name; Money price;
                    @Override public void setName(String name) { this.name = name; } @Override public void setPrice(Money price) { this.price = price; } }
                record MoneyDto(String cents, String unit) {}
                record ItemDto(String name, MoneyDto price) {}
                record Other(int x) {}
                class Items {
                    @Factory Item create(ItemDto dto, @Context Locale locale) { if (dto.name() == null) return null; var s = new Stored(); s.origin = dto.name() + locale; return s; }
                    @Factory Item create(Other other) { throw new AssertionError(); }
                }
                @Integration(uses = Items.class) interface M { Item item(ItemDto dto, @Context Locale locale); }
                """).runs("""
                var item = (Stored) new MImpl().item(new ItemDto("a", new MoneyDto("5", "eur")), Locale.GERMAN);
                equal("ade a 5 EUR", item.origin + " " + item.name + " " + item.price.cents + " " + item.price.unit);
                says(problemsAt(() -> new MImpl().item(new ItemDto(null, null), null), ""), "Items.create gave null");
                """);
    }

    @Test
    void aFactorySettlesWhichConstructorAndMayBeGeneric() {
        Program.of("""
                class Point { final int x; final int y; @Factory Point(int x, int y) { this.x = x; this.y = y; } Point(long x, long y) { this(0, 0); } }
                class Box<T> { final T value; final int n; private Box(T v, int n) { value = v; this.n = n; } @Factory static <T> Box<T> of(T value, int n) { return new Box<>(value, n); } }
                record P(String x, String y) {}
                record B(P value, int n) {}
                @Integration interface M { Box<Point> box(B b); }
                """).runs("equal(2, new MImpl().box(new B(new P(\"1\", \"2\"), 0)).value.y);");
    }

    @Test
    void misusedFactoriesAreRefused() {
        Program.of("class F {\n@Factory static String make() { return null; } }")
                .fails(201, "@Factory", "not a factory");
        Program.of("""
                class T { public int a; public int b; } record S(int a, int b) {}
                class F { @Factory static T one() { return null; } @Factory static T two() { return null; } }
                @Integration(uses = F.class) interface M { T t(S s); }
                """).fails(110, "T t(S s)", "F.one", "F.two");
    }
}
