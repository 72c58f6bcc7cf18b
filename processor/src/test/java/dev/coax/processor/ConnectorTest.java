package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Generated connectors, over repositories in memory. */
class ConnectorTest {
    private static final String SHOP = """
            record Item(String name, int cents) {}
            record Line(Item item, int count) {}
            record Order(int number, List<Line> lines, Set<Item> wishes) {}
            @Coerces(to = Item.class, from = Item.class) record ItemDto(@Identifier Long id, String name, int cents) {}
            @Coerces(to = Order.class, from = Order.class) record OrderDto(@Identifier String id, int number) {}
            @Coerces(to = Line.class, from = Line.class)
            record LineDto(@Identifier(Order.class) String orderId, @Identifier(Item.class) long itemId, int count) {}
            record Wish(@Identifier(Order.class) String orderId, @Identifier(Item.class) long itemId) {}
            @Connector(messages = {ItemDto.class, OrderDto.class, LineDto.class, Wish.class})
            interface Shop { IdRepository<Order> orders(); Repository<Item> items(); }
            class Tables {
              final InMemoryRepository<ItemDto> items = InMemoryRepository.generatingIds((id, i) -> new ItemDto(Long.valueOf(id), i.name(), i.cents()));
              final InMemoryRepository<OrderDto> orders = InMemoryRepository.generatingIds((id, o) -> new OrderDto(id, o.number()));
              final InMemoryRepository<LineDto> lines = InMemoryRepository.withoutIds();
              final InMemoryRepository<Wish> wishes = InMemoryRepository.withoutIds();
              Shop connect() { return new ShopImpl(items, orders, lines, wishes); }
            }
            """;

    @Test
    void inverseLinksAndJoinTablesGoBothWays() {
        Program.of(SHOP).runs("""
                var tables = new Tables();
                var pen = new Item("pen", 2);
                var ink = new Item("ink", 9);
                var orders = List.of(new Order(1, List.of(new Line(ink, 3), new Line(pen, 1)), Set.of(pen)), new Order(2, List.of(), Set.of(pen, ink)));
                Shop shop = tables.connect();
                List<String> ids = shop.orders().pushId(orders);
                equal(List.of(2, 2, 2, 3), List.of(tables.items.all().size(), tables.orders.all().size(), tables.lines.all().size(), tables.wishes.all().size()));
                equal(Optional.of(ids.get(1)), Identified.of(shop.orders()).idOf(orders.get(1)));
                equal(orders, tables.connect().orders().pull().toList());
                equal(List.of(orders.get(1), orders.get(0)), tables.connect().orders().pullId(List.of(ids.get(1), ids.get(0))));
                tables.lines.push(List.of(new LineDto(ids.get(0), 404, 1)));
                says(problemsAt(() -> tables.connect().orders().pull().toList(), "itemId"), "LineDto", "404");
                """);
    }

    @Test
    void aPlainTransferCarriesEachRecordOnce() {
        Program.of(SHOP).runs("""
                var from = new Tables();
                var twin = new Item("pen", 2);
                from.connect().orders().push(List.of(new Order(1, List.of(new Line(new Item("pen", 2), 3), new Line(twin, 1)), Set.of(twin))));
                var to = new Tables();
                Shop source = from.connect();
                Shop target = to.connect();
                target.items().push(source.items().pull().toList());
                System.gc();
                target.orders().push(source.orders().pull().toList());
                equal(from.items.all(), to.items.all());
                equal(from.lines.all(), to.lines.all());
                """);
    }

    @Test
    void aChainWithinOneTypeMayHaveAnyLength() {
        Program.of("""
                record Step(int n, Optional<Step> previous) {}
                @Coerces(to = Step.class, from = Step.class) record Dto(@Identifier UUID id, int n, @Identifier(Step.class) UUID previousId) {}
                @Connector(messages = Dto.class) interface Log { IdRepository<Step> steps(); }
                """).runs("""
                var rows = InMemoryRepository.<Dto>keyedBy(d -> d.id().toString());
                var table = new IdRepository<Dto>() {
                  public Stream<Dto> pull() { return rows.pull(); }
                  public List<Dto> pullId(List<String> ids) { return rows.pullId(ids); }
                  public void push(List<Dto> all) { pushId(all); }
                  public List<String> pushId(List<Dto> all) { return rows.pushId(all.stream().map(d -> new Dto(new UUID(0, d.n()), d.n(), d.previousId())).toList()); }
                };
                Step last = new Step(0, Optional.empty());
                for (int i = 1; i < 30_000; i++) last = new Step(i, Optional.of(last));
                List<String> id = new LogImpl(table).steps().pushId(List.of(last));
                Step back = new LogImpl(table).steps().pullId(id).get(0);
                equal(30_000L, Stream.iterate(back, s -> s != null, s -> s.previous().orElse(null)).count());
                """);
    }

    @Test
    void linksMayBeCompositeManyEmbeddedOrTyped() {
        Program.of("""
                record Seat(String hall, int number) {}
                record Label(String text, int rank) {}
                record LabelId(long value) { @Coerces LabelId {} @Coerces public long value() { return value; } }
                sealed interface Extra { record Upgrade(Seat seat, int fee) implements Extra {} record Snack(String name, int fee) implements Extra {} }
                sealed interface ExtraDto {
                  record Upgrade(@Identifier(Seat.class) String seatHall, @Identifier(Seat.class) Integer seatNumber, int fee) implements ExtraDto {}
                  record Snack(String name, int fee) implements ExtraDto {}
                }
                record Ticket(Seat place, List<Label> categories, Map<String, Extra> extras) {}
                @Coerces(to = Seat.class, from = Seat.class) record SeatDto(@Identifier String hall, @Identifier int number) {}
                @Coerces(to = Label.class, from = Label.class) record LabelDto(@Identifier LabelId id, String text, int rank) {}
                @Coerces(to = Ticket.class, from = Ticket.class)
                record TicketDto(@Identifier(value = Seat.class, key = "place") String hall, @Identifier(value = Seat.class, key = "place") int seat,
                    @Identifier(Label.class) Set<LabelId> categoryIds, Map<String, ExtraDto> extras) {}
                @Connector(messages = {SeatDto.class, LabelDto.class, TicketDto.class}) interface Hall { Repository<Ticket> tickets(); }
                """).runs("""
                var seats = InMemoryRepository.<SeatDto>keyedBy(s -> Ids.join(s.hall(), "" + s.number()));
                var labels = InMemoryRepository.<LabelDto>generatingIds((id, l) -> new LabelDto(new LabelId(Long.parseLong(id)), l.text(), l.rank()));
                var tickets = InMemoryRepository.<TicketDto>withoutIds();
                var ticket = new Ticket(new Seat("a,b", 1), List.of(new Label("x", 1), new Label("y", 2)),
                    Map.of("u", new Extra.Upgrade(new Seat("c", 2), 5), "s", new Extra.Snack("nuts", 1)));
                new HallImpl(seats, labels, tickets).tickets().push(List.of(ticket));
                equal("a,b", tickets.all().get(0).hall());
                equal(2, seats.all().size());
                equal(List.of(ticket), new HallImpl(seats, labels, tickets).tickets().pull().toList());
                """);
    }

    @Test
    void aCycleIsClosedByASetterOrACollection() {
        Program.of("""
                class Person { public String name; public Person spouse; }
                record Team(String name, List<Player> players) {}
                record Player(String name, Team team) {}
                @Coerces(to = Person.class) record PersonDto(@Identifier String id, String name, @Identifier(Person.class) String spouseId) {}
                @Coerces(to = Team.class, from = Team.class) record TeamDto(@Identifier String id, String name) {}
                @Coerces(to = Player.class, from = Player.class) record PlayerDto(String name, @Identifier(Team.class) String teamId) {}
                @Connector(messages = {PersonDto.class, TeamDto.class, PlayerDto.class})
                interface Club { ReadRepository<Person> people(); Repository<Team> teams(); }
                """).runs("""
                var people = InMemoryRepository.<PersonDto>keyedBy(PersonDto::id);
                var teams = InMemoryRepository.<TeamDto>generatingIds((id, t) -> new TeamDto(id, t.name()));
                var players = InMemoryRepository.<PlayerDto>withoutIds();
                people.push(List.of(new PersonDto("1", "Ida", "2"), new PersonDto("2", "Max", "1")));
                var team = new Team("red", new ArrayList<>());
                team.players().add(new Player("Eve", team));
                new ClubImpl(people, teams, players).teams().push(List.of(team));
                Club club = new ClubImpl(people, teams, players);
                Person ida = club.people().pull().toList().get(0);
                same(ida, ida.spouse.spouse);
                Team back = club.teams().pull().toList().get(0);
                same(back, back.players().get(0).team());
                """);
    }

    @Test
    void namesTellTheSidesOfAJoinTableWithinOneType() {
        Program.of("""
                record Country(@Identifier String code, String name) {}
                class User { public Country country; public List<User> followers = new ArrayList<>(); public List<User> followees = new ArrayList<>(); }
                @Coerces(to = Country.class, from = Country.class) record CountryDto(@Identifier String code, String name) {}
                @Coerces(to = User.class, from = User.class) record UserDto(@Identifier String id, @Identifier(Country.class) String countryCode) {}
                record Follow(@Identifier(User.class) String followerId, @Identifier(User.class) String followeeId) {}
                @Connector(messages = {CountryDto.class, UserDto.class, Follow.class}) interface Net { IdRepository<User> users(); }
                """).runs("""
                var countries = InMemoryRepository.<CountryDto>keyedBy(CountryDto::code);
                var users = InMemoryRepository.<UserDto>generatingIds((id, u) -> new UserDto(id, u.countryCode()));
                var follows = InMemoryRepository.<Follow>withoutIds();
                var fan = new User();
                var star = new User();
                star.country = new Country("pe", "Peru");
                fan.followees.add(star);
                star.followers.add(fan);
                List<String> ids = new NetImpl(countries, users, follows).users().pushId(List.of(fan, star));
                equal(List.of(new Follow(ids.get(0), ids.get(1))), follows.all());
                List<User> back = new NetImpl(countries, users, follows).users().pullId(ids);
                equal(List.of(back.get(0)), back.get(1).followers);
                equal(star.country, back.get(1).country);
                """);
    }

    @Test
    void aCollectionOfLinksHasAnInverse() {
        Program.of("""
                class Label { public String text; public List<Issue> issues = new ArrayList<>(); }
                class Issue { public String title; public List<Label> labels = new ArrayList<>(); }
                @Coerces(to = Label.class, from = Label.class) record LabelDto(@Identifier Long id, String text) {}
                @Coerces(to = Issue.class, from = Issue.class) record IssueDto(@Identifier String id, String title, @Identifier(Label.class) List<Long> labelIds) {}
                @Connector(messages = {LabelDto.class, IssueDto.class}) interface Tracker { IdRepository<Label> labels(); }
                """).runs("""
                var labels = InMemoryRepository.<LabelDto>generatingIds((id, l) -> new LabelDto(Long.valueOf(id), l.text()));
                var issues = InMemoryRepository.<IssueDto>generatingIds((id, i) -> new IssueDto(id, i.title(), i.labelIds()));
                var both = List.of(new Label(), new Label());
                var issue = new Issue();
                both.forEach(label -> label.issues.add(issue));
                says(problemsAt(() -> new TrackerImpl(labels, issues).labels().push(both.subList(0, 1)), "issues[0]"), "does not refer back");
                issue.labels.addAll(both);
                new TrackerImpl(labels, issues).labels().push(both.subList(0, 1));
                equal(List.of(labels.all().stream().map(LabelDto::id).toList()), issues.all().stream().map(IssueDto::labelIds).toList());
                List<Label> back = new TrackerImpl(labels, issues).labels().pull().toList();
                equal(back, back.get(1).issues.get(0).labels);
                issues.push(List.of(new IssueDto(null, "lost", List.of(404L))));
                says(problemsAt(() -> new TrackerImpl(labels, issues).labels().pull().toList(), "labelIds"), "404");
                """);
    }

    @Test
    void twoEqualRecordsDoNotBecomeOneInASet() {
        Program.of("""
                record Tag(String text, int rank) {}
                record Line(String item, int count) {}
                record Order(Set<Tag> tags, Set<Line> lines) {}
                @Coerces(to = Tag.class) record TagDto(@Identifier String id, String text, int rank) {}
                @Coerces(to = Line.class) record LineDto(@Identifier(Order.class) String orderId, String item, int count) {}
                @Coerces(to = Order.class) record OrderDto(@Identifier String id, @Identifier(Tag.class) List<String> tagIds) {}
                @Connector(messages = {TagDto.class, LineDto.class, OrderDto.class}) interface Shop { IdReadRepository<Order> orders(); }
                """).runs("""
                var tags = InMemoryRepository.<TagDto>keyedBy(TagDto::id);
                var orders = InMemoryRepository.<OrderDto>keyedBy(OrderDto::id);
                tags.push(List.of(new TagDto("a", "new", 1), new TagDto("b", "new", 1)));
                orders.push(List.of(new OrderDto("1", List.of("a", "a")), new OrderDto("2", List.of("a", "b"))));
                Shop shop = new ShopImpl(tags, () -> Stream.of(new LineDto("2", "pen", 1), new LineDto("2", "pen", 1)), orders);
                equal(List.of(new Order(Set.of(new Tag("new", 1)), Set.of())), shop.orders().pullId(List.of("1")));
                says(problemsAt(() -> shop.orders().pullId(List.of("2")), "tagIds[1]", "lines[1]"), "OrderDto 2", "only one");
                """);
    }

    @Test
    void aCycleIsClosedByASetterThatRefusesNull() {
        Program.of("""
                @org.jspecify.annotations.NullMarked
                class Dancer {
                  public int age;
                  public Dancer teacher = this;
                  private Dancer partner = this;
                  public Dancer getPartner() { return partner; }
                  public void setPartner(Dancer partner) { this.partner = Objects.requireNonNull(partner); }
                }
                @Coerces(to = Dancer.class)
                record Dto(@Identifier String id, String age, @Identifier(Dancer.class) String partnerId, @Identifier(Dancer.class) String teacherId) {}
                @Connector(messages = Dto.class) interface Ball { IdReadRepository<Dancer> dancers(); }
                """).runs("""
                var rows = InMemoryRepository.<Dto>keyedBy(Dto::id);
                rows.push(List.of(new Dto("1", "20", "2", "3"), new Dto("2", "21", "1", "3"), new Dto("3", "60", "3", "3"), new Dto("4", "9", "4", null)));
                Dancer first = new BallImpl(rows).dancers().pullId(List.of("1")).get(0);
                equal(List.of(20, 21, 60), List.of(first.age, first.getPartner().age, first.teacher.age));
                same(first, first.getPartner().getPartner());
                problemsAt(() -> new BallImpl(rows).dancers().pullId(List.of("4")), "teacherId");
                """);
    }

    @Test
    void pushingAnObjectThatHasChangedIsAProblem() {
        Program.of("""
                class Address { public String city; public int floor; }
                class Team { public String name; public Address address = new Address(); public List<String> mottos = new ArrayList<>(); public List<Player> players = new ArrayList<>(); }
                record Player(String name, Team team) {}
                record AddressDto(String city, int floor) {}
                @Coerces(to = Team.class, from = Team.class) record TeamDto(@Identifier String id, String name, AddressDto address, List<String> mottos) {}
                @Coerces(to = Player.class, from = Player.class) record PlayerDto(String name, @Identifier(Team.class) String teamId) {}
                @Connector(messages = {TeamDto.class, PlayerDto.class}) interface Club { Repository<Team> teams(); Repository<Player> players(); }
                """).runs("""
                var teams = InMemoryRepository.<TeamDto>generatingIds((id, t) -> new TeamDto(id, t.name(), t.address(), t.mottos()));
                var players = InMemoryRepository.<PlayerDto>withoutIds();
                var red = new Team();
                Club club = new ClubImpl(teams, players);
                club.teams().push(List.of(red));
                red.players.add(new Player("Eve", red));
                club.players().push(red.players);
                club.teams().push(List.of(red));
                red.players.add(new Player("Ida", red));
                says(problemsAt(() -> club.teams().push(List.of(red)), ""), "has changed");
                for (java.util.function.Consumer<Team> change : List.<java.util.function.Consumer<Team>>of(
                    t -> t.name = "blue", t -> t.address.floor++, t -> t.mottos.add("go"), t -> t.players.clear())) {
                  Club fresh = new ClubImpl(teams, players);
                  List<Team> read = fresh.teams().pull().toList();
                  fresh.teams().push(read);
                  change.accept(read.get(0));
                  says(problemsAt(() -> fresh.teams().push(read), ""), "has changed");
                }
                equal(List.of(1, 1), List.of(teams.all().size(), players.all().size()));
                """);
    }

    @Test
    void aFunctionOrAGoalInUsesMayPairAMessage() {
        Program.of("""
                record Note(String text, int stars) {}
                record In(String line) {}
                record Out(String text, long stars) {}
                @Integration interface Notes { Out out(Note n); @Coerces static Note note(In in) { return new Note(in.line(), 1); } }
                @Connector(messages = {In.class, Out.class}, uses = Notes.class) interface Board { Repository<Note> notes(); }
                """).runs("""
                var written = new ArrayList<Out>();
                Board board = new BoardImpl(() -> Stream.of(new In("hi")), written::addAll);
                equal(List.of(new Note("hi", 1)), board.notes().pull().toList());
                board.notes().push(List.of(new Note("yo", 2)));
                equal(List.of(new Out("yo", 2)), written);
                """);
    }

    @Test
    void aProgramMaySupplyItsOwnLinks() {
        Program.of(SHOP).runs("""
                var pen = new Item("pen", 2);
                var links = new Links() {
                  public <T> T resolve(Class<T> type, String id) { return id.equals("1") ? type.cast(pen) : null; }
                  public <T> String idOf(Class<T> type, T value) { return null; }
                };
                equal(new Line(pen, 3), LineDtoCoercions.toLine(new LineDto("9", 1, 3), links));
                problemsAt(() -> LineDtoCoercions.toLine(new LineDto("9", 2, 3), links), "itemId");
                """);
    }

    @Test
    void aLinkWithNoMessage() {
        Program.of(SHOP.replace("{ItemDto.class, ", "{")
                        .replace(" Repository<Item> items();", "")
                        .replace("IdRepository<Order>", "ReadRepository<Order>")
                        .replace("(items, orders", "(orders"))
                .fails(301, "@Connector", "no message for Item", "needed for");
    }

    @Test
    void aMissingDirection() {
        Program.of(SHOP.replace("(to = Item.class, from = Item.class)", "(to = Item.class)"))
                .fails(302, "@Connector", "must write Item", "from = Item.class", "ReadRepository");
    }

    @Test
    void aMethodThatIsNoRepository() {
        Program.of(SHOP.replace("Repository<Item> items();", "\nList<Item> items();"))
                .fails(303, "List<Item> items", "Shop.items is not a repository");
    }

    @Test
    void aCollectionThatTwoLinksCouldHold() {
        String types = """
                record Team(String name, List<Game> home) {}
                record Game(int goals, int round) {}
                @Coerces(to = Team.class) record TeamDto(@Identifier String id, String name) {}
                @Coerces(to = Game.class) record GameDto(int goals, int round, @Identifier(%s) String hostId, @Identifier(Team.class) String guestId) {}
                @Connector(messages = {TeamDto.class, GameDto.class}) interface League { ReadRepository<Team> teams(); }
                """;
        Program.of(types.formatted("Team.class"))
                .fails(304, "@Connector", "GameDto.hostId, GameDto.guestId", "inverse = \"home\"");
        assertThat(Program.of(types.formatted("value = Team.class, inverse = \"home\""))
                        .warnsAndRuns("""
                var league = new LeagueImpl(() -> Stream.of(new TeamDto("a", "A"), new TeamDto("b", "B")), () -> Stream.of(new GameDto(3, 1, "b", "a")));
                equal(List.of(new Team("A", List.of()), new Team("B", List.of(new Game(3, 1)))), league.teams().pull().toList());
                """))
                .singleElement()
                .asString()
                .contains("[COAX501]", "guestId");
    }

    @Test
    void aLinkWhosePartsAreOutOfOrder() {
        Program.of("""
                record Seat(int row, int number) {} record Ticket(Seat seat, int price) {}
                @Coerces(to = Seat.class) record SeatDto(@Identifier int row, @Identifier int number) {}
                @Coerces(to = Ticket.class) record TicketDto(@Identifier(Seat.class) int seatNumber, @Identifier(Seat.class) int seatRow, int price) {}
                @Connector(messages = {SeatDto.class, TicketDto.class}) interface Hall { ReadRepository<Ticket> tickets(); }
                """).fails(208, "record TicketDto", "row, number", "same order");
    }

    @Test
    void aNaturalKeyOfAConnectorsTypeNeedsASource() {
        Program.of("""
                record Dto(String name, int cents) {}
                @Coerces(from = Dto.class) record Product(@Identifier String sku, String name, int cents) {}
                @Connector(messages = Dto.class) interface Shop { ReadRepository<Product> products(); }
                """).fails(103, "@Connector", "natural key Product.sku");
    }

    @Test
    void aLookupTableMayStandForAnEnum() {
        Program.of("""
                enum Size { S, L }
                record Shirt(String name, Size size) {}
                record SizeDto(@Identifier String id, String code) {
                  @Coerces Size size() { return Size.valueOf(code); }
                  @Coerces static SizeDto of(Size size) { return new SizeDto(null, size.name()); }
                }
                @Coerces(to = Shirt.class, from = Shirt.class) record ShirtDto(String name, @Identifier(Size.class) String sizeId) {}
                @Connector(messages = {SizeDto.class, ShirtDto.class}) interface Shop { Repository<Shirt> shirts(); }
                """).runs("""
                var sizes = InMemoryRepository.<SizeDto>generatingIds((id, s) -> new SizeDto(id, s.code()));
                var shirts = InMemoryRepository.<ShirtDto>withoutIds();
                var all = List.of(new Shirt("a", Size.L), new Shirt("b", Size.S), new Shirt("c", Size.L));
                new ShopImpl(sizes, shirts).shirts().push(all);
                equal(2, sizes.all().size());
                equal(all, new ShopImpl(sizes, shirts).shirts().pull().toList());
                """);
    }

    @Test
    void whatAnotherPackageHidesIsNamedAndNothingFollows() {
        Function<String, Program> shop = message -> Program.of(
                        "@Connector(messages = m.Dto.class) interface Shop { IdReadRepository<o.Item> items(); }")
                .and("m.Dto", "@Coerces(to = o.Item.class) public class Dto { " + message + " public String name; }")
                .and("o.Item", "public record Item(String name, Money price) {}")
                .and(
                        "o.Money",
                        "public record Money(long n) { @Coerces public Money {} @Coerces static Money of(UUID u) { return null; } }");
        shop.apply("@Identifier public String id; public long price;")
                .runs("equal(List.of(), new ShopImpl(InMemoryRepository.withoutIds()).items().pull().toList());");
        shop.apply("@Identifier String id; public long price;").fails(210, "@Connector", "Dto.id is not accessible");
        assertThat(shop.apply("@Identifier public String id; public UUID price;")
                        .errors())
                .singleElement()
                .asString()
                .startsWith("[COAX210] Money.of");
    }
}
