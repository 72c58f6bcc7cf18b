package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Goals of several sources, and maps that stand in for objects. */
class SourcesTest {
    private static final String PARTS = """
            record Person(String name, String born) {}
            record Address(String city, String zip) {}
            """;

    @Test
    void severalSourcesFillOneTarget() {
        Program.of(PARTS + """
                record Label(String name, LocalDate born, String town, Integer zip, long copies) {}
                @Integration interface M {
                    @Field(target = "town", value = "address.city") Label label(Person person, Address address, int copies);
                }
                """).runs("""
                equal(new Label("Ada", LocalDate.of(1815, 12, 10), "Oslo", 150, 2), new MImpl().label(new Person("Ada", "1815-12-10"), new Address("Oslo", "150"), 2));
                equal(new Label(null, null, null, null, 1), new MImpl().label(null, null, 1));
                problemsAt(() -> new MImpl().label(new Person("", "x"), new Address("", "y"), 0), "person.born", "address.zip");
                """);
    }

    @Test
    void annotationsOnEachTypeStillHold() {
        Program.of("""
                record Person(@Field("title") String name, @Field(ignore = true) int age) {}
                record Address(String city, String zip) {}
                record Label(String title, @Field("city") String town, String zip, int pin) {}
                @Integration interface M { Label label(Person source, Address e, @Sensitive @Field("pin") String notify); }
                """).runs("""
                equal(new Label("Ada", "Oslo", "1", 7), new MImpl().label(new Person("Ada", 3), new Address("Oslo", "1"), "7"));
                equal(null, new MImpl().label(null, null, null));
                saysNothingOf(problemsAt(() -> new MImpl().label(null, null, "s3cret"), "notify"), "s3cret");
                """);
    }

    @Test
    void aNameInTwoSourcesIsAmbiguousAndWhatIsLeftOverIsDropped() {
        Program.of(
                        PARTS
                                + "record Pair(String name, String born) {} @Integration interface M {\n@Field(target = \"born\", value = \"a.born\") Pair both(Person a, Person b); }")
                .fails(104, "Pair both", "a.name", "b.name");
        assertThat(Program.of(
                                PARTS
                                        + "record Card(String name, String city) {} @Integration interface M { Card card(Person p, Address a, int n); }")
                        .warnsAndRuns(""))
                .singleElement()
                .asString()
                .contains("p.born, a.zip, n");
    }

    @Test
    void aSourceOfTheResultsTypeIsNotTheResult() {
        Program.of(
                        PARTS
                                + "@Integration interface M { @Field(target = \"name\", value = \"renamed\") @Field(value = \"p.name\", ignore = true) Person with(Person p, String renamed); }")
                .runs("equal(new Person(\"Bo\", \"1\"), new MImpl().with(new Person(\"Ada\", \"1\"), \"Bo\"));");
    }

    private static final String ORDER = """
            enum Size { SMALL, LARGE }
            record Line(String sku, int count) {}
            record Order(long orderId, LocalDate day, Size size, BigDecimal total, List<Line> lines, Optional<String> note) {}
            """;

    @Test
    void aMapOfObjectsIsReadByWhatEachValueIs() {
        Program.of(
                        ORDER
                                + "@Integration interface M { Order read(Map<String, Object> map); Map<String, Object> write(Order order); }")
                .runs("""
                var order = new Order(7, LocalDate.of(2020, 1, 2), Size.LARGE, new BigDecimal("19.99"), List.of(new Line("a", 2)), Optional.empty());
                equal(order, new MImpl().read(Map.of("order_id", 7, "DAY", "2020-01-02", "size", "large", "total", 19.99,
                        "lines", List.of(Map.of("sku", "a", "count", 2.0)))));
                equal(order, new MImpl().read(new MImpl().write(order)));
                equal(List.of("orderId", "day", "size", "total", "lines", "note"), List.copyOf(new MImpl().write(order).keySet()));
                problemsAt(() -> new MImpl().read(Map.of("day", 5, "colour", "red", "lines", List.of(Map.of("count", 19.99), "x"))),
                        "orderId", "day", "colour", "lines[0].count", "lines[1]");
                says(problemsAt(() -> new MImpl().read(new TreeMap<>(Map.of("orderId", 1, "order_id", 2))), "order_id"), "second key");
                """);
    }

    @Test
    void aMapOfTextTakesNamesFormatsAndIgnoredKeys() {
        Program.of("""
                record Row(@Field("first name") String name, @Field(format = "dd.MM.yyyy") LocalDate born, @Field(orElse = "1") int n) {}
                @Integration interface M {
                    @Field(value = "csrf", ignore = true) Row read(HashMap<String, String> map);
                    @SuppressWarnings("coax:dropped") Row lenient(Map<String, ?> map);
                    Map<String, String> write(Row row);
                }
                """).runs("""
                var row = new Row("Ada", LocalDate.of(1815, 12, 10), 1);
                equal(Map.of("first name", "Ada", "born", "10.12.1815", "n", "1"), new MImpl().write(row));
                equal(row, new MImpl().read(new HashMap<>(Map.of("First Name", "Ada", "born", "10.12.1815", "csrf", "x"))));
                equal(row, new MImpl().lenient(Map.of("first name", "Ada", "born", "10.12.1815", "other", 1)));
                """);
    }

    @Test
    void aPathReachesIntoAMapAndAnObjectsOwnMapIsNotMistakenForIt() {
        String item = "record Item(String name, Map<String, Object> attributes) {} ";
        Program.of(item + """
                record Flat(String name, int weight) {}
                @Integration interface M {
                    @Field(target = "weight", value = "attributes.weight") Flat flat(Item item);
                    Map<String, Object> attributes(Item item);
                }
                """).runs("""
                var item = new Item("a", Map.of("weight", "3"));
                equal(new Flat("a", 3), new MImpl().flat(item));
                equal(item.attributes(), new MImpl().attributes(item));
                """);
        Program.of(item + "@Integration interface M {\nMap<String, Object> toMap(Item item); }")
                .fails(102, "toMap", "attributes");
    }

    @Test
    void aMapThatContainsItselfEnds() {
        Program.of(
                        "class Node { public int n; public Node next; } @Integration interface M { Node read(Map<String, ?> map); }")
                .runs("""
                var map = new HashMap<String, Object>();
                map.put("N", 1);
                map.put("next", map);
                Node node = new MImpl().read(map);
                equal(1, node.next.next.next.n);
                """);
    }
}
