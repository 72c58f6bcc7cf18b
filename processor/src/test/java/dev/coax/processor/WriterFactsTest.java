package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a connector tells a migration of the conversions that write. */
class WriterFactsTest {
    private static final Program MUSIC = Program.of("""
            record Country(String code, int size) {}
            record Artist(@Identifier String name, Country country) {}
            record Genre(String name, Country origin) {}
            record Tag(String text, int rank) {}
            record Login(String user, @Sensitive String password) {}
            record LoginDto(String user, String password) {}
            record Track(String name, Album album, Artist guest) {}
            record Album(@Identifier(key = "k") String title, @Identifier(key = "k") Artist artist, @Identifier String upc,
                @Identifier String unwritten, Genre genre, Optional<Artist> producer, Set<Tag> tags, List<Track> tracks,
                @Sensitive int cost, Login login) {}
            @Coerces(from = Artist.class) @SuppressWarnings("coax:dropped") record ArtistDto(@Identifier Long id, String name) {}
            @Coerces(from = Tag.class) record TagDto(@Identifier String text, int rank) {}
            @Coerces(from = Track.class)
            record TrackDto(String name, @Identifier(Album.class) long albumId, @Identifier(Artist.class) Long guestId) {}
            @Coerces(from = Album.class) @SuppressWarnings("coax:dropped")
            record AlbumDto(@Identifier Long id, @Field("title") String name, @Identifier(Artist.class) long artistId, String upc,
                String genreName, @Identifier(Artist.class) @Nullable Long producerId, @Identifier(Tag.class) @NonNull List<String> tagIds,
                long cost, LoginDto login, @Field(constant = "1") int version, @Field(ignore = true) String etag) {}
            @Connector(messages = {ArtistDto.class, TagDto.class, TrackDto.class, AlbumDto.class})
            interface C { WriteRepository<Album> albums(); }
            """);

    @Test
    void fillsWhatGetsAValue() {
        assertThat(Declared.in(MUSIC, "writeAlbum").of("fills.*"))
                .containsExactly(
                        "fills(\"name\", AlbumDto::name)",
                        "fills(\"artistId\", AlbumDto::artistId)",
                        "fills(\"upc\", AlbumDto::upc)",
                        "fills(\"genreName\", AlbumDto::genreName)",
                        "fills(\"producerId\", AlbumDto::producerId)",
                        "fills(\"tagIds\", AlbumDto::tagIds)",
                        "fillsSensitive(\"cost\", AlbumDto::cost)",
                        "fillsSensitive(\"login\", AlbumDto::login)",
                        "fills(\"version\", AlbumDto::version)");
        assertThat(Declared.in(MUSIC, "writeTag").of("fills")).contains("fills(\"text\", TagDto::text)");
    }

    @Test
    void linksSayWhereTheyStandAndWhetherTheyMayWait() {
        assertThat(Declared.in(MUSIC, "writeAlbum").of("in|optionallyIn"))
                .containsExactly("in(\"artistId\")", "optionallyIn(\"producerId\")", "optionallyIn(\"tagIds\")");
    }

    @Test
    void onlyWhatIsLookedIntoIsInspected() {
        assertThat(Declared.in(MUSIC, "writeAlbum").of("inspects|through"))
                .containsExactly("inspects(Genre, Login)", "through(Album)", "through(Genre)", "through(Track)");
        assertThat(Declared.in(MUSIC, "writeTrack").of("inspects")).isEmpty();
    }

    @Test
    void aNaturalKeyCountsOnlyIfAllOfItIsWritten() {
        assertThat(Declared.in(MUSIC, "writeAlbum").of("naturalKey"))
                .containsExactly("naturalKey(\"name\", \"artistId\")", "naturalKey(\"upc\")");
        Program program = Program.of("""
                record Pair(String a, String b) {}
                record Half(String a) {}
                record Mixed(String code, String note) {}
                record T(@Identifier Pair flat, @Identifier Pair part, @Identifier Pair cut, @Identifier Pair whole,
                    @Identifier List<String> names, @Identifier String code, String note, @Identifier Optional<String> alias) {}
                @Coerces(from = T.class) @SuppressWarnings("coax:dropped")
                record M(@Identifier String id, String flatA, String flatB, String partA, Half cut, Pair whole,
                    @Field("names.size") int count, @Field(".") Mixed mixed, @Field(orElse = "none") String alias) {}
                @Connector(messages = M.class) interface C { WriteRepository<T> all(); }
                """);
        assertThat(Declared.in(program, "writeT").of("naturalKey"))
                .containsExactly("naturalKey(\"flatA\", \"flatB\")", "naturalKey(\"whole\")");
    }

    @Test
    void userCodeInspectsAllThatItCanReach() {
        Program program = Program.of("""
                record Far(int a, int b) {}
                class Near { private Far hidden; public int getSize() { return hidden.a(); } }
                record Line(Near near, int count) {}
                interface Open {}
                record Sized(List<Line> lines) {}
                record Summed(List<Line> lines) { int total() { return lines.size(); } }
                record Whole(Line line, Whole next) {}
                record Given(Line line, Far other) {}
                record Shared(Line line) {}
                record Loose(Object any) {}
                record Vague(Open open) {}
                class Lines extends ArrayList<Far> { private static final long serialVersionUID = 1; }
                record Custom(Lines lines) {}
                @SuppressWarnings("coax:dropped") @Coerces(from = Sized.class) record SizedDto(@Field("lines.size") int n) {}
                @SuppressWarnings("coax:dropped") @Coerces(from = Summed.class) record SummedDto(@Field("total") int n) {}
                record WholeDto(@Identifier String id, int n) { @Coerces static WholeDto of(Whole w) { return null; } }
                @Coerces(from = Given.class) record GivenDto(@Field(value = ".", via = "count") int n) { static int count(Given g) { return 1; } }
                @Coerces(from = Shared.class) record SharedDto(Line line) {}
                @Coerces(from = Loose.class) record LooseDto(Object any) {}
                @Coerces(from = Vague.class) record VagueDto(@Field(via = "text") String open) { static String text(Open o) { return ""; } }
                @Coerces(from = Custom.class) record CustomDto(List<Far> lines) {}
                @Connector(messages = {SizedDto.class, SummedDto.class, WholeDto.class, GivenDto.class, SharedDto.class, LooseDto.class, VagueDto.class, CustomDto.class})
                interface C { WriteRepository<Sized> a(); WriteRepository<Summed> b(); WriteRepository<Whole> c(); WriteRepository<Given> d();
                  WriteRepository<Shared> e(); WriteRepository<Loose> f(); WriteRepository<Vague> g(); WriteRepository<Custom> h(); }
                """);
        for (String type : new String[] {"Sized", "Summed", "Given", "Shared"}) {
            assertThat(Declared.in(program, "write" + type).of("inspects"))
                    .as(type)
                    .containsExactly("inspects(Far, Line, Near)");
        }
        assertThat(Declared.in(program, "writeSummed").of("through")).containsExactly("through(Summed, \"total\")");
        assertThat(Declared.in(program, "writeWhole").of("inspects|fills"))
                .containsExactly("fills(\"n\", WholeDto::n)", "inspects(Far, Line, Near, Whole)");
        assertThat(Declared.in(program, "writeLoose").of("inspects")).containsExactly("inspects(Object)");
        assertThat(Declared.in(program, "writeVague").of("inspects")).containsExactly("inspects(Object, Open)");
        assertThat(Declared.in(program, "writeCustom").of("inspects")).containsExactly("inspects(Far, Lines)");
    }

    @Test
    void gettersAreListedWhereverTheirCodeIs() {
        Program program = Program.of("""
                record Item(String name, int cents) {}
                class Base { private Item item; public Item getItem() { return item; } }
                class Line extends Base { public int count; }
                class Order { private List<Line> lines; public List<Line> getLines() { return lines; } }
                record LineDto(@Identifier(Item.class) long itemId, int count) {}
                @Coerces(from = Item.class) record ItemDto(@Identifier Long id, String name, int cents) {}
                @Coerces(from = Order.class) class OrderDto { public List<LineDto> lines; }
                @Connector(messages = {ItemDto.class, OrderDto.class}) interface C { WriteRepository<Order> orders(); }
                """);
        assertThat(Declared.in(program, "writeOrder").of("in|fills|inspects|through"))
                .containsExactly(
                        "in(\"lines\")",
                        "fills(\"lines\", source -> source.lines)",
                        "inspects(Line)",
                        "through(Base, \"getItem\")",
                        "through(Line, \"getItem\")",
                        "through(Order, \"getLines\")");
    }

    @Test
    void whatTheConnectorCannotNameOrReadFallsToTheSafeSide() {
        Program program = Program.of("@Connector(messages = q.M.class) interface C { WriteRepository<q.T> all(); }")
                .and("q.T", "public class T { Inner inner; } record Inner(String a, String b) {}")
                .and("q.M", "@Coerces(from = T.class) public class M { String innerA; @Sensitive String innerB; }");
        assertThat(Declared.in(program, "writeT").of("fills.*|inspects"))
                .containsExactly(
                        "fillsSensitive(\"innerA\", source -> source)",
                        "fillsSensitive(\"innerB\", source -> source)",
                        "inspects(Object)");
    }

    @Test
    void aSealedMessageFillsWhatAnyLeafDoes() {
        Program program = Program.of("""
                record Shop(String name, int size) {}
                sealed interface Pay { record Card(Shop shop, String pan) implements Pay {} record Cash(Shop shop, int cents) implements Pay {} }
                @Coerces(from = Shop.class) record ShopDto(@Identifier Long id, String name, int size) {}
                @Coerces(from = Pay.class) sealed interface PayDto {
                  record Card(@Identifier(Shop.class) Long shopId, String pan) implements PayDto {}
                  record Cash(@Identifier(Shop.class) long shopId, int cents) implements PayDto {}
                }
                @Connector(messages = {ShopDto.class, PayDto.class}) interface C { WriteRepository<Pay> all(); }
                """);
        assertThat(Declared.in(program, "writePay").of("in|optionallyIn|fills|inspects"))
                .containsExactly(
                        "in(\"shopId\")",
                        "in(\"shopId\")",
                        "fills(\"shopId\", source -> source)",
                        "fills(\"pan\", source -> source)",
                        "fills(\"cents\", source -> source)");
    }

    @Test
    void aPostponedLinkIsEmptyWhereItMayBe() {
        Program program = Program.of("""
                record Seat(String hall, int number) {}
                record Tag(String text, int rank) {}
                @NullMarked record T(Tag first, Tag second, Tag third, Seat seat, List<Tag> tags) {}
                record U(Tag tag, Tag other, Seat seat) {}
                @Coerces(from = Seat.class) record SeatDto(@Identifier String hall, @Identifier int number) {}
                @Coerces(from = Tag.class) record TagDto(@Identifier Long id, String text, int rank) {}
                @Coerces(from = T.class) @NullMarked
                record M(@Identifier(Tag.class) @Nullable Long firstId, @Identifier(Tag.class) Optional<String> secondId, @Identifier(Tag.class) OptionalLong thirdId,
                    @Identifier(Seat.class) @Nullable String seatHall, @Identifier(Seat.class) @Nullable Integer seatNumber, @Identifier(Tag.class) List<Long> tagIds) {}
                @Coerces(from = U.class)
                record N(@Identifier(Tag.class) long tagId, @Identifier(Tag.class) @NonNull String otherId,
                    @Identifier(Seat.class) String seatHall, @Identifier(Seat.class) int seatNumber) {}
                @Connector(messages = {SeatDto.class, TagDto.class, M.class, N.class}) interface C { WriteRepository<T> t(); WriteRepository<U> u(); }
                """);
        program.runs("""
                var late = new Tag("late", 1);
                var seat = new Seat("a", 1);
                var links = new dev.coax.runtime.convert.Linking.Postponing() {
                  public <X> X resolve(Class<X> type, String id) { return null; }
                  public <X> String idOf(Class<X> type, X value) { return "7"; }
                  public boolean postpones(Class<?> type, String id) { return false; }
                  public boolean postponesIdOf(Object value) { return value == late || value == seat; }
                };
                equal(new M(null, Optional.empty(), OptionalLong.empty(), null, null, List.of(7L)),
                    MCoercions.fromT(new T(late, late, late, seat, List.of(late, new Tag("known", 2))), links));
                problemsAt(() -> NCoercions.fromU(new U(late, late, seat), links), "tag", "other", "seat");
                """);
        assertThat(Declared.in(program, "writeT").of("in|optionallyIn"))
                .containsExactly(
                        "optionallyIn(\"firstId\")",
                        "optionallyIn(\"secondId\")",
                        "optionallyIn(\"thirdId\")",
                        "optionallyIn(\"seatHall\", \"seatNumber\")",
                        "optionallyIn(\"tagIds\")");
        assertThat(Declared.in(program, "writeU").of("in|optionallyIn"))
                .containsExactly("in(\"tagId\")", "in(\"otherId\")", "in(\"seatHall\", \"seatNumber\")");
    }

    @Test
    void idsAndJoinRowsCanBeReadBack() {
        Program program = Program.of("""
                record Item(String name, int cents) {}
                record Order(int number, Set<Item> wishes) {}
                @Coerces(from = Item.class) record ItemDto(@Identifier String id, String name, int cents) {}
                @Coerces(from = Order.class) record OrderDto(@Identifier String id, int number) {}
                record Wish(@Identifier(Item.class) String itemId, @Identifier(Order.class) String orderId) {}
                @Connector(messages = {ItemDto.class, OrderDto.class, Wish.class}) interface C { WriteRepository<Order> all(); }
                """);
        assertThat(Declared.in(program, "writeOrder").of("id|rows|inspects"))
                .containsExactly(
                        "id(source -> source.id())",
                        "rows(Wish, source -> source.orderId(), source -> source.itemId())");
    }

    @Test
    void aWideMessageIsDeclaredInSeveralStatements() {
        String fields = IntStream.range(0, 201).mapToObj(i -> "int f" + i + ";").collect(Collectors.joining(" "));
        Program program = Program.of("class T { " + fields + " } @Coerces(from = T.class) class M { " + fields
                + " } @Connector(messages = M.class) interface C { WriteRepository<T> all(); }");
        program.runs("new CImpl(InMemoryRepository.<M>withoutIds()).all().push(List.of(new T()));");
        assertThat(program.generated("p.CImpl").split("\\.fills\\(", -1)).hasSize(202);
    }
}
