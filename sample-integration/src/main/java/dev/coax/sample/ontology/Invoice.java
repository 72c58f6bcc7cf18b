package dev.coax.sample.ontology;

import java.time.Instant;
import java.util.List;

public record Invoice(Customer customer, Instant issuedAt, Money total, List<InvoiceLine> lines) {}
