package shop.ontology;

import java.math.BigDecimal;

public record Money(BigDecimal amount) {}
