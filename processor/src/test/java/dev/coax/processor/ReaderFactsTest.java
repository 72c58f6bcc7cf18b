package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a connector tells a migration of the conversions that read. */
class ReaderFactsTest {
    private static final String ITEM = """
            interface Named {}
            record Item(String name, int cents) implements Named {}
            @Coerces(to = Item.class) record ItemDto(@Identifier Long id, String name, int cents) {}
            """;

    @Test
    void linksThatAreOnlyStoredArePassed() {
        Program program = Program.of(ITEM + """
                record Tag(String text, int rank) {}
                record Note(String text, int rank) {}
                enum Size { S, M }
                record Address(String street, Size size) {}
                class Line { private Item item; Line(int count) {} public void setItem(Item item) { this.item = item; } public void setText(String text) {} }
                record Order(Optional<Item> gift, Tag[] tags, List<Line> lines, Map<String, Line> byName, Set<Note> notes, Address address) {}
                record LineDto(int count, @Identifier(Item.class) long itemId, String text) {}
                @Coerces(to = Tag.class) record TagDto(@Identifier Long id, String text, int rank) {}
                @Coerces(to = Note.class) record NoteDto(@Identifier(Order.class) String orderId, String text, int rank) {}
                @Coerces(to = Order.class)
                record OrderDto(@Identifier String id, @Identifier(Item.class) Long giftId, @Identifier(Tag.class) List<Long> tagIds,
                    List<LineDto> lines, Map<String, LineDto> byName, String addressStreet, String addressSize) {}
                @Connector(messages = {ItemDto.class, TagDto.class, NoteDto.class, OrderDto.class}) interface C { ReadRepository<Order> all(); }
                """);
        assertThat(Declared.in(program, "readOrder").of("into|passes|builds|through"))
                .containsExactly(
                        "into(\"tags\")",
                        "passes(Item, Note, Tag)",
                        "builds(Address, Line, Size)",
                        "through(Line, \"new\", \"setItem\", \"setText\")",
                        "through(Order)");
    }

    @Test
    void oneUseThatCouldLookIntoALinkIsEnough() {
        String link = "@Identifier(Item.class) ";
        String[][] ways = {
            {"Set<Item> extras", link + "List<Long> extraIds"},
            {"String name", link + "@Field(value = \"name\", via = \"nameOf\") Long other"},
            {"Item copy", link + "@Field(via = \"same\") Long copyId"},
            {"Named named", link + "Long namedId"},
            {"List<? extends Named> things", link + "List<Long> thingIds"},
            {"Label label", link + "Long labelId"},
            {"Set<Line> lines", "List<LineDto> lines"},
            {"Map<String, Made> made", "Map<String, LineDto> made"},
            {"Built built", "LineDto built"},
            {"Filled filled", "FilledDto filled"},
        };
        StringBuilder types = new StringBuilder(ITEM + """
                record Label(String text, int size) { @Coerces static Label of(Item item) { return null; } }
                record Line(Item item, int count) {}
                record LineDto(@Identifier(Item.class) long itemId, int count) {}
                final class Made { private Made() {} @Factory static Made of(Item item, int count) { return null; } }
                final class Built { private Built() {} static Builder builder() { return null; }
                  static class Builder { Builder item(Item item) { return this; } Builder count(int count) { return this; } Built build() { return null; } } }
                class Filled { private final List<Item> items = new ArrayList<>(); public List<Item> getItems() { return items; } public int count; }
                record FilledDto(@Identifier(Item.class) List<Long> itemIds, int count) {}
                class Fn { static String nameOf(Item item) { return item.name(); } static Item same(Item item) { return item; } }
                record Plain(Item item, int n) {}
                @Coerces(to = Plain.class) record PlainDto(@Identifier(Item.class) long itemId, int n) {}
                """);
        StringBuilder messages = new StringBuilder("ItemDto.class, PlainDto.class");
        StringBuilder methods = new StringBuilder("ReadRepository<Plain> plain();");
        for (int i = 0; i < ways.length; i++) {
            types.append("record T" + i + "(Item item, " + ways[i][0] + ") {}\n@Coerces(to = T" + i
                    + ".class, uses = Fn.class) record M" + i + "(" + link + "long itemId, " + ways[i][1] + ") {}\n");
            messages.append(", M" + i + ".class");
            methods.append("ReadRepository<T" + i + "> t" + i + "();");
        }
        Program program = Program.of(types + "@Connector(messages = {" + messages + "}) interface C {" + methods + "}");
        assertThat(Declared.in(program, "readPlain").of("passes")).containsExactly("passes(Item)");
        for (int i = 0; i < ways.length; i++) {
            assertThat(Declared.in(program, "readT" + i).of("passes|through"))
                    .as(ways[i][0])
                    .isEmpty();
        }
        assertThat(Declared.in(program, "readT0").of("into")).containsExactly("into(\"extras\")");
    }

    @Test
    void aHolderIsFollowedIntoTheLeavesOfASealedTypeButNoOtherSubtype() {
        Program program = Program.of(ITEM + """
                sealed interface Pay { record Gift(Item item, int n) implements Pay {} record Cash(int cents, int n) implements Pay {} }
                sealed interface PayDto {
                  record Gift(@Identifier(Item.class) long itemId, int n) implements PayDto {} record Cash(int cents, int n) implements PayDto {} }
                class Extra { public int n; }
                class Bonus extends Extra { public Item item; }
                @Coerces(to = Bonus.class) record BonusDto(@Identifier(Item.class) long itemId, int n) {}
                record Sale(Pay pay, int n) {}
                record Deal(Extra extra, int n) {}
                @Coerces(to = Sale.class) record SaleDto(PayDto pay, int n) {}
                @Coerces(to = Deal.class) record DealDto(BonusDto extra, int n) {}
                @Connector(messages = {ItemDto.class, SaleDto.class, DealDto.class})
                interface C { ReadRepository<Sale> sales(); ReadRepository<Deal> deals(); }
                """);
        assertThat(Declared.in(program, "readSale").of("passes|builds|through"))
                .containsExactly(
                        "passes(Item)", "builds(Pay, Pay.Cash, Pay.Gift)", "through(Pay.Gift)", "through(Sale)");
        assertThat(Declared.in(program, "readDeal").of("passes|through")).isEmpty();
    }

    @Test
    void anObjectThatIsHandedToWhatItHoldsPassesNothing() {
        Program program = Program.of(ITEM + """
                class Line { public int n; public int m; public void setOrder(Order order) { n = order.item.cents(); } }
                class Order { public Item item; @jakarta.persistence.OneToMany(mappedBy = "order") public List<Line> lines; }
                record LineDto(int n, int m) {}
                @Coerces(to = Order.class) record OrderDto(@Identifier(Item.class) long itemId, List<LineDto> lines) {}
                @Connector(messages = {ItemDto.class, OrderDto.class}) interface C { ReadRepository<Order> all(); }
                """)
                .and("jakarta.persistence.OneToMany", "public @interface OneToMany { String mappedBy(); }");
        assertThat(Declared.in(program, "readOrder").of("passes|through")).isEmpty();
    }

    @Test
    void theGetterThatClosesACycleIsListed() {
        Program program = Program.of("""
                class Person { private final List<Person> friends; Person(List<Person> friends, int age) { this.friends = friends; }
                  public List<Person> getFriends() { return friends; } }
                @Coerces(to = Person.class) record Dto(@Identifier Long id, @Identifier(Person.class) List<Long> friendIds, int age) {}
                @Connector(messages = Dto.class) interface C { ReadRepository<Person> all(); }
                """);
        assertThat(Declared.in(program, "readPerson").of("into|passes|through"))
                .containsExactly("into(\"friends\")", "passes(Person)", "through(Person, \"getFriends\", \"new\")");
    }

    @Test
    void aHolderThatCannotBeNamedPassesNothing() {
        Program program = Program.of(
                        "@Connector(messages = {q.M.class, q.N.class}) interface C { ReadRepository<q.T> all(); }")
                .and("q.Item", "public record Item(String name, int cents) {}")
                .and("q.N", "@Coerces(to = Item.class) public record N(@Identifier Long id, String name, int cents) {}")
                .and("q.T", "public class T { Line line; } record Line(Item item, int count) {}")
                .and(
                        "q.M",
                        "@Coerces(to = T.class) public record M(@Identifier(Item.class) long lineItemId, int lineCount) {}");
        assertThat(Declared.in(program, "readT").of("link|passes|builds|through"))
                .singleElement()
                .asString()
                .startsWith("link(\"lineItemId\"");
    }

    @Test
    void aFunctionBuildsAllThatItsResultHolds() {
        Program program = Program.of("""
                record Part(String name, int size) {}
                record Line(Part part, int count) {}
                record Order(List<Line> lines) {}
                record Dto(String text) { @Coerces Order order() { return null; } }
                @Connector(messages = Dto.class) interface C { ReadRepository<Order> all(); }
                """);
        assertThat(Declared.in(program, "readOrder").of("passes|builds")).containsExactly("builds(Line, Part)");
    }
}
