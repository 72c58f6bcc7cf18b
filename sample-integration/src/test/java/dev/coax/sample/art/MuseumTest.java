package dev.coax.sample.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.jdbc.Database;
import dev.coax.query.Answer;
import dev.coax.query.SourceUse;
import dev.coax.runtime.query.Search;
import dev.coax.runtime.query.Term;
import dev.coax.sample.art.Museum.Offer;
import dev.coax.sample.art.Museum.Provenance;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MuseumTest {
    private final List<String> statements = new CopyOnWriteArrayList<>();
    private final List<Search> searches = new CopyOnWriteArrayList<>();
    private Connection connection;
    private Museum museum;

    @BeforeEach
    void openWithBothSourcesWatched() throws IOException, SQLException {
        connection = DriverManager.getConnection("jdbc:sqlite::memory:");
        InvocationHandler watching = (_, method, arguments) -> {
            if (method.getName().matches("prepareStatement|createStatement")) {
                statements.add(arguments == null ? method.getName() : String.valueOf(arguments[0]));
            }
            return method.invoke(connection, arguments);
        };
        Object watched =
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Connection.class}, watching);
        museum = Gallery.in(Database.of((Connection) watched), new WorkIndex(Gallery.works()) {
            @Override
            public Stream<WorkDocument> search(Search search) {
                searches.add(search);
                return super.search(search);
            }
        });
        statements.clear();
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void q1NeverCallsTheDatabase() {
        Answer<String> answer = museum.createdAt("Giverny");

        assertThat(answer.toList()).containsExactly("Haystack Overflow", "Pond with Pointers");
        assertThat(answer.isComplete()).isTrue();
        assertThat(statements).isEmpty();
        assertThat(searches).hasSize(2);
        assertThat(searches.getFirst().contained("cplace")).containsExactly("Giverny");
        // No other document of those works may give another place.
        assertThat(searches.getLast().values("title"))
                .containsExactlyInAnyOrder("Haystack Overflow", "Pond with Pointers");
        // The index also found "Near Giverny".
        assertThat(answer.sources()).containsExactly(new SourceUse("works", 2, 6, null));
    }

    @Test
    void q2PushesThePriceToSqlAndTheStyleToTheIndexAndPassesBindings() {
        Answer<Offer> answer = museum.offers("Impressionist", 200_000);

        assertThat(answer.toList())
                .containsExactly(
                        new Offer("Haystack Overflow", "Monsieur Umber", 90_000),
                        new Offer("Bridge Pattern in Fog", "Madame Ochre", 150_000));
        assertThat(searches).hasSize(2);
        assertThat(searches.getFirst().contained("style")).containsExactly("Impressionist");
        assertThat(statements)
                .filteredOn(sql -> !sql.startsWith("PRAGMA") && !sql.startsWith("EXPLAIN"))
                .hasSize(2)
                .first()
                .asString()
                .contains("\"price\" < ?", "\"title\" IN (?", "\"creator\" IN (?")
                .doesNotContain("ownership", "person");
        // The index also found a cheap Post-Impressionist work. Its key would have been a third row of the database.
        // The second calls look for other rows with the two keys, which might disagree.
        assertThat(answer.sources())
                .containsExactlyInAnyOrder(new SourceUse("works", 2, 7, null), new SourceUse("artifacts", 2, 4, null));
    }

    @Test
    void twoWorksWithOneTitleKeepTheirOwnOwners() {
        assertThat(museum.provenance("Pond with Pointers").toList())
                .containsExactly(
                        new Provenance("Madame Ochre", 1897, List.of("Countess Y", "Doctor X", "The Z Foundation")),
                        new Provenance("Monsieur Umber", 1899, List.of()));
        assertThat(museum.provenance("Untitled Null").toList()).isEmpty();
    }

    @Test
    void whatIsDeclaredOfTheDocumentsHolds() {
        assertThat(Gallery.works())
                .hasSize(7)
                .allSatisfy(work -> assertThat(museum.provenance(work.title).toList())
                        .extracting(Provenance::artist)
                        .contains(work.artist));
    }

    @ParameterizedTest
    @CsvSource({"'',7", "C,1", "-I,1", "t-Imp,1", "ressio,5", "cubist,0", "*,0", "Cub?st,0", "Cubist OR style:*,0"})
    void theIndexFindsAnyPartOfATextAndKnowsNoSyntax(String part, int count) {
        Term contains = new Term.Contains(new Term.Property(0, "style"), new Term.Value(part));
        assertThat(museum.works().search(new Search(List.of(contains), Set.of())))
                .hasSize(count)
                .allMatch(work -> work.style.contains(part));
    }
}
