package dev.coax.benchmarks;

import org.mapstruct.Mapper;

/** MapStruct 1.6. */
@Mapper
public interface MapStructStable extends PeerMapping {}
