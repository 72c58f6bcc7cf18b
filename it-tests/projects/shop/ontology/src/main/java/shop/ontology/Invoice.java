package shop.ontology;

import java.time.LocalDate;

public record Invoice(Customer customer, Money total, LocalDate issued, Payment payment) {}
