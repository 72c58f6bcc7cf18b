package dev.coax.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Mediator;
import dev.coax.Query;
import dev.coax.Source;
import dev.coax.runtime.ReadRepository;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ColumnNamesTest {
    record Bond(String name, int yield, int years) {}

    record Quote(String name, int yield) {}

    @Mediator
    interface Market {
        @Source
        ReadRepository<Bond> bonds();

        @Query("select name, yield from Bond")
        List<Quote> quotes();
    }

    @Test
    void aColumnMayHaveANameThatJavaReservesOnlyInSomePlaces() {
        Market market = new ColumnNamesTest_MarketImpl(() -> Stream.of(new Bond("gilt", 4, 10)));

        assertThat(market.quotes()).containsExactly(new Quote("gilt", 4));
    }
}
