package dev.coax.benchmarks;

import org.mapstruct.Mapper;

/** MapStruct 1.7. */
@Mapper
public interface MapStructNext extends PeerMapping {}
