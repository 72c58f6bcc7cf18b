package dev.coax.sample.ontology;

public record Album(String title, Artist artist) {}
