package dev.coax.processor.model.plan;

import java.util.List;

/** Something that the search made, and what went wrong on the way. */
public record Planned<T>(T result, List<Failure> failures) {}
