package shop.ontology;

import dev.coax.Coerces;
import java.math.BigDecimal;

/** Functions that the other jar finds only through {@code uses}. */
public final class Cents {
    private Cents() {}

    @Coerces
    public static Money money(long cents) {
        return new Money(BigDecimal.valueOf(cents, 2));
    }

    @Coerces
    public static long cents(Money money) {
        return money.amount().movePointRight(2).longValueExact();
    }
}
