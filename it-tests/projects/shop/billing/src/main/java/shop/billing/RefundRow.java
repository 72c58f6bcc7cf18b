package shop.billing;

import dev.coax.Identifier;
import dev.coax.Row;
import shop.ontology.Cents;
import shop.ontology.Money;
import shop.ontology.Tier;

@Row(table = "refund", uses = Cents.class)
record RefundRow(@Identifier Long id, Money amount, Tier tier) {}
