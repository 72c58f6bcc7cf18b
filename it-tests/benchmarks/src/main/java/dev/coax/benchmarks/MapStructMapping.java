package dev.coax.benchmarks;

import org.mapstruct.Mapper;

/** The peer's conversions. */
@Mapper
public interface MapStructMapping extends Mapping, MapStructHelp {}
