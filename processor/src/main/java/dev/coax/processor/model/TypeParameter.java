package dev.coax.processor.model;

import java.util.List;

/** The declaration of a type variable. */
public record TypeParameter(String name, List<Type> bounds) {}
