package dev.coax.sample.ontology;

import dev.coax.Coerces;
import java.math.BigDecimal;

/** An amount in whole cents. Its two edges serve every price, in both systems. */
public record Money(@Coerces long cents) {
    @Coerces
    public static Money of(BigDecimal amount) {
        BigDecimal cents = amount.movePointRight(2);
        if (cents.stripTrailingZeros().scale() > 0) {
            throw new IllegalArgumentException("not a whole number of cents");
        }
        return new Money(cents.longValueExact());
    }
}
