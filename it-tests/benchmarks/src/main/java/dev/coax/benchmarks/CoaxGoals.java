package dev.coax.benchmarks;

import dev.coax.Integration;

/** Coax, through an integration. */
@Integration
public interface CoaxGoals extends Mapping {}
