package dev.coax.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticsTest {
    private static final String MODEL = """
            record Movie(String title, String director, int year, @Nullable LocalDate released, List<Showing> showings) {}
            record Showing(Movie movie, String city, LocalTime start) {}
            record Review(String title, int grade) {}
            @Coerces(to = Movie.class)
            record MovieDto(@Identifier long id, String title, String director, String year, @Nullable LocalDate released) {}
            @Coerces(to = Showing.class)
            record ShowingDto(@Identifier(Movie.class) long movieId, String city, LocalTime start) {}
            class Tag { public String text; }
            record Tagged(String title, List<Tag> tags) {}
            record Pair(String title, int year) {}
            interface Sources {
                @Source(needsOneOf = {"title", "year"}) Searchable<MovieDto> movies();
                @Source(holds = "city = 'Oslo'") ReadRepository<ShowingDto> showings();
                @Source(needs = "title", complete = false) Searchable<Review> reviews();
            }
            """;

    @TempDir
    Path output;

    /** A mediator's members, and the words of its one error. */
    private record Case(String annotations, String members, List<String> words) {
        Case(String annotations, String members, String... words) {
            this(annotations, members, List.of(words));
        }
    }

    private static Case returning(String returned, String text, String... words) {
        return new Case("", "@Query(\"" + text + "\") " + returned + " find(String name);", words);
    }

    private static Case query(String text, String... words) {
        return returning("Answer<String>", text, words);
    }

    @TestFactory
    Stream<DynamicTest> refuses() {
        List<Case> cases = List.of(
                query(
                        "select r.title from Review r",
                        "[COAX605] No plan can read Review r: reviews needs title, and the query gives it none"),
                query("select r.title from Review r, Movie m where r.title = m.title", "[COAX605]", "needs"),
                query(
                        "select m.title from Movie m where m.year = 1999",
                        "[COAX605]",
                        "movies needs one of title, year",
                        "parsed"),
                query(
                        "select s.city from Showing s where s.city = 'Rome'",
                        "[COAX605] No source of Showing has rows where s.city = 'Rome'"),
                query(
                        "select m.titel from Movie m",
                        "[COAX603] Movie has no property titel",
                        "  select m.titel from Movie m\n             ^",
                        "did you mean title?"),
                query("select m.title from Movi m", "[COAX603]", "did you mean Movie?"),
                query("select title from Movie where title = name", "[COAX603]", "write :name"),
                query("select title from Movie where title = ?", "[COAX602]", "as in :name"),
                query("select title from Movie where title = \\\"Ran\\\"", "[COAX603]", "single quotes"),
                query("select title from Movie where title like 'A%'", "[COAX602]", "no wildcards"),
                query("select year % 2 from Movie", "[COAX602]", "a function of your own"),
                query("select title from Movie, Review", "[COAX603] Movie, Review each have title"),
                query("select lowr(title) from Movie", "[COAX603] There is no function lowr"),
                query(
                        "select title from Movie where year = :name",
                        "[COAX604] Cannot compare Movie.year (Integer) with :name (String)"),
                query("select lower(year) from Movie", "[COAX604] No lower takes (Integer)"),
                query("select title from Movie where released = null", "[COAX604]", "is null"),
                query("select title from Movie where title", "[COAX604]", "is not a condition"),
                query("select m.showings.city from Movie m", "[COAX604] m.showings is a collection"),
                query(
                        "select title from Movie union select title, year from Movie",
                        "[COAX604] One side has 1 columns"),
                query("select title from Movie where released > '2023-02-30'", "[COAX206]", "2023-02-30"),
                query("select title from Movie where", "[COAX602] The query ends too soon"),
                query("select title from Movie right join Review r on true", "[COAX602]", "use a left join"),
                query("select title from Movie where year > 1e3", "[COAX602] The query cannot have 1e3 here"),
                query("select title from Movie group by director", "[COAX602] Movie.title may differ within a group"),
                query("select distinct title from Movie order by year", "[COAX602] Movie.year may differ"),
                query("select title from Movie where count(*) > 1", "[COAX602] An aggregate cannot stand here"),
                returning(
                        "List<Integer>",
                        "select grade from Review where title = :name",
                        "[COAX606]",
                        "return an Answer"),
                returning("Answer<Movie>", "select m from Movie m", "[COAX605]", "Movie → Showing → Movie"),
                returning(
                        "Answer<Pair>",
                        "select title from Movie where title = :name",
                        "[COAX103]",
                        "year",
                        "select a column"),
                returning("int", "select max(year) from Movie where title = :name", "[COAX105]", "coalesce"),
                new Case("@View(name = \"V\", query = \"select * from V\")", "", "[COAX602] The view V reads itself"),
                new Case(
                        "@View(name = \"V\", key = \"grade\", query = \"select title, grade from Review\")",
                        "@Query(\"select grade from V where title = :name\") Answer<Integer> find(String name);",
                        "[COAX605] The query could hide rows of V that disagree",
                        "reviews needs title"),
                new Case(
                        "@View(name = \"V\", key = \"id\", query = \"select title, year from Movie\")",
                        "",
                        "[COAX603] There is no column id"),
                new Case(
                        "", "@Source(needs = \"titel\") Searchable<Pair> pairs();", "[COAX601]", "did you mean title?"),
                new Case(
                        "",
                        "@Source(filters = \"title like\") Searchable<Pair> pairs();",
                        "[COAX601]",
                        "unknown operator"),
                new Case(
                        "", "@Source(needs = \"title\") ReadRepository<Pair> pairs();", "[COAX601]", "is a repository"),
                new Case("", "@Source(deadline = \"2s\") Searchable<Pair> pairs();", "[COAX601] The deadline \"2s\""),
                new Case(
                        "",
                        "@Source(holds = \"lower(title) = 'x'\") Searchable<Pair> pairs();",
                        "[COAX601] Coax cannot reason"),
                new Case("", "@Source List<Pair> pairs();", "[COAX601]", "is not a source"),
                query(
                        "select s.city from Showing s where s.city = 'Oslo'",
                        "[COAX602] The query does not use the parameter name"),
                returning(
                        "Set<String>",
                        "select title from Movie where title = :name",
                        "[COAX604] One row cannot be a Set<String>"),
                query("select title from Movie where " + "not ".repeat(4000) + "true", "at most 200 levels"),
                query("select year" + " + 1".repeat(2000) + " from Movie", "at most 200 levels"),
                query(
                        "select " + "(".repeat(20) + "year = 1" + ") = true".repeat(20) + " from Movie",
                        "at most 5000 parts"),
                query("select title" + ", year".repeat(250) + " from Movie", "at most 250 columns"),
                query(
                        "select 1 from Review"
                                + IntStream.range(0, 200)
                                        .mapToObj(i -> ", Review r" + i)
                                        .collect(Collectors.joining()),
                        "at most 200 tables"),
                new Case(
                        "",
                        "@Source ReadRepository<Tagged> all(); @Query(\"select distinct t from Tagged t\") List<Tagged> find();",
                        "[COAX604] t.tags (List<Tag>) has no equals"),
                new Case(
                        "",
                        "@Source ReadRepository<Tagged> some(); @Source ReadRepository<Tagged> more(); @Query(\"select title from Tagged\") Answer<String> find();",
                        "[COAX605] some, more may share rows",
                        "tags"),
                new Case(
                        "",
                        "static int count(String s) { return 0; } @Query(\"select count(title) from Movie\") long find();",
                        "[COAX603] count is both an aggregate and"),
                new Case("", "@Query(\"x\") default int find() { return 0; }", "[COAX205]", "abstract methods"),
                new Case("", "@Field(format = \"x\") @Source Searchable<Pair> pairs();", "[COAX205]", "no effect"),
                new Case("", "@Source.Function int f(@Identifier String s);", "[COAX205] Only @Sensitive"),
                new Case("", "int other();", "[COAX203]", "is not a source, a query"));
        StringBuilder program = new StringBuilder(MODEL);
        for (int i = 0; i < cases.size(); i++) {
            Case each = cases.get(i);
            program.append("@Mediator %s interface M%s extends Sources { %s }\n"
                    .formatted(each.annotations(), 100 + i, each.members()));
        }
        List<String> messages = Compiled.of(program.toString(), output).messages();
        assertThat(messages).hasSameSizeAs(cases);
        return IntStream.range(0, cases.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        cases.get(i).annotations() + cases.get(i).members(),
                        () -> assertThat(messages.get(i)).contains(cases.get(i).words())));
    }

    @Test
    void refusesToMatchRowsByAKeyThatHasAFunction() {
        assertThat(Compiled.of("""
                record User(@Identifier(via = "lower") String email) {}
                @Mediator interface Users { @Source ReadRepository<User> old(); @Source ReadRepository<User> fresh(); }
                """, output).messages())
                .isNotEmpty()
                .allSatisfy(message -> assertThat(message).contains("[COAX208]", "by a key of User that has via"));
    }

    @Test
    void refusesAnnotationsThatNothingReads() {
        assertThat(Compiled.of("""
                @View(name = "V", query = "x") class A {}
                @Source(needs = "x") class B {}
                abstract class C { @Query("x") abstract int find(); }
                """, output).messages())
                .satisfiesExactly(
                        first -> assertThat(first).contains("@View has no effect on A"),
                        second -> assertThat(second).contains("@Source has no effect on B"),
                        third -> assertThat(third).contains("no effect on C.find"));
    }

    @Test
    void saysNothingOfQueriesOverAFaultyMessage() {
        assertThat(Compiled.of("""
                record A(String name) {}
                @Coerces(to = A.class) record Dto(@Field(via = "nowhere") String name) {}
                @Mediator interface M { @Source ReadRepository<Dto> all(); @Query("select name from A") List<String> find(); }
                """, output).messages())
                .singleElement()
                .asString()
                .contains("[COAX207]");
    }

    @Test
    void showsPlansInJavadocAndReport() throws IOException {
        Compiled compiled = Compiled.of(MODEL + """
                @Mediator interface Cinema extends Sources {
                    @Query("select r.grade from Review r join Movie m on m.title = r.title where m.title contains '*/ <b> \\\\u0041 @x' and m.title = :name")
                    Answer<Integer> grades(String name);
                }
                """, output, "-Acoax.report=" + output);
        assertThat(compiled.messages()).isEmpty();
        assertThat(compiled.read("p/CinemaImpl.java"))
                .contains("reviews (partial): given title = :name", "'*&#47; &lt;b&gt; &#92;u0041 &#64;x'");
        assertThat(compiled.read("coax-report.json"))
                .contains(
                        "\"kind\": \"mediator\"",
                        "reviews (partial): given title = :name",
                        "\"needs\": \"one of title, year\"");
    }
}
