package shop.ontology;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record Customer(String name, @Nullable String email, Tier tier, Address address, List<@Nullable Integer> scores) {}
