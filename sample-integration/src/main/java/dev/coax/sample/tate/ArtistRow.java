package dev.coax.sample.tate;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Row;
import org.jspecify.annotations.Nullable;

/** The three columns that are read. Their names are all that it takes to find the header and the separator. */
@Row
@Coerces(to = Artist.class)
public record ArtistRow(
        long id, String name, @Field("born") @Nullable Integer yearOfBirth) {}
