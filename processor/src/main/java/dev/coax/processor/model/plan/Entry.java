package dev.coax.processor.model.plan;

import java.util.List;

/** A declared conversion, and the flow from its parameter to its result. */
public record Entry(Declaration declaration, Flow flow, List<Failure> failures) {}
