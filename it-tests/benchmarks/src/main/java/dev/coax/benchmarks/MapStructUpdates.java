package dev.coax.benchmarks;

import org.mapstruct.Mapper;
import org.mapstruct.MappingTarget;

/** The peer's update. */
@Mapper
public interface MapStructUpdates {
    void update(Contact.Dto change, @MappingTarget Contact contact);
}
