package dev.coax.sample.ontology;

public record InvoiceLine(Track track, Money price, long quantity) {}
