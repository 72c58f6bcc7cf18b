package shop.ontology;

public enum Tier {
    SILVER,
    GOLD,
    BRONZE
}
