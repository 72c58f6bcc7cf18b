package dev.coax.processor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFactsTest {
    @TempDir
    Path folder;

    @Test
    void theWholeFileForOneMessage() {
        Reported report = Reported.of(folder, """
                record Tag(String name, int rank) {}
                @Coerces(to = Tag.class) record TagDto(@Field("name") String label, long rank) {}
                """);

        assertThat(report.messages()).isEmpty();
        assertThat(report.json()).isEqualTo("""
                {
                  'systems': [
                    {
                      'id': 'p.TagDto',
                      'name': 'TagDto',
                      'kind': 'message',
                      'conversions': [
                        'p.TagDto → p.Tag by p.TagDtoCoercions.toTag'
                      ]
                    }
                  ],
                  'conversions': [
                    {
                      'id': 'p.TagDto → p.Tag by p.TagDtoCoercions.toTag',
                      'source': 'p.TagDto',
                      'target': 'p.Tag',
                      'kind': 'structure',
                      'by': 'TagDtoCoercions.toTag',
                      'needs': [
                        {'property': 'name', 'type': 'String', 'from': ['label'], 'fromType': 'String'},
                        {'property': 'rank', 'type': 'int', 'from': ['rank'], 'fromType': 'long', 'steps': \
                [{'how': 'convert', 'to': 'int', 'fails': 'the value does not fit exactly'}]}
                      ]
                    }
                  ],
                  'types': [
                    {'id': 'p.Tag', 'name': 'Tag', 'kind': 'type'},
                    {'id': 'p.TagDto', 'name': 'TagDto', 'kind': 'type'}
                  ]
                }
                """);
    }

    @Test
    void saysWhichStepsCanFailAndWhichCannot() {
        Reported report = Reported.of(folder, """
                enum Tier { LOW }
                record Code(String text) { @Coerces static Optional<Code> of(String s) { return Optional.empty(); } }
                record A(int wide, Long boxed, Long defaulted, String day, String tier, List<String> keys, String code,
                        String maybe, A next) {}
                record B(long wide, long boxed, @Field(orElse = "0") long defaulted, @Field(format = "d.M.yyyy") LocalDate day,
                        Tier tier, Set<UUID> keys, Code code, Optional<Code> maybe, B next) {}
                @Integration interface M { B b(A a); }
                """);

        String edge = "p.A → p.B by p.MImpl.b";
        assertThat(report.messages()).isEmpty();
        assertThat(report.property(edge, "wide")).doesNotContain("fails");
        assertThat(report.property(edge, "boxed")).contains("the value is null");
        assertThat(report.property(edge, "defaulted"))
                .contains("or else \\'0\\'")
                .doesNotContain("fails");
        assertThat(report.property(edge, "day")).contains("parse as \\'d.M.yyyy\\'", "the text is no LocalDate");
        assertThat(report.property(edge, "tier")).contains("the text names no constant");
        assertThat(report.property(edge, "keys")).contains("the text is no UUID", "distinct elements become equal");
        assertThat(report.property(edge, "code")).contains("Code.of", "'the function throws or gives nothing'");
        assertThat(report.property(edge, "maybe")).contains("'the function throws'");
        assertThat(report.property(edge, "next")).contains("cycle", "'conversion': '" + edge + "'");
        assertThat(report.entry("java.lang.String → p.Code by p.Code.of")).contains("'kind': 'function'");
    }

    @Test
    void accountsForEveryPropertyThatIsNotCarriedOver() {
        Reported report = Reported.of(folder, """
                record Place(String city, String zip) {}
                record Person(String name, String placeCity) {}
                @Coerces(to = Person.class)
                record Loud(@Identifier String id, String name, Place place, @Field(ignore = true) String fax) {}
                @Coerces(to = Person.class) @SuppressWarnings("coax:dropped")
                record Quiet(String name, String placeCity, int age) {}
                @Coerces(from = Person.class)
                record Out(@Identifier String id, String name, String placeCity, @Field(constant = "7") int version,
                        @Field(ignore = true) String fax) {}
                """);

        assertThat(report.property("p.Loud →", "place.zip")).contains("'type': 'String', 'fate': 'dropped'");
        assertThat(report.property("p.Loud →", "fax")).contains("'fate': 'ignored'");
        assertThat(report.property("p.Loud →", "id")).contains("'fate': 'serves as an id'");
        assertThat(report.entry("COAX501")).contains("'severity': 'warning'", "'conversion': 'p.Loud → p.Person");
        assertThat(report.property("p.Quiet →", "age")).contains("'fate': 'dropped without a warning'");
        assertThat(report.property("p.Person → p.Out", "id")).contains("'note': 'new id'");
        assertThat(report.property("p.Person → p.Out", "fax")).contains("'note': 'ignored'");
        assertThat(report.property("p.Person → p.Out", "version"))
                .contains("constant \\'7\\'")
                .doesNotContain("fails");
    }

    @Test
    void aSubclassThatIsConvertedAsItsSuperclassDropsItsOwn() {
        Reported report = Reported.of(folder, """
                record Flat(String a, String b) {}
                @Coerces(to = Flat.class) class Base { public String a; public String b; }
                class Sub extends Base { public int extra; }
                record In(Sub value, int n) {}
                @Coerces(from = In.class) record Out(Flat value, int n) {}
                """);

        assertThat(report.property("p.Sub → p.Flat", "extra")).contains("'fate': 'dropped'");
    }

    @Test
    void aFailedBuildMarksTheMissingEdgeAtThePropertyThatNeedsIt() {
        Reported report = Reported.of(folder, """
                record Line(List<LocalDate> days, String sku) {}
                record LineDto(List<Instant> days, String code) {}
                record Order(List<Line> lines, int n) {}
                @Coerces(to = Order.class) record OrderDto(List<LineDto> lines, int n) {}
                """);

        String missing = "java.time.Instant → java.time.LocalDate by p.OrderDtoCoercions";
        String holder = "'conversion': 'p.LineDto → p.Line by p.OrderDtoCoercions'";
        assertThat(report.compilation().errors()).hasSize(2);
        assertThat(report.entry(missing)).contains("'kind': 'missing'");
        assertThat(report.property("p.LineDto → p.Line", "days")).contains("no route", missing);
        assertThat(report.entry("COAX101")).contains(holder, "'property': 'days'", "'missing': '" + missing, "zone");
        assertThat(report.property("p.LineDto → p.Line", "sku")).contains("'note': 'missing'");
        assertThat(report.entry("COAX103")).contains(holder, "'property': 'sku'");
    }

    @Test
    void aGoalWithAnnotationsIsOneEdgeAndKeepsItsError() {
        Reported report = Reported.of(folder, """
                @Integration interface M { @Field(format = "yyyy") LocalDate day(Instant i); }
                """);

        assertThat(report.entry("java.time.Instant → java.time.LocalDate")).contains("'by': 'M.day'");
        assertThat(report.entry("COAX"))
                .contains("'conversion': 'java.time.Instant → java.time.LocalDate by p.MImpl.day'");
    }

    @Test
    void aConnectorListsItsRepositoriesLinksAndWhatItLacks() {
        Reported report = Reported.of(folder, """
                record Buyer(String name) {}
                record Sale(Buyer buyer, int n) {}
                record Refund(int n) {}
                @Coerces(to = Buyer.class) record BuyerDto(@Identifier String id, String name) {}
                @Coerces(to = Sale.class) record SaleDto(@Identifier(Buyer.class) String buyerId, int n) {}
                @Connector(messages = {BuyerDto.class, SaleDto.class})
                interface Shop { ReadRepository<Sale> sales(); WriteRepository<Refund> refunds(); }
                """);

        assertThat(report.entry("p.Shop'"))
                .contains(
                        "{'type': 'p.Sale', 'method': 'sales', 'reads': true, 'writes': false}",
                        "{'type': 'p.BuyerDto', 'reads': true, 'writes': false}",
                        "{'type': 'p.Sale', 'name': 'buyerId', 'target': 'p.Buyer', 'direction': 'read', 'how': 'by id'}",
                        "p.BuyerDto → p.Buyer by p.BuyerDtoCoercions.toBuyer",
                        "p.Refund → p.Shop by p.ShopImpl");
        assertThat(report.property("p.SaleDto →", "buyer")).contains("no Buyer has the id");
        assertThat(report.entry("p.Refund → p.Shop")).contains("'kind': 'missing'");
    }

    @Test
    void aLibrarysValueTypeCanRefuseAValue() {
        Reported report = Reported.of(folder, """
                @Integration interface M { javax.xml.datatype.XMLGregorianCalendar read(String text); }
                """);

        assertThat(report.entry("java.lang.String →"))
                .contains("'how': 'convert'", "no counterpart in XMLGregorianCalendar");
    }

    @Test
    void listsEnumConstantsAndSealedLeaves() {
        Reported report = Reported.of(folder, """
                enum Low { open, paid } enum High { PAID, OPEN }
                sealed interface X { record Cash(int a, int b) implements X {} }
                sealed interface Y { record Cash(int a, int b) implements Y {} }
                @Integration interface M { High high(Low low); Y y(X x); }
                """);

        assertThat(report.property("p.Low →", "PAID")).contains("'from': ['paid']");
        assertThat(report.entry("p.X → p.Y")).contains("'kind': 'leaves'", "'conversion': 'p.X.Cash → p.Y.Cash");
    }

    @Test
    void deepTypesCostNoStack() {
        String types = IntStream.range(0, 1000)
                .mapToObj(i ->
                        "record A%1$d(int n, A%2$d next) {} record B%1$d(int n, B%2$d next) {}".formatted(i, i + 1))
                .collect(Collectors.joining("\n"));
        Reported report = Reported.of(folder, types + """
                record A1000(int n, Instant at) {} record B1000(int n, LocalDate at) {}
                @Integration interface M { B0 b(A0 a); }
                """);

        assertThat(report.entry("COAX101")).contains("'conversion': 'p.A1000 → p.B1000", "'property': 'at'");
    }
}
